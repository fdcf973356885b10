test(
  'export-love',
  find_program('/usr/bin/python3', 'python3'),
  args: files('test_love.py'),
  depends: [hitloom_command, hitloom_libs.get_shared_lib()],
  suite: 'engines',
  env: export_env,
  timeout: 180,
)
