world_fixtures = static_library('world-fixtures', files('crowd.c'), dependencies: lib_test_deps)

foreach name : ['errors', 'queries', 'step']
  test(
    'lib-world-' + name,
    executable(
      'test-lib-world-' + name,
      files('test-lib-world-' + name + '.c'),
      link_with: [world_fixtures, lib_fixtures],
      dependencies: lib_test_deps,
    ),
    protocol: 'tap',
    suite: 'lib',
    env: lib_test_env,
    timeout: 120,
  )
endforeach

test(
  'lib-world-docs',
  find_program('/usr/bin/python3', 'python3'),
  args: files('test_world_docs.py'),
  depends: collide_example,
  suite: 'lib',
  env: lib_test_env,
  timeout: 120,
)
