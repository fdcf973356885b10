app_sources += files(
  'app-timeline-paint.c',
  'app-timeline.c',
  'app-transport.c',
)
