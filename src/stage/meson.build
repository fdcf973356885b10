stage_deps = [doc_dep]
stage_lib = static_library(
  'stage',
  files(
    'stage-actor.c',
    'stage-verdict.c',
    'stage-words.c',
  ),
  dependencies: stage_deps,
)
stage_dep = declare_dependency(link_with: stage_lib, dependencies: stage_deps)
