formats_sources += files('export-godot.c')
