# Man pages and shell completion. Those of the command are written from what it says of itself.

man_dir = get_option('mandir') / 'man1'

configure_file(
  input: 'hitloom-editor.1.in',
  output: 'hitloom-editor.1',
  configuration: {'VERSION': meson.project_version()},
  install_dir: man_dir,
)

described_command = hitloom_command
if meson.is_cross_build()
  described_command = find_program(
    'hitloom',
    native: true,
    version: meson.project_version(),
    required: false,
  )
  if not described_command.found()
    warning('Leaving out hitloom.1 and completion: they need a native hitloom of this version on PATH')
    subdir_done()
  endif
endif

usage_scripts = meson.project_source_root() / 'build-aux' / 'usage'
custom_target(
  'usage',
  input: ['hitloom.1.in', 'hitloom.in', '_hitloom.in', 'hitloom.fish.in'],
  output: ['hitloom.1', 'hitloom', '_hitloom', 'hitloom.fish'],
  command: [
    find_program('python3'),
    '-B',
    files(usage_scripts / 'write_usage.py'),
    described_command,
    '@OUTDIR@',
    '@INPUT@',
  ],
  depend_files: [
    usage_scripts / 'usage_man.py',
    usage_scripts / 'usage_model.py',
    usage_scripts / 'usage_shells.py',
  ],
  install: true,
  install_dir: [
    man_dir,
    get_option('datadir') / 'bash-completion' / 'completions',
    get_option('datadir') / 'zsh' / 'site-functions',
    get_option('datadir') / 'fish' / 'vendor_completions.d',
  ],
)
