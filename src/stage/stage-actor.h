/* stage-actor.h: a document's frame, standing somewhere, in the form that the library tests. */
#pragma once

#include "doc/doc.h"

/* Zeroed, it shows nothing. Set `sprite.pose` freely. */
typedef struct {
  Doc *doc;
  guint frame;
  HitloomSheet *sheet;  /* of that frame alone */
  HitloomSprite sprite; /* its frame is the sheet's */
} StageActor;

/* Leaves the actor as it was on failure. */
gboolean stage_actor_show(StageActor *actor, const Doc *doc, guint frame, GError **error);
void stage_actor_clear(StageActor *actor);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StageActor, stage_actor_clear)

static inline const DocFrame *stage_actor_frame(const StageActor *actor) {
  return doc_frame(actor->doc, actor->frame);
}

/* A shape in the frame's coordinates, as it stands in the world. */
HitloomShape stage_actor_pose_shape(const StageActor *actor, const HitloomShape *shape,
                                    HitloomVec2 corners[HITLOOM_MAX_CORNERS]);

/* The upright box, in the world, around its solid pixels and its shapes; with neither, around
 * its whole frame. */
HitloomRect stage_actor_extent(const StageActor *actor);
