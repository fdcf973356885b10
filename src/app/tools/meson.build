app_model_sources += files(
  'tool-corner.c',
  'tool-cut.c',
  'tool-draw.c',
  'tool-grip.c',
  'tool-place.c',
  'tool-polygon.c',
  'tool-select.c',
  'tool-silhouette.c',
  'tool-snap.c',
  'tools.c',
)
