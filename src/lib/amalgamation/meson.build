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
  build_by_default: true,
)

# A parent project gets the joined header, so that no private one can shadow its own.
meson.override_dependency(
  'hitloom',
  declare_dependency(
    sources: amalgamation[1],
    include_directories: include_directories('.'),
    link_with: hitloom_libs.get_static_lib(),
    dependencies: libm,
  ),
)
