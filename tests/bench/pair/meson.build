# Box2D and C++ are optional: without them the rows are skipped.
pair_bench_deps = [base_dep, hitloom_dep, support_dep]
pair_box2d_source = files('box2d-pairs-absent.c')

if add_languages('cpp', native: false, required: false)
  pair_box2d = meson.get_compiler('cpp').find_library(
    'box2d',
    has_headers: 'box2d/box2d.h',
    required: false,
  )
  if pair_box2d.found()
    pair_box2d_source = files('box2d-pairs.cpp')
    pair_bench_deps += pair_box2d
  endif
endif

pair_bench_dep = declare_dependency(
  link_with: static_library(
    'bench-pair',
    files('crowd.c', 'row-pair.c') + pair_box2d_source,
    dependencies: pair_bench_deps,
  ),
)
