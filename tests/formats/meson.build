test(
  'formats-open',
  executable('test-formats-open', files('test-formats-open.c'), dependencies: [formats_dep, doc_support_dep]),
  protocol: 'tap',
  suite: 'formats',
  env: test_env,
  timeout: 120,
)

test(
  'formats-sync',
  executable('test-formats-sync', files('test-formats-sync.c'), dependencies: [formats_dep, doc_support_dep]),
  protocol: 'tap',
  suite: 'formats',
  env: test_env,
  timeout: 120,
)

test(
  'formats-image-folder',
  executable('test-image-folder', files('test-image-folder.c'), dependencies: [formats_dep, support_dep]),
  protocol: 'tap',
  suite: 'formats',
  env: test_env,
  timeout: 120,
)

# For the tests of exporters, which may run engines.
export_env = test_env
export_env.set('HITLOOM_COMMAND', hitloom_command.full_path())
foreach folder : ['cli', 'engines', 'formats/export']
  export_env.append('PYTHONPATH', meson.project_source_root() / 'tests' / folder)
endforeach

subdir('import')
subdir('aseprite')
subdir('atlas')
subdir('makecode')
subdir('tiled')
subdir('mugen')
subdir('gif')
subdir('json')
subdir('c')
subdir('godot')
subdir('love')
subdir('phaser')
subdir('export')
