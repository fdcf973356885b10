hitloom_sources += files('record.c')
