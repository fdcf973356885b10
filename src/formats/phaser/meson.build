formats_sources += files('export-phaser.c', 'phaser-atlas.c', 'phaser-bodies.c')
formats_sources += custom_target(
  'phaser-loader',
  input: '../../../data/loaders/hitloom-phaser.js',
  output: 'phaser-loader.h',
  command: [find_program('python3'), files('../../../build-aux/embed-text.py'), 'phaser_loader', '@INPUT@', '@OUTPUT@'],
)
