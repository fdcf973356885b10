stage_sources += files(
  'engine-makecode.c',
  'engine-pixels.c',
  'engine-profiles.c',
  'engine-shapes.c',
  'stage-engines.c',
)
