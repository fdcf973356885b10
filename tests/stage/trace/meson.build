foreach name : ['record', 'read']
  test(
    'stage-trace-' + name,
    executable(
      'test-stage-trace-' + name,
      files('test-stage-trace-' + name + '.c'),
      dependencies: [stage_dep, doc_support_dep],
    ),
    protocol: 'tap',
    suite: 'stage',
    env: test_env,
    timeout: 120,
  )
endforeach

# The figures in docs/traces.md.
executable('measure-trace', files('measure-trace.c'), dependencies: formats_dep)
