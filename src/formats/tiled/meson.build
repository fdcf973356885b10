formats_sources += files('import-tiled.c')
