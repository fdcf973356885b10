stage_sources = files('stage-actor.c', 'stage-verdict.c', 'stage-words.c')
subdir('engines')
subdir('explain')
subdir('scene')
subdir('trace')

stage_deps = [doc_dep, jansson_dep]
stage_lib = static_library('stage', stage_sources, dependencies: stage_deps)
stage_dep = declare_dependency(link_with: stage_lib, dependencies: stage_deps)
