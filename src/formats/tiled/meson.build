formats_deps += dependency('libzstd')
formats_sources += files(
  'import-tiled.c',
  'tiled-cells.c',
  'tiled-fields.c',
  'tiled-layers.c',
  'tiled-map.c',
  'tiled-objects.c',
  'tiled-outline.c',
  'tiled-reader.c',
  'tiled-tileset.c',
  'tiled-xml.c',
)
formats_sources += files('export-tiled.c')
