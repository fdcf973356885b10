formats_sources += files(
  'export-godot.c',
  'godot-clips.c',
  'godot-frames.c',
  'godot-layers.c',
  'godot-scene.c',
  'godot-tracks.c',
  'godot-values.c',
  'godot-write.c',
)
