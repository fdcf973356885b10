hitloom_sources += files(
  'members.c',
  'query.c',
  'radix.c',
  'reach.c',
  'step.c',
  'strip-kernels.c',
  'strip-pairs.c',
  'strips.c',
  'world.c',
)
