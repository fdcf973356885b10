runner_env = cli_env
if sdl.found()
  runner_env.set('HITLOOM_RUNNER', runner_example.full_path())
  runner_env.set('PYTHONPATH', meson.project_source_root() / 'tests' / 'cli')
endif

test(
  'examples-runner',
  find_program('/usr/bin/python3', 'python3'),
  args: files('test_runner.py'),
  depends: [runner_example, hitloom_command],
  suite: 'examples',
  env: runner_env,
  timeout: 120,
)
