app_sources += files(
  'app-animation-settings.c',
  'app-step-actions.c',
  'app-timeline-paint.c',
  'app-timeline-words.c',
  'app-timeline.c',
  'app-transport.c',
)
