base_lib = static_library(
  'base',
  files('base-file.c', 'base-picture.c', 'base-program.c', 'base-text.c', 'base-work.c'),
  dependencies: common_dep,
)
base_dep = declare_dependency(link_with: base_lib, dependencies: common_dep)
