test(
  'render-paint',
  executable('test-render-paint', files('test-render-paint.c'), dependencies: [render_dep, doc_support_dep]),
  protocol: 'tap',
  suite: 'render',
  env: test_env,
  timeout: 120,
)
