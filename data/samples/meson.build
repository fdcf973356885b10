# Drawn by build-aux/samples/draw.py. samples.json sets the stage for each example.

sample_names = [
  'bullet',
  'crate',
  'dot',
  'fighter',
  'graze',
  'islands',
  'obstacle',
  'ring',
  'runner',
  'tiles',
]

# Written by hand.
scene_names = [
  'flipped-offset',
  'frame-into-wall',
  'graze',
  'playground',
  'ring-tile',
  'touching-edges',
  'trailing-hit',
  'tunnelling',
]

sample_files = ['samples.json']
foreach name : sample_names
  sample_files += [name + '.png', name + '.hitloom.json']
endforeach
foreach name : scene_names
  sample_files += name + '.scene.json'
endforeach

# The copies let the programs find the samples without being installed.
fs = import('fs')
sample_copies = []
foreach file : sample_files
  sample_copies += fs.copyfile(file)
endforeach

install_data(sample_files, install_dir: get_option('datadir') / 'hitloom' / 'samples')
