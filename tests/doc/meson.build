foreach name : ['edit', 'finder', 'history', 'save', 'shrink', 'split']
  test(
    'doc-' + name,
    executable(
      'test-doc-' + name,
      files('test-doc-' + name + '.c'),
      dependencies: [doc_support_dep],
    ),
    protocol: 'tap',
    suite: 'doc',
    env: test_env,
    timeout: 120,
  )
endforeach
