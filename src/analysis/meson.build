analysis_sources = files('analysis-likeness.c', 'analysis-match.c')
analysis_sources += files('fairness/analysis-fair-shrink.c', 'fairness/analysis-rank.c')
subdir('checks')
subdir('fairness')
subdir('fit')
subdir('parts')

analysis_deps = [art_dep, doc_dep]
analysis_lib = static_library('analysis', analysis_sources, dependencies: analysis_deps)
analysis_dep = declare_dependency(link_with: analysis_lib, dependencies: analysis_deps)
