stage_sources += files(
  'stage-capture.c',
  'stage-cast.c',
  'stage-expect-words.c',
  'stage-expect.c',
  'stage-judge.c',
  'stage-log.c',
  'stage-moment.c',
  'stage-play.c',
  'stage-run.c',
  'stage-scene.c',
)
