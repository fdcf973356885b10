formats_deps += dependency('zlib', include_type: 'system')
formats_sources += files(
  'formats-import-scene.c',
  'formats-import.c',
  'import-animations.c',
  'import-files.c',
  'import-frames.c',
  'import-pack.c',
  'import-parse.c',
  'import-record.c',
  'import-source.c',
  'import-state.c',
  'import-sync-animations.c',
  'import-sync-frames.c',
  'import-sync-match.c',
  'import-sync.c',
  'import-table.c',
  'import-text.c',
)
