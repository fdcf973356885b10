analysis_tests += {'cuts': files('test-analysis-cuts.c')}
