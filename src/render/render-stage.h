/* render-stage.h: two actors, and why they hit or miss. */
#pragma once

#include "render/render-view.h"
#include "stage/stage-actor.h"
#include "stage/stage-verdict.h"

/* `verdict` is about these two, or NULL. `driven` is the one that the keys move, or NULL. */
void render_stage(cairo_t *cr, const RenderView *view, const StageActor *a, const StageActor *b,
                  const StageVerdict *verdict, const StageActor *driven);

/* Its pieces. With a verdict, the first two actors are its A and B. */
void render_stage_backdrop(cairo_t *cr, const RenderView *view);
void render_stage_actors(cairo_t *cr, const RenderView *view, const StageActor *actors, guint count,
                         const StageVerdict *verdict);

/* A tag sits to one side of the middle, so that two show when their actors coincide. */
void render_stage_tag(cairo_t *cr, const RenderView *view, const StageActor *actor,
                      const char *text, gboolean on_left, gboolean driven);
