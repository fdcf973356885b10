app_sources += files(
  'app-number-fields.c',
  'app-part-button.c',
  'app-part-fields.c',
  'app-property-list.c',
  'app-shape-list.c',
  'app-shrink-panel.c',
)
