formats_deps = [analysis_dep, art_dep, doc_dep, stage_dep]
formats_deps += dependency('libxml-2.0', include_type: 'system')
formats_sources = files(
  'format-art.c',
  'format-hitloom.c',
  'format-image-folder.c',
  'format-image-list.c',
  'format-image-names.c',
  'format-image-set.c',
  'format-image.c',
  'format-reslice.c',
  'format-scene-json.c',
  'format-scene-read.c',
  'format-scene-rows.c',
  'format-scene-write.c',
  'format-scene.c',
  'format-stale.c',
  'format-sync-plan.c',
  'formats-sync-report.c',
  'formats-sync.c',
  'formats.c',
)
subdir('import')
subdir('export')
subdir('aseprite')
subdir('atlas')
subdir('makecode')
subdir('tiled')
subdir('mugen')
subdir('gif')
subdir('json')
subdir('c')
subdir('godot')
subdir('love')
subdir('phaser')

formats_lib = static_library('formats', formats_sources, dependencies: formats_deps)
formats_dep = declare_dependency(link_with: formats_lib, dependencies: formats_deps)
