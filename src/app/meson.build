# The editor's state and tools need no GTK, so they are tested without a display.
app_model_deps = [analysis_dep, formats_dep, stage_dep]
app_model_lib = static_library(
  'app-model',
  files(
    'model/app-bout.c',
    'model/app-commands.c',
    'model/app-editor.c',
    'model/app-samples.c',
    'tools/tool-cut.c',
    'tools/tool-draw.c',
    'tools/tool-grip.c',
    'tools/tool-polygon.c',
    'tools/tool-select.c',
    'tools/tools.c',
  ),
  dependencies: app_model_deps,
)
app_model_dep = declare_dependency(link_with: app_model_lib, dependencies: app_model_deps)

hitloom_editor = executable(
  'hitloom-editor',
  files(
    'canvas/app-canvas.c',
    'canvas/app-overlay.c',
    'canvas/app-strip.c',
    'canvas/app-toolbars.c',
    'inspector/app-number-fields.c',
    'inspector/app-part-fields.c',
    'inspector/app-shape-list.c',
    'inspector/app-shrink-panel.c',
    'main.c',
    'stage/app-side-button.c',
    'stage/app-stage.c',
    'stage/app-verdict.c',
    'widgets/app-dialogs.c',
    'widgets/app-field.c',
    'widgets/app-keys.c',
    'widgets/app-viewport.c',
    'widgets/app-widgets.c',
    'window/app-slicer.c',
    'window/app-welcome.c',
    'window/app-window-actions.c',
    'window/app-window-open.c',
    'window/app-window-save.c',
    'window/app-window.c',
  ),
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
