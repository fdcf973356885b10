app_model_sources += files('app-recheck.c', 'app-silence.c')
app_sources += files('app-problem-detail.c', 'app-problems.c')
