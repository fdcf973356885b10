render_deps = [analysis_dep, stage_dep, dependency('pangocairo', include_type: 'system')]
render_lib = static_library(
  'render',
  files(
    'render-blend.c',
    'render-contact-sheet.c',
    'render-fairness.c',
    'render-frame.c',
    'render-label.c',
    'render-layer.c',
    'render-paper.c',
    'render-picture.c',
    'render-pixels.c',
    'render-scene.c',
    'render-shape.c',
    'render-stage.c',
    'render-view.c',
  ),
  dependencies: render_deps,
)
render_dep = declare_dependency(link_with: render_lib, dependencies: render_deps)
