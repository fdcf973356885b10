app_sources += files(
  'app-dialogs.c',
  'app-field.c',
  'app-keys.c',
  'app-palette.c',
  'app-progress.c',
  'app-viewport.c',
  'app-widgets.c',
)
