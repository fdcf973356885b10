analysis_tests += {
  'cuts': files('test-analysis-cuts.c'),
  'parts': files('test-analysis-parts.c'),
}
