/* render-stage.h: two actors, and why they hit or miss. */
#pragma once

#include "render/render-view.h"
#include "stage/stage-actor.h"
#include "stage/stage-verdict.h"

/* `verdict` is about these two, or NULL. `driven` is the one that the keys move, or NULL. */
void render_stage(cairo_t *cr, const RenderView *view, const StageActor *a, const StageActor *b,
                  const StageVerdict *verdict, const StageActor *driven);
