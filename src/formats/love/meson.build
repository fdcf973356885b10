formats_sources += files('export-love.c')
