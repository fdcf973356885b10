project(
  'hitloom',
  'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

cc = meson.get_compiler('c')
add_project_arguments(
  cc.get_supported_arguments(
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wmissing-prototypes',
    '-Wformat-security',
    '-Wvla',
    # GLib callbacks have fixed signatures, and descriptors rely on zero defaults.
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
  ),
  language: 'c',
)

subdir('src/lib')
subdir('src/bindings')

if get_option('app') == 'true' or (get_option('app') == 'auto' and not meson.is_subproject())
  subdir('po')
  subdir('data')
  subdir('src')
  subdir('data/usage')
  subdir('tests')
endif
