support_lib = static_library(
  'test-support',
  files('test-locale.c', 'test-paths.c'),
  include_directories: '..',
  dependencies: base_dep,
)
support_dep = declare_dependency(
  link_with: support_lib,
  include_directories: '..',
  dependencies: base_dep,
)

doc_support_deps = [support_dep, doc_dep]
doc_support_dep = declare_dependency(
  link_with: static_library('test-doc-support', files('test-doc.c'), dependencies: doc_support_deps),
  dependencies: doc_support_deps,
)
