analysis_sources += files(
  'analysis-checks.c',
  'analysis-silence.c',
  'check-cover.c',
  'check-gaps.c',
  'check-motion.c',
  'check-phantom.c',
  'check-stale.c',
  'check.c',
)
