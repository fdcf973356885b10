formats_sources += files('import-aseprite.c')
