app_model_sources += files(
  'app-autosave.c',
  'app-record.c',
  'app-unsaved.c',
)
