app_sources += files(
  'app-context-menus.c',
  'app-preferences.c',
  'app-settings.c',
  'app-sidebar.c',
  'app-slicer.c',
  'app-watcher.c',
  'app-welcome.c',
  'app-window-actions.c',
  'app-window-choices.c',
  'app-window-open.c',
  'app-window-save.c',
  'app-window.c',
)
