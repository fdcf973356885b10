app_model_sources += files(
  'tool-corner.c',
  'tool-cut.c',
  'tool-draw.c',
  'tool-grip.c',
  'tool-polygon.c',
  'tool-select.c',
  'tool-snap.c',
  'tools.c',
)
