tiled_layers = executable('print-layers', files('print-layers.c'), dependencies: formats_dep)

tiled_env = test_env
tiled_env.set('HITLOOM_COMMAND', hitloom_command.full_path())
tiled_env.set('HITLOOM_PRINT_LAYERS', tiled_layers.full_path())
tiled_env.set('PYTHONPATH', meson.project_source_root() / 'tests' / 'cli')

foreach name : ['tileset', 'map', 'corpus']
  test(
    'tiled-' + name,
    find_program('/usr/bin/python3', 'python3'),
    args: files('test_tiled_' + name + '.py'),
    depends: [hitloom_command, tiled_layers],
    suite: 'formats',
    env: tiled_env,
    timeout: 120,
  )
endforeach

foreach name, suite : {'export': 'formats', 'merge': 'formats', 'engine': 'engines'}
  test(
    'tiled-' + name,
    find_program('/usr/bin/python3', 'python3'),
    args: files('test_tiled_' + name + '.py'),
    depends: hitloom_command,
    suite: suite,
    env: export_env,
    timeout: 120,
  )
endforeach
