#include "stage/stage-actor.h"

#include "doc/doc-query.h"
#include "doc/doc-shape.h"
#include "doc/doc-sheet.h"

gboolean stage_actor_show(StageActor *actor, const Doc *doc, guint frame, GError **error) {
  if (actor->doc == doc && actor->frame == frame)
    return TRUE;

  HitloomSheet *sheet = doc_frame_to_sheet(doc, frame, error);

  if (sheet == NULL)
    return FALSE;

  StageActor shown = {
      doc_ref(doc), frame, sheet, {hitloom_sheet_frame(sheet, 0), actor->sprite.pose}};

  stage_actor_clear(actor);
  *actor = shown;
  return TRUE;
}

void stage_actor_clear(StageActor *actor) {
  g_clear_pointer(&actor->doc, doc_unref);
  g_clear_pointer(&actor->sheet, hitloom_sheet_free);
  actor->sprite.frame = NULL;
}

HitloomShape stage_actor_pose_shape(const StageActor *actor, const HitloomShape *shape,
                                    HitloomVec2 corners[HITLOOM_MAX_CORNERS]) {
  HitloomShape posed = *shape;

  hitloom_shape_pose(shape, stage_actor_frame(actor)->desc.origin, &actor->sprite.pose, corners,
                     &posed);
  return posed;
}

HitloomRect stage_actor_extent(const StageActor *actor) {
  const DocFrame *frame = stage_actor_frame(actor);
  gboolean has_pixels = frame->desc.bounds.w > 0;
  HitloomShape art = doc_shape_from_rect(has_pixels ? doc_rect_from_area(frame->desc.bounds)
                                                    : doc_frame_extent(frame));
  HitloomVec2 corners[HITLOOM_MAX_CORNERS];
  HitloomShape posed = stage_actor_pose_shape(actor, &art, corners);
  HitloomRect shapes;

  if (!hitloom_sprite_outer_box(&actor->sprite, &shapes))
    return hitloom_shape_bounds(&posed);
  return has_pixels ? doc_rect_union(shapes, hitloom_shape_bounds(&posed)) : shapes;
}
