analysis_tests += {'checks': files('test-analysis-checks.c')}
