analysis_sources += files('analysis-thin.c')
