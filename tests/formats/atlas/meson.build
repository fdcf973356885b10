atlas_env = test_env
atlas_env.set('HITLOOM_COMMAND', hitloom_command.full_path())
atlas_env.set('PYTHONPATH', meson.project_source_root() / 'tests' / 'cli', meson.current_source_dir())

foreach name : ['atlas', 'atlas_corpus']
  test(
    name.replace('_', '-'),
    find_program('/usr/bin/python3', 'python3'),
    args: files('test_' + name + '.py'),
    depends: hitloom_command,
    suite: 'formats',
    env: atlas_env,
    timeout: 120,
  )
endforeach
