subdir('js')
subdir('python')
