formats_sources += files(
  'air-line.c',
  'air.c',
  'import-air.c',
  'import-sff.c',
  'mugen-art.c',
  'sff-pixels.c',
  'sff-png.c',
  'sff-unpack.c',
  'sff-v1.c',
  'sff-v2.c',
  'sff.c',
)
formats_deps += dependency('stb', include_type: 'system')
formats_sources += files('export-air.c')
