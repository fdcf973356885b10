subdir('desktop')
subdir('samples')
subdir('examples/canvas')
subdir('examples/runner')

schemas = files('hitloom-export.schema.json', 'hitloom-scene.schema.json', 'hitloom.schema.json')
install_data(schemas, install_dir: get_option('datadir') / 'hitloom' / 'schemas')

# The manual keeps the layout of the sources, so that its links hold.
manual_dir = get_option('datadir') / 'doc' / 'hitloom'
install_data('../LICENSE', '../README.md', install_dir: manual_dir)
install_subdir('../docs', install_dir: manual_dir)
install_data(schemas, install_dir: manual_dir / 'data')
install_subdir(
  'examples',
  install_dir: manual_dir / 'data',
  exclude_files: ['canvas/meson.build', 'runner/meson.build'],
)
install_data('../src/lib/hitloom.h', install_dir: manual_dir / 'src' / 'lib')
