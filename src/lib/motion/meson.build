hitloom_sources += files()
