analysis_sources += files(
  'analysis-cover.c',
  'analysis-fit.c',
  'analysis-thin.c',
  'fit-boxes.c',
  'fit-field.c',
  'fit-islands.c',
  'fit-outline.c',
  'fit-polygon.c',
  'fit-round.c',
)
