sdl = dependency('sdl2', required: false, disabler: true, include_type: 'system')

runner_example = executable(
  'runner',
  files('art.c', 'game.c', 'main.c', 'view.c'),
  c_args: [
    '-D_XOPEN_SOURCE=700',
    '-DSAMPLES="@0@"'.format(meson.project_source_root() / 'data' / 'samples'),
  ],
  dependencies: [hitloom_dep, sdl, dependency('stb', include_type: 'system')],
)
