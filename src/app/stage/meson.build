app_sources += files(
  'app-pairs-button.c',
  'app-side-button.c',
  'app-stage.c',
  'app-verdict.c',
)
