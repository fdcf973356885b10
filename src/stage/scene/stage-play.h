/* stage-play.h: moving a scene's actors through all of its ticks. */
#pragma once

#include "stage/scene/stage-run.h"

/* Gives `run`, which has its scene, cast, rules and map, its source and its bumps. */
gboolean stage_play(StageRun *run, GError **error);

/* Whether the cast has the actor's file, with its frame or animation. */
gboolean stage_play_can_cast(const StageCast *cast, const StageSceneActor *actor);
