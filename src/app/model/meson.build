app_model_sources += files(
  'app-animations.c',
  'app-bout.c',
  'app-chart.c',
  'app-commands-across.c',
  'app-commands-parts.c',
  'app-commands-track.c',
  'app-commands.c',
  'app-editor.c',
  'app-part-states.c',
  'app-samples.c',
  'app-scope.c',
)
