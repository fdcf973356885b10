# The peers are optional: a row whose peer is missing is skipped.
world_bench_sources = files('racer-hitloom.c', 'row-world.c', 'swarm.c')
world_bench_deps = [base_dep, hitloom_dep]

chipmunk = cc.find_library('chipmunk', has_headers: 'chipmunk/chipmunk.h', required: false)
if chipmunk.found()
  world_bench_sources += files('racer-chipmunk.c')
  world_bench_deps += chipmunk
endif

world_has_box2d = false
if add_languages('cpp', native: false, required: false)
  world_box2d = meson.get_compiler('cpp').find_library(
    'box2d',
    has_headers: 'box2d/b2_broad_phase.h',
    required: false,
  )
  world_has_box2d = world_box2d.found()
endif
if world_has_box2d
  world_bench_sources += files('racer-box2d.cpp')
  world_bench_deps += world_box2d
endif

world_bench_dep = declare_dependency(
  link_with: static_library(
    'bench-world',
    world_bench_sources,
    c_args: [
      '-DHAVE_CHIPMUNK=@0@'.format(chipmunk.found().to_int()),
      '-DHAVE_BOX2D=@0@'.format(world_has_box2d.to_int()),
    ],
    dependencies: world_bench_deps + support_dep,
  ),
)
