test(
  'analysis-cuts',
  executable('test-analysis-cuts', files('test-analysis-cuts.c'), dependencies: [analysis_dep, formats_dep, doc_support_dep]),
  protocol: 'tap',
  suite: 'analysis',
  env: test_env,
  timeout: 120,
)

test(
  'analysis-match',
  executable('test-analysis-match', files('test-analysis-match.c'), dependencies: [analysis_dep]),
  protocol: 'tap',
  suite: 'analysis',
  env: test_env,
  timeout: 120,
)
