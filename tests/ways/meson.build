# The ways into the library, each tried away from the checkout.

ways_env = test_env
ways_env.set('HITLOOM_CC', ' '.join(cc.cmd_array()))

# The tests also compile these with hitloom.c. Here they are built as the project is, to compare.
ways_programs = []
foreach name : ['digest', 'oracle']
  ways_programs += executable(
    'ways-' + name,
    files(name + '.c'),
    include_directories: '../../src/lib',
    link_with: hitloom_libs.get_shared_lib(),
  )
endforeach

foreach name : ['abi', 'amalgamation', 'meson', 'processors']
  test(
    'ways-' + name,
    find_program('/usr/bin/python3', 'python3'),
    args: files('test_' + name + '.py'),
    depends: [amalgamation, ways_programs],
    suite: 'ways',
    env: ways_env,
    timeout: 300,
  )
endforeach
