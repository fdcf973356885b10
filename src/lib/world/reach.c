/* reach.c: the box around all of a sprite that can hit, by the world's test. */
#include "../pose.h"
#include "../sheet.h"
#include "world.h"

/* Beyond any coordinate. */
#define REACH_ENDLESS 1e10F
/* More than the share of a value that is lost in making it a float. */
#define REACH_FLOAT_ERROR 2e-7

static float reach_edge(double edge, double outward) {
  return (float)(edge + copysign(fabs(edge) * REACH_FLOAT_ERROR, outward) + outward);
}

static WorldBox reach_around(HitloomRect rect, double margin) {
  return (WorldBox){reach_edge(rect.x, -margin), reach_edge(rect.y, -margin),
                    reach_edge(rect.x + rect.w, margin), reach_edge(rect.y + rect.h, margin)};
}

/* False when nothing of the sprite can hit. */
static bool reach_find(const HitloomWorld *world, const HitloomSprite *sprite,
                       const Transform *transform, HitloomRect *rect) {
  if (!world_goes_by_bounds(world))
    return hitloom_sprite_outer_box(sprite, rect);
  *rect = hitloom_transform_bounds(transform, area_to_rect(sprite->frame->desc.bounds));
  return sprite->frame->desc.bounds.w > 0;
}

static bool reach_is_filled(const HitloomRules *rules, const HitloomFrame *frame,
                            const Transform *transform, WorldBox reach) {
  bool one_rect = rules->test == HITLOOM_TEST_BOUNDS ||
                  (rules->test == HITLOOM_TEST_SHAPES && rules->pairs == NULL &&
                   frame->box_count == 1 && frame->boxes[0].desc.shape.type == HITLOOM_RECT);

  return one_rect && (transform->sine == 0 || transform->cosine == 0) &&
         reach.left > -WORLD_FINE_REACH && reach.top > -WORLD_FINE_REACH &&
         reach.right < WORLD_FINE_REACH && reach.bottom < WORLD_FINE_REACH;
}

/* For a sprite that fills its reach. */
static bool reach_is_on_quarters(const HitloomRules *rules, const HitloomSprite *sprite) {
  const HitloomFrame *frame = sprite->frame;
  HitloomRect rect = rules->test == HITLOOM_TEST_BOUNDS ? area_to_rect(frame->desc.bounds)
                                                        : frame->boxes[0].desc.shape.rect;

  return (sprite->pose.scale == 0 || sprite->pose.scale == 1) &&
         world_is_quarters(frame->desc.origin.x) && world_is_quarters(frame->desc.origin.y) &&
         world_is_quarters(rect.x) && world_is_quarters(rect.y) && world_is_quarters(rect.w) &&
         world_is_quarters(rect.h);
}

void hitloom_world_fit(HitloomWorld *world, size_t slot) {
  WorldPlace *place = &world_places(world)[slot];
  WorldMember *member = &world_members(world)[slot];
  HitloomSprite sprite = world_sprite(world, slot);
  HitloomTest test = world->rules.test;
  Transform transform;
  HitloomRect rect;

  sprite.pose.x = sprite.pose.y = 0;
  place->reach = WORLD_EMPTY_BOX;
  member->fills_reach = member->on_quarters = false;
  if (hitloom_transform_init(&transform, sprite.frame->desc.origin, &sprite.pose) &&
      reach_find(world, &sprite, &transform, &rect)) {
    /* Art is drawn up to a pixel from where it stands. */
    place->reach = reach_around(rect, WORLD_SLACK + (test == HITLOOM_TEST_PIXELS));
    member->fills_reach = reach_is_filled(&world->rules, sprite.frame, &transform, place->reach);
    member->on_quarters = member->fills_reach && reach_is_on_quarters(&world->rules, &sprite);
    if (test == HITLOOM_TEST_LEADING_EDGE)
      place->reach.bottom = REACH_ENDLESS;
  }
  world_boxes(world)[slot] = world_box_at(place->reach, place->position);
  world_note_change(world, slot);
}
