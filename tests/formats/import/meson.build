import_env = test_env
import_env.set('HITLOOM_COMMAND', hitloom_command.full_path())
import_env.set(
  'PYTHONPATH',
  meson.project_source_root() / 'tests/cli',
  meson.project_source_root() / 'tests/formats/aseprite',
)

foreach name : ['new', 'sync']
  test(
    'import-' + name,
    find_program('/usr/bin/python3', 'python3'),
    args: files('test_import_' + name + '.py'),
    depends: hitloom_command,
    suite: 'formats',
    env: import_env,
    timeout: 120,
  )
endforeach

test(
  'import-corpus',
  executable('test-import-corpus', files('test-import-corpus.c'), dependencies: formats_dep),
  protocol: 'tap',
  suite: 'formats',
  env: test_env,
  timeout: 300,
)
