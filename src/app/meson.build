app_model_sources = []
app_sources = files('main.c')
subdir('model')
subdir('tools')
subdir('canvas')
subdir('debugger')
subdir('engines')
subdir('export')
subdir('fairness')
subdir('fit')
subdir('problems')
subdir('recovery')
subdir('replay')
subdir('inspector')
subdir('stage')
subdir('timeline')
subdir('widgets')
subdir('window')

# The editor's state and tools need no GTK, so they are tested without a display.
app_model_deps = [analysis_dep, formats_dep, stage_dep]
app_model_lib = static_library(
  'app-model',
  app_model_sources,
  dependencies: app_model_deps,
)
app_model_dep = declare_dependency(link_with: app_model_lib, dependencies: app_model_deps)

hitloom_editor = executable(
  'hitloom-editor',
  app_sources,
  import('gnome').compile_resources(
    'resources',
    'resources.xml',
    source_dir: meson.project_source_root() / 'data/icons',
  ),
  c_args: [
    '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
    '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
    '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
    '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  ],
  dependencies: [
    app_model_dep,
    render_dep,
    dependency('gtk4', version: '>= 4.8', include_type: 'system'),
    dependency('libadwaita-1', version: '>= 1.2', include_type: 'system'),
  ],
  install: true,
)
