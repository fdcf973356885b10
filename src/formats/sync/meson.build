formats_sources += files(
  'format-stale.c',
  'format-sync-plan.c',
  'formats-sync-report.c',
  'formats-sync.c',
)
