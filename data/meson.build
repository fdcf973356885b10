subdir('samples')
subdir('examples/canvas')
subdir('examples/runner')
