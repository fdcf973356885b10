art_lib = static_library(
  'art',
  files(
    'art-color-key.c',
    'art-fingerprint.c',
    'art-grid.c',
    'art-grid-detect.c',
    'art-image.c',
    'art-image-decode.c',
    'art-image-header.c',
    'art-islands.c',
    'art-png-check.c',
    'art-profile.c',
    'art-strips.c',
  ),
  dependencies: [
    base_dep,
    dependency('gdk-pixbuf-2.0', include_type: 'system'),
    dependency('libwebp', include_type: 'system'),
    dependency('stb', include_type: 'system'),
    dependency('zlib', include_type: 'system'),
  ],
)
art_dep = declare_dependency(link_with: art_lib, dependencies: base_dep)
