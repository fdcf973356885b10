formats_sources += files('import-gif.c')
