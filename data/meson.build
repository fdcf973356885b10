subdir('samples')
subdir('examples/runner')
