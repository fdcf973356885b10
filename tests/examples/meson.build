subdir('canvas')
subdir('runner')
