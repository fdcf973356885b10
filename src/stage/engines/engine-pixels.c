/* engine-pixels.c: where an engine puts two images, and whether their pixels then meet. */
#include "base/base-text.h"
#include "doc/doc-query.h"
#include "doc/doc-shape.h"
#include "stage/engines/engine.h"

#include <math.h>

gboolean engine_is_turned(const EngineSprite *sprite) {
  return fmod(sprite->posed.pose.angle, 360) != 0;
}

EngineSprite engine_sprite(const HitloomSprite *posed, const DocFrame *frame) {
  HitloomRect whole = doc_frame_rect(frame);
  HitloomArea solid = frame->desc.bounds;

  return (EngineSprite){*posed, {MAX(whole.w, solid.x + solid.w), MAX(whole.h, solid.y + solid.h)}};
}

HitloomRect engine_frame_box(const EngineSprite *sprite) {
  HitloomShape whole = doc_shape_from_rect((HitloomRect){0, 0, sprite->size.x, sprite->size.y});
  HitloomVec2 corners[HITLOOM_MAX_CORNERS];
  HitloomShape posed = engine_pose(sprite, &whole, corners);

  return hitloom_shape_bounds(&posed);
}

/* With its top-left on this pixel. It is put mid-pixel, where flooring is safe from rounding. */
static EngineSprite place_on(const EngineSprite *sprite, double x, double y) {
  HitloomRect box = engine_frame_box(sprite);
  EngineSprite placed = *sprite;

  placed.posed.pose.x += x + 0.5 - box.x;
  placed.posed.pose.y += y + 0.5 - box.y;
  return placed;
}

static gboolean masks_meet(const EngineSprite *a, const EngineSprite *b) {
  HitloomRules rules = {.struct_size = sizeof rules};
  HitloomRect box_a = engine_frame_box(a);
  HitloomRect box_b = engine_frame_box(b);
  EngineSprite first = place_on(a, 0, 0);
  EngineSprite second = place_on(b, trunc(box_b.x - box_a.x), trunc(box_b.y - box_a.y));

  return stage_ask(&first.posed, &second.posed, &rules, HITLOOM_TEST_PIXELS) == STAGE_HIT;
}

static gboolean is_scaled(const EngineSprite *sprite) {
  return sprite->posed.pose.scale != 0 && sprite->posed.pose.scale != 1;
}

StageEngineAnswer engine_judge_pixels(const StageEngine *engine, const EngineSprite *a,
                                      const EngineSprite *b) {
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
  if (answer.hit != (stage_ask(&a->posed, &b->posed, &rules, HITLOOM_TEST_PIXELS) == STAGE_HIT))
    answer.reason = reason;
  return answer;
}
