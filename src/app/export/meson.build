app_model_sources += files(
  'app-export-places.c',
  'app-export-words.c',
  'app-exports.c',
  'app-planner.c',
)
app_sources += files(
  'app-export-dialog.c',
  'app-export-form.c',
  'app-export-list.c',
  'app-export-preview.c',
  'app-export-run.c',
)
