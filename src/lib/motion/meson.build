hitloom_sources += files(
  'body.c',
  'course.c',
  'draw.c',
  'impact.c',
  'move.c',
  'sweep.c',
  'terrain.c',
  'tiles.c',
  'way-out.c',
)
