/* engine-pixels.c: where an engine puts two images, and whether their pixels then meet. */
#include "base/base-text.h"
#include "doc/doc-shape.h"
#include "stage/engines/engine.h"

#include <math.h>

gboolean engine_is_turned(const HitloomSprite *sprite) {
  return fmod(sprite->pose.angle, 360) != 0;
}

HitloomVec2 engine_frame_size(const HitloomSprite *sprite) {
  const HitloomFrameDesc *frame = hitloom_frame_desc(sprite->frame);
  const HitloomCut *cut = &frame->cut;
  gboolean upright = cut->rotated == HITLOOM_UPRIGHT;
  int width = cut->width > 0 ? cut->width : upright ? cut->region.w : cut->region.h;
  int height = cut->height > 0 ? cut->height : upright ? cut->region.h : cut->region.w;

  return (HitloomVec2){MAX(width, frame->bounds.x + frame->bounds.w),
                       MAX(height, frame->bounds.y + frame->bounds.h)};
}

HitloomRect engine_frame_box(const HitloomSprite *sprite) {
  HitloomVec2 size = engine_frame_size(sprite);
  HitloomShape whole = doc_shape_from_rect((HitloomRect){0, 0, size.x, size.y});
  HitloomVec2 corners[HITLOOM_MAX_CORNERS];
  HitloomShape posed = engine_pose(sprite, &whole, corners);

  return hitloom_shape_bounds(&posed);
}

/* With its top-left on this pixel. It is put mid-pixel, where flooring is safe from rounding. */
static HitloomSprite place_on(const HitloomSprite *sprite, double x, double y) {
  HitloomRect box = engine_frame_box(sprite);
  HitloomSprite placed = *sprite;

  placed.pose.x += x + 0.5 - box.x;
  placed.pose.y += y + 0.5 - box.y;
  return placed;
}

static gboolean masks_meet(const HitloomSprite *a, const HitloomSprite *b) {
  HitloomRules rules = {.struct_size = sizeof rules};
  HitloomRect box_a = engine_frame_box(a);
  HitloomRect box_b = engine_frame_box(b);
  HitloomSprite first = place_on(a, 0, 0);
  HitloomSprite second = place_on(b, trunc(box_b.x - box_a.x), trunc(box_b.y - box_a.y));

  return stage_ask(&first, &second, &rules, HITLOOM_TEST_PIXELS) == STAGE_HIT;
}

static gboolean is_scaled(const HitloomSprite *sprite) {
  return sprite->pose.scale != 0 && sprite->pose.scale != 1;
}

StageEngineAnswer engine_judge_pixels(const StageEngine *engine, const HitloomSprite *a,
                                      const HitloomSprite *b) {
  HitloomRules rules = {.struct_size = sizeof rules};
  gboolean turned = engine_is_turned(a) || engine_is_turned(b);
  gboolean scaled = is_scaled(a) || is_scaled(b);
  const char *reason = _("It cuts the offset between the sprites toward zero, while drawing "
                         "floors each position.");
  StageEngineAnswer answer = {.function = engine->pixel_function};

  if (engine->art == ENGINE_ART_MAKECODE && !turned) {
    answer.hit = engine_judge_bounds(engine, a, b, &rules).hit;
    if (!answer.hit)
      reason = _("It tries the hitboxes first, and they must share a whole pixel.");
    else if (scaled)
      reason = _("It compares scaled sprites on the grid of the one that is scaled less.");
    answer.hit = answer.hit && engine_makecode_pixels_meet(a, b);
  } else {
    answer.hit = masks_meet(a, b);
    if (turned || scaled)
      answer.stand_in = _("Hitloom’s sampling stands in for its own scaling and turning of art.");
  }
  answer.outcome = answer.hit ? STAGE_ENGINE_HIT : STAGE_ENGINE_MISS;
  if (answer.stand_in != NULL)
    answer.outcome = STAGE_ENGINE_CANNOT_SAY;
  if (answer.hit != (stage_ask(a, b, &rules, HITLOOM_TEST_PIXELS) == STAGE_HIT))
    answer.reason = reason;
  return answer;
}
