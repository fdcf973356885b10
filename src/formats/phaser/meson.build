formats_sources += files('export-phaser.c')
