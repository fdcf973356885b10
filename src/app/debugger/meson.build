app_sources += files(
  'app-actor-button.c',
  'app-event-words.c',
  'app-run-controls.c',
  'app-run-lanes.c',
  'app-run-log.c',
  'app-scene-bar.c',
  'app-scene-button.c',
  'app-scene-view.c',
  'app-tile-button.c',
  'app-why.c',
)
