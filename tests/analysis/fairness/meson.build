analysis_tests += {'fairness': files('test-analysis-fairness.c')}
