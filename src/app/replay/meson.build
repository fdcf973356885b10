app_model_sources += files(
  'app-camera.c',
  'app-loading.c',
  'app-reel.c',
  'app-replay-edit.c',
  'app-replay-judge.c',
  'app-replay-time.c',
  'app-replay-watch.c',
  'app-replay.c',
  'app-scene-commands.c',
)
