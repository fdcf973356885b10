app_model_sources += files('app-fit.c')
app_sources += files('app-fit-panel.c')
