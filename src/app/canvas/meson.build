app_sources += files(
  'app-canvas.c',
  'app-overlay.c',
  'app-scope-button.c',
  'app-toolbars.c',
)
