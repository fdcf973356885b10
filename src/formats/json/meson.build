formats_sources += files(
  'export-json.c',
  'flat-export.c',
  'flat-fields.c',
  'flat-shapes.c',
  'import-json.c',
)
