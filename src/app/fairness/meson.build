app_sources += files(
  'app-fairness-goal.c',
  'app-fairness-legend.c',
  'app-fairness-map.c',
  'app-fairness-ranks.c',
  'app-fairness.c',
)
