# With the atlas tests' import_case.py and import-damaged.
test(
  'makecode',
  find_program('/usr/bin/python3', 'python3'),
  args: files('test_makecode.py'),
  depends: [hitloom_command, import_damaged],
  suite: 'formats',
  env: atlas_env,
  timeout: 120,
)
