/* render-scene.h: one tick of a scene or a trace. */
#pragma once

#include "render/render-view.h"
#include "stage/scene/stage-run.h"
#include "stage/stage-verdict.h"

typedef struct {
  const StageRun *run;
  const StageMoment *moment;
  const StageMoment *ghosts;   /* the tick before, or NULL */
  const StageFigure *focus[2]; /* either may be NULL */
  const StageVerdict *verdict; /* of those two, or NULL */
  gboolean grid;               /* show where tiles can go */
} RenderScene;

void render_scene(cairo_t *cr, const RenderView *view, const RenderScene *scene);
