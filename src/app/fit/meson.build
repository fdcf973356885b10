app_sources += files('app-fit-panel.c')
