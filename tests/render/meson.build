foreach name : ['render-layer', 'render-paint']
  test(
    name,
    executable('test-' + name, files('test-' + name + '.c'), dependencies: [render_dep, doc_support_dep]),
    protocol: 'tap',
    suite: 'render',
    env: test_env,
    timeout: 120,
  )
endforeach
