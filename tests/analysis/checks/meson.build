analysis_tests += {}
