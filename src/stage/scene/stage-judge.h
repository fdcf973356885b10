/* stage-judge.h: finding who meets whom on each tick of a run. */
#pragma once

#include "stage/scene/stage-run.h"

/* Adds the contacts, disputes and tunnels of the ticks from `first` to the run's last. */
gboolean stage_judge_ticks(StageRun *run, gint64 first, GError **error);

/* Whether the library finds a hit between two figures, in this order. Either may be NULL. */
gboolean stage_figures_hit(const StageFigure *a, const StageFigure *b, const HitloomRules *rules);
