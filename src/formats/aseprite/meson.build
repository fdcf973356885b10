formats_sources += files(
  'aseprite-chunks.c',
  'aseprite-draw.c',
  'aseprite-file.c',
  'aseprite-merged.c',
  'aseprite-rects.c',
  'aseprite-timeline.c',
  'aseprite-user-data.c',
  'import-aseprite-json.c',
  'import-aseprite.c',
)
formats_sources += files('export-aseprite.c')
