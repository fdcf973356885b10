app_sources += files('app-engines.c')
