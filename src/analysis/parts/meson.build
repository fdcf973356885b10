analysis_sources += files('analysis-cuts.c')
