doc_deps = [base_dep, jansson_dep, dependency('zlib', include_type: 'system')]
doc_lib = static_library(
  'doc',
  files(
    'doc-art.c',
    'doc-checks.c',
    'doc-history.c',
    'doc-inset.c',
    'doc-packed.c',
    'doc-properties.c',
    'doc-query.c',
    'doc-save.c',
    'doc-shape.c',
    'doc-sheet.c',
    'doc-source.c',
    'doc.c',
    'edit-across.c',
    'edit-convert.c',
    'edit-animation.c',
    'edit-fit.c',
    'edit-repeat.c',
    'edit-frames.c',
    'edit-shrink.c',
    'edit-split.c',
    'edit.c',
  ),
  dependencies: doc_deps,
)
doc_dep = declare_dependency(link_with: doc_lib, dependencies: doc_deps)
