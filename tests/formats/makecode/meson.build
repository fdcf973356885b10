# With the atlas tests' import_case.py.
test(
  'makecode',
  find_program('/usr/bin/python3', 'python3'),
  args: files('test_makecode.py'),
  depends: hitloom_command,
  suite: 'formats',
  env: atlas_env,
  timeout: 120,
)
