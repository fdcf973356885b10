# The profiles of other engines, against the engines themselves. Those that are absent skip.

engines_env = test_env
engines_env.set('HITLOOM_COMMAND', hitloom_command.full_path())
engines_env.set('PYTHONPATH', meson.project_source_root() / 'tests' / 'cli')

foreach name : ['answers', 'profiles']
  test(
    'engines-' + name,
    find_program('/usr/bin/python3', 'python3'),
    args: files('test_' + name + '.py'),
    depends: hitloom_command,
    suite: 'engines',
    env: engines_env,
    timeout: 180,
  )
endforeach
