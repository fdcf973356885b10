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

trace_docs_env = lib_test_env
trace_docs_env.prepend('PYTHONPATH', meson.project_source_root() / 'tests' / 'lib')
test(
  'stage-trace-docs',
  find_program('/usr/bin/python3', 'python3'),
  args: files('test_trace_docs.py'),
  depends: [collide_example, hitloom_command],
  suite: 'stage',
  env: trace_docs_env,
  timeout: 120,
)
