formats_sources += files('c-header.c', 'export-c.c')
