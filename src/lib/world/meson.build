hitloom_sources += files(
  'candidates.c',
  'members.c',
  'query.c',
  'radix.c',
  'reach.c',
  'room.c',
  'step.c',
  'strip-kernels.c',
  'strip-pairs.c',
  'strip-rests.c',
  'strips.c',
  'world.c',
)
