subdir('load')
subdir('pair')
subdir('world')

bench_deps = [analysis_dep, app_model_dep, render_dep, support_dep, dependency('dl')]
bench_deps += [load_bench_dep, pair_bench_dep, world_bench_dep]
bench_lib = static_library(
  'bench-rows',
  files(
    'bench-race.c',
    'bench-rows.c',
    'cast.c',
    'pygame.c',
    'row-edit.c',
    'row-fairness.c',
    'row-mask.c',
    'row-paint.c',
    'scene-naive.c',
    'scene.c',
    'sheet.c',
  ),
  dependencies: bench_deps,
)
bench_dep = declare_dependency(link_with: bench_lib, dependencies: bench_deps)

# Run by build-aux/bench.
executable('bench', files('main.c'), dependencies: bench_dep)

test(
  'bench-rows',
  executable('test-bench-rows', files('test-bench-rows.c'), dependencies: bench_dep),
  protocol: 'tap',
  suite: 'bench',
  env: test_env,
  timeout: 120,
)

# The same checks of each job's work, at a size whose figures mean nothing.
if find_program('/usr/bin/time', required: false).found()
  test(
    'bench-growth',
    find_program('/usr/bin/python3', 'python3'),
    args: [files('growth.py'), '--command', hitloom_command, '--frames', '40', '--runs', '1'],
    suite: 'bench',
    env: test_env,
    timeout: 120,
  )
endif
