/* stage-moment.h: where everyone is on one tick, whether of a scene or of a trace. */
#pragma once

#include "stage/scene/stage-cast.h"
#include "stage/stage-actor.h"

/* The name that stands for the tile map, where an actor's would. */
#define STAGE_TILES "tiles"

/* Its strings and documents last as long as the cast and the source that gave it. */
typedef struct {
  const char *name;
  const char *path; /* absolute */
  const Doc *doc;   /* NULL when the file or the frame is missing; it then meets nothing */
  guint frame;
  int animation; /* -1 for none */
  guint step;    /* of the animation */
  HitloomSprite sprite;
} StageFigure;

/* What a game said of two actors. */
typedef struct {
  const char *a, *b;
  gboolean hit;
} StageClaim;

typedef struct {
  gint64 tick;
  GArray *figures; /* StageFigure, in a steady order */
  GArray *claims;  /* StageClaim */
} StageMoment;

StageMoment *stage_moment_new(gint64 tick);
void stage_moment_free(StageMoment *moment);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StageMoment, stage_moment_free)

/* NULL when nobody has that name, or for a NULL moment. */
const StageFigure *stage_moment_find(const StageMoment *moment, const char *name);

/* A figure with a document, as an actor that borrows all it has. */
static inline StageActor stage_figure_actor(const StageFigure *figure) {
  return (StageActor){(Doc *)figure->doc, figure->frame, NULL, figure->sprite};
}
