subdir('js')
