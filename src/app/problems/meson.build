app_sources += files('app-problems.c')
