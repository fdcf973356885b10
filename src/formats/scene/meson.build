formats_sources += files(
  'format-scene-json.c',
  'format-scene-read.c',
  'format-scene-rows.c',
  'format-scene-write.c',
  'format-scene.c',
)
