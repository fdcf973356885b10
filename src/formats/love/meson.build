formats_sources += files('export-love.c', 'lua-text.c')
formats_sources += custom_target(
  'love-loader',
  input: '../../../data/loaders/hitloom.lua',
  output: 'love-loader.h',
  command: [find_program('python3'), files('../../../build-aux/embed-text.py'), 'love_loader', '@INPUT@', '@OUTPUT@'],
)
