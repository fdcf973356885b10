formats_sources += files('import-atlas.c')
