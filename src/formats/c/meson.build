formats_sources += files('export-c.c')
