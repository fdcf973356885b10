foreach name, suite : {'godot3': 'engines', 'godot4': 'formats'}
  test(
    'export-' + name,
    find_program('/usr/bin/python3', 'python3'),
    args: files('test_' + name + '.py'),
    depends: hitloom_command,
    suite: suite,
    env: export_env,
    timeout: 180,
  )
endforeach
