analysis_deps = [art_dep, doc_dep]
analysis_lib = static_library(
  'analysis',
  files(
    'analysis-cuts.c',
    'analysis-likeness.c',
    'analysis-match.c',
  ),
  dependencies: analysis_deps,
)
analysis_dep = declare_dependency(link_with: analysis_lib, dependencies: analysis_deps)
