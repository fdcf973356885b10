mugen_python = find_program('/usr/bin/python3', 'python3')

mugen_env = test_env
mugen_env.set('HITLOOM_COMMAND', hitloom_command.full_path())
mugen_env.set('PYTHONPATH', meson.project_source_root() / 'tests' / 'cli')

foreach name : ['air', 'sff', 'corpus']
  test(
    'formats-mugen-' + name,
    mugen_python,
    args: files('test_' + name + '.py'),
    depends: hitloom_command,
    suite: 'formats',
    env: mugen_env,
    timeout: 120,
  )
endforeach

mugen_seeds = custom_target(
  'mugen-seeds',
  input: 'sff_writer.py',
  output: ['seed-v1.sff', 'seed-v2.sff'],
  command: [mugen_python, '@INPUT@', '@OUTPUT@'],
)

test(
  'formats-mugen',
  executable('test-mugen', files('test-mugen.c'), dependencies: [formats_dep, doc_support_dep]),
  depends: mugen_seeds,
  protocol: 'tap',
  suite: 'formats',
  env: test_env,
  timeout: 120,
)

test(
  'formats-air-export',
  mugen_python,
  args: files('test_air_export.py'),
  depends: hitloom_command,
  suite: 'formats',
  env: export_env,
  timeout: 120,
)
