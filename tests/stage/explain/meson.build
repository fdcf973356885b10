foreach name : ['explain-causes', 'explain-steps']
  test(
    'stage-' + name,
    executable('test-' + name, files('test-' + name + '.c'), dependencies: [formats_dep, doc_support_dep]),
    protocol: 'tap',
    suite: 'stage',
    env: test_env,
    timeout: 120,
  )
endforeach
