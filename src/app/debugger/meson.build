app_sources += files('app-why.c')
