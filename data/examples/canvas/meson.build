# In the build folder, the page finds the module and the samples by relative paths.
canvas_example = []
foreach file : ['game.js', 'index.html', 'view.js']
  canvas_example += import('fs').copyfile(file)
endforeach
