foreach name, suite : {'c_data': 'formats', 'c_verdicts': 'engines'}
  test(
    'export-' + name.replace('_', '-'),
    find_program('/usr/bin/python3', 'python3'),
    args: files('test_' + name + '.py'),
    depends: [hitloom_command, hitloom_libs.get_static_lib()],
    suite: suite,
    env: export_env,
    timeout: 180,
  )
endforeach
