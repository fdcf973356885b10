/* stage-expect.h: looking for the hit that an expectation is about. */
#pragma once

#include "stage/scene/stage-run.h"

/* The first tick with such a hit: the expectation's own, or any if it has none. Otherwise -1. */
gint64 stage_expect_find_hit(const StageRun *run, const StageExpectation *expectation);
