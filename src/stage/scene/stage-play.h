/* stage-play.h: moving a scene's actors through all of its ticks. */
#pragma once

#include "stage/scene/stage-run.h"

/* Gives `run`, which has its scene, cast, rules and map, its source and its bumps. */
gboolean stage_play(StageRun *run, GError **error);
