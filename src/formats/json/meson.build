formats_sources += files('export-json.c')
