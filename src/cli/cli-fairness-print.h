/* cli-fairness-print.h: what `hitloom fairness` prints, for people and as JSON. */
#pragma once

#include "analysis/fairness/analysis-fair-shrink.h"

void cli_fairness_print(const AnalysisFairness *fairness, HitloomTest test, gboolean json);

/* `paths` are the opponents'. */
void cli_fairness_print_ranks(const GArray *ranks, guint64 compared, const AnalysisEntrant *player,
                              const AnalysisEntrant *opponents, char **paths, gboolean json);

void cli_fairness_print_shrink(const AnalysisFairShrink *result, const AnalysisGoal *goal,
                               gboolean json);
