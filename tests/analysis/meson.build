analysis_tests = {'match': files('test-analysis-match.c')}
subdir('checks')
subdir('fairness')
subdir('fit')
subdir('parts')

foreach name, sources : analysis_tests
  test(
    'analysis-' + name,
    executable(
      'test-analysis-' + name,
      sources,
      dependencies: [analysis_dep, formats_dep, doc_support_dep],
    ),
    protocol: 'tap',
    suite: 'analysis',
    env: test_env,
    timeout: 120,
  )
endforeach
