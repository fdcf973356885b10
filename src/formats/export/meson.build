formats_sources += files(
  'export-art.c',
  'export-flat.c',
  'export-losses.c',
  'export-names.c',
  'export-project.c',
  'export-shapes.c',
  'export-state.c',
  'export-table.c',
  'export-text.c',
  'formats-export-sync.c',
  'formats-export.c',
)
