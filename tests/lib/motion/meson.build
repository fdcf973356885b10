motion_fixtures = static_library('motion-fixtures', files('level.c'), dependencies: lib_test_deps)

foreach name : ['draw', 'move', 'roam', 'sweep', 'tiles']
  test(
    'lib-motion-' + name,
    executable(
      'test-lib-motion-' + name,
      files('test-lib-motion-' + name + '.c'),
      link_with: [motion_fixtures, lib_fixtures],
      dependencies: lib_test_deps,
    ),
    protocol: 'tap',
    suite: 'lib',
    env: lib_test_env,
    timeout: 120,
  )
endforeach

motion_docs_env = lib_test_env
motion_docs_env.prepend('PYTHONPATH', meson.current_source_dir() / '..')
test(
  'lib-motion-docs',
  find_program('/usr/bin/python3', 'python3'),
  args: files('test_motion_docs.py'),
  depends: collide_example,
  suite: 'lib',
  env: motion_docs_env,
  timeout: 120,
)
