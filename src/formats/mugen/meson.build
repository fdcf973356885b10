formats_sources += files('import-mugen.c')
