stage_sources += files(
  'explain-active.c',
  'explain-case.c',
  'explain-causes.c',
  'explain-parts.c',
  'explain-steps.c',
  'explain-tick.c',
  'explain-tiles.c',
  'stage-explain.c',
)
