base_lib = static_library(
  'base',
  files(
    'base-file-write.c',
    'base-file.c',
    'base-json.c',
  'base-path.c',
    'base-picture.c',
    'base-png.c',
    'base-program.c',
    'base-text.c',
    'base-work.c',
  ),
  dependencies: [common_dep, jansson_dep, dependency('zlib', include_type: 'system')],
)
base_dep = declare_dependency(link_with: base_lib, dependencies: [common_dep, jansson_dep])
