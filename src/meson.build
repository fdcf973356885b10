# Everything above the library. Each folder is one static library; see docs/architecture.md.

config = configuration_data()
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('HITLOOM_BINDIR', get_option('prefix') / get_option('bindir'))
config.set_quoted('HITLOOM_DATADIR', get_option('prefix') / get_option('datadir'))
config.set_quoted('HITLOOM_LOCALEDIR', get_option('prefix') / get_option('localedir'))
configure_file(output: 'config.h', configuration: config)

common_dep = declare_dependency(
  include_directories: include_directories('.'),
  compile_args: [
    '-D_DEFAULT_SOURCE',
    '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
    '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  ],
  dependencies: [hitloom_dep, dependency('gio-2.0', version: '>= 2.74', include_type: 'system')],
)

jansson_dep = dependency('jansson', include_type: 'system')

subdir('base')
subdir('art')
subdir('doc')
subdir('analysis')
subdir('stage')
subdir('formats')
subdir('render')
subdir('cli')
subdir('app')
