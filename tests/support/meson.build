support_lib = static_library(
  'test-support',
  files('test-paths.c'),
  include_directories: '..',
  dependencies: base_dep,
)
support_dep = declare_dependency(
  link_with: support_lib,
  include_directories: '..',
  dependencies: base_dep,
)
