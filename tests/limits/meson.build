limits_env = test_env
limits_env.set('HITLOOM_COMMAND', hitloom_command.full_path())
limits_env.set(
  'PYTHONPATH',
  meson.project_source_root() / 'tests/cli',
  meson.project_source_root() / 'tests/formats/aseprite',
  meson.project_source_root() / 'tests/formats/gif',
  meson.project_source_root() / 'tests/formats/mugen',
)

# ASan cannot start under a cap on address space.
if get_option('b_sanitize') == 'none'
  test(
    'limits',
    find_program('/usr/bin/python3', 'python3'),
    args: files('test_limits.py'),
    depends: hitloom_command,
    suite: 'limits',
    env: limits_env,
    timeout: 120,
  )
endif
