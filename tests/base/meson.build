foreach name : ['file', 'text', 'work']
  test(
    'base-' + name,
    executable(
      'test-base-' + name,
      files('test-base-' + name + '.c'),
      dependencies: [doc_support_dep],
    ),
    protocol: 'tap',
    suite: 'base',
    env: test_env,
    timeout: 120,
  )
endforeach
