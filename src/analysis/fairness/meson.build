analysis_sources += files(
  'analysis-fairness.c',
  'fairness-bits.c',
  'fairness-gap.c',
  'fairness-hits.c',
  'fairness-pixels.c',
  'fairness-shapes.c',
)
