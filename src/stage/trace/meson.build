stage_sources += files(
  'stage-trace.c',
  'trace-header.c',
  'trace-index.c',
  'trace-line.c',
  'trace-replay.c',
  'trace-scan.c',
  'trace-store.c',
)
