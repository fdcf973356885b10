formats_sources += files(
  'export-json.c',
  'flat-fields.c',
  'flat-shapes.c',
  'import-json.c',
)
