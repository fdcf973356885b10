foreach name : ['locale', 'tools']
  test(
    'export-' + name,
    executable(
      'test-export-' + name,
      files('test-export-' + name + '.c'),
      dependencies: [formats_dep, support_dep],
    ),
    protocol: 'tap',
    suite: 'formats',
    env: test_env,
    timeout: 120,
  )
endforeach

test(
  'export-command',
  find_program('/usr/bin/python3', 'python3'),
  args: files('test_export_command.py'),
  depends: hitloom_command,
  suite: 'formats',
  env: export_env,
  timeout: 120,
)

test(
  'export-losses',
  find_program('/usr/bin/python3', 'python3'),
  args: files('test_export_losses.py'),
  depends: hitloom_command,
  suite: 'formats',
  env: export_env,
)
