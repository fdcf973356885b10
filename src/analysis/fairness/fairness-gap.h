/* fairness-gap.h: the phantom hit that lies furthest from every pixel hit. */
#pragma once

#include "analysis/fairness/analysis-fairness.h"
#include "analysis/fairness/fairness-bits.h"

/* Sets `worst_gap` and `worst_at`. Both sets have the same area, and nothing in common. */
void fairness_find_worst_gap(const FairnessSpans *phantom, const FairnessSpans *pixel_hits,
                             AnalysisFairness *fairness);
