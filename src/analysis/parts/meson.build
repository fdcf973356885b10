analysis_sources += files(
  'analysis-attack.c',
  'analysis-body.c',
  'analysis-cuts.c',
  'analysis-field.c',
  'analysis-figure.c',
  'analysis-patch.c',
  'analysis-track.c',
)
