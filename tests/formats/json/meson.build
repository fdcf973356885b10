foreach name, suite : {'json': 'formats', 'json_import': 'formats', 'pygame': 'engines'}
  test(
    'export-' + name.replace('_', '-'),
    find_program('/usr/bin/python3', 'python3'),
    args: files('test_' + name + '.py'),
    depends: hitloom_command,
    suite: suite,
    env: export_env,
    timeout: 180,
  )
endforeach
