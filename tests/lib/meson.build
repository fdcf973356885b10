collide_example = executable(
  'collide-example',
  meson.project_source_root() / 'data' / 'examples' / 'collide.c',
  include_directories: '../../src/lib',
  link_with: hitloom_libs.get_shared_lib(),
)

lib_test_env = test_env
lib_test_env.set('HITLOOM_COLLIDE_EXAMPLE', collide_example.full_path())
lib_test_env.set('HITLOOM_CC', ' '.join(cc.cmd_array()))
lib_test_env.set('HITLOOM_SANITIZERS', get_option('b_sanitize'))

lib_test_deps = [art_dep, support_dep, dependency('jansson', include_type: 'system')]
lib_fixtures = static_library('lib-fixtures', files('figure-reference.c', 'figure.c', 'fixture.c'), dependencies: lib_test_deps)

lib_tests = [
  'animation',
  'builder',
  'classics',
  'collide',
  'cut',
  'errors',
  'example',
  'file',
  'json',
  'masks',
  'oracle',
  'pixels',
  'pose',
  'properties',
  'shapes',
  'short-cuts',
]
foreach name : lib_tests
  test(
    'lib-' + name,
    executable(
      'test-lib-' + name,
      files('test-lib-' + name + '.c'),
      link_with: lib_fixtures,
      dependencies: lib_test_deps,
    ),
    depends: collide_example,
    protocol: 'tap',
    suite: 'lib',
    env: lib_test_env,
    timeout: 120,
  )
endforeach

foreach name : ['docs', 'linking', 'schema']
  test(
    'lib-' + name,
    find_program('/usr/bin/python3', 'python3'),
    args: files('test_' + name + '.py'),
    depends: collide_example,
    suite: 'lib',
    env: lib_test_env,
    timeout: 120,
  )
endforeach
