formats_sources += files(
  'atlas-libgdx.c',
  'atlas-mesh.c',
  'atlas-page.c',
  'atlas-starling.c',
  'atlas-texture-packer.c',
  'atlas.c',
)
