formats_sources += files('import-makecode.c')
