gif_env = test_env
gif_env.set('HITLOOM_COMMAND', hitloom_command.full_path())
gif_env.set('PYTHONPATH', meson.project_source_root() / 'tests' / 'cli')

test(
  'formats-gif',
  find_program('/usr/bin/python3', 'python3'),
  args: files('test_gif.py'),
  depends: hitloom_command,
  suite: 'formats',
  env: gif_env,
  timeout: 180,
)
