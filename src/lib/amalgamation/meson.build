# The whole library as hitloom.c and hitloom.h, to copy into a game.
amalgamation = custom_target(
  'amalgamation',
  input: hitloom_sources,
  output: ['hitloom.c', 'hitloom.h'],
  depfile: 'hitloom.d',
  command: [
    find_program('python3'),
    files('../../../build-aux/amalgamate.py'),
    meson.project_version(),
    files('../../../LICENSE', '../hitloom.h'),
    '@OUTDIR@',
    '@INPUT@',
  ],
  build_by_default: not meson.is_subproject(),
)
