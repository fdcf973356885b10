test(
  'export-tools',
  executable('test-export-tools', files('test-export-tools.c'), dependencies: formats_dep),
  protocol: 'tap',
  suite: 'formats',
  env: test_env,
  timeout: 120,
)
