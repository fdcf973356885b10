analysis_tests += {'fit': files('test-analysis-fit.c')}
