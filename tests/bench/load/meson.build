load_bench_dep = declare_dependency(
  link_with: static_library(
    'bench-load',
    files('roster-check.c', 'roster.c', 'row-load.c'),
    dependencies: [base_dep, hitloom_dep, support_dep, dependency('jansson', include_type: 'system')],
  ),
)
