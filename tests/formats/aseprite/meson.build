aseprite_python = find_program('/usr/bin/python3', 'python3')
aseprite_env = test_env
aseprite_env.set('HITLOOM_COMMAND', hitloom_command.full_path())
aseprite_env.set('PYTHONPATH', meson.project_source_root() / 'tests' / 'cli')

foreach name : ['corpus', 'json', 'native']
  test(
    'formats-aseprite-' + name,
    aseprite_python,
    args: files('test_aseprite_' + name + '.py'),
    depends: hitloom_command,
    suite: 'formats',
    env: aseprite_env,
    timeout: 180,
  )
endforeach

test(
  'formats-aseprite-layers',
  executable('test-aseprite-layers', files('test-aseprite-layers.c'), dependencies: formats_dep),
  protocol: 'tap',
  suite: 'formats',
  env: test_env,
  timeout: 120,
)

test(
  'formats-aseprite-export',
  aseprite_python,
  args: files('test_aseprite_export.py'),
  depends: hitloom_command,
  suite: 'formats',
  env: export_env,
  timeout: 120,
)
