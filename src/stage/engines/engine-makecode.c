/* engine-makecode.c: MakeCode Arcade's sprites, whose hitboxes come from their pixels. */
#include "stage/engines/engine.h"

#include <math.h>

#define TILE_SIZE 16
#define SAMPLE_BITS 16 /* of the fraction, in a step through a scaled image */

typedef struct {
  const HitloomMask *mask;
  HitloomFlip flip;
  int width, height; /* of the image */
  HitloomArea solid; /* in the image as flipped */
  double left, top, scale;
} ArcadeSprite;

static double to_fixed(double value) {
  return trunc(value * 256) / 256;
}

static ArcadeSprite convert(const EngineSprite *sprite) {
  const HitloomFrameDesc *frame = hitloom_frame_desc(sprite->posed.frame);
  HitloomRect box = engine_frame_box(sprite);
  ArcadeSprite arcade = {.mask = frame->mask,
                         .flip = sprite->posed.pose.flip,
                         .width = (int)sprite->size.x,
                         .height = (int)sprite->size.y,
                         .solid = frame->bounds,
                         .left = to_fixed(box.x),
                         .top = to_fixed(box.y),
                         .scale =
                             sprite->posed.pose.scale > 0 ? to_fixed(sprite->posed.pose.scale) : 1};

  if (arcade.flip & HITLOOM_FLIP_X)
    arcade.solid.x = arcade.width - arcade.solid.x - arcade.solid.w;
  if (arcade.flip & HITLOOM_FLIP_Y)
    arcade.solid.y = arcade.height - arcade.solid.y - arcade.solid.h;
  /* Its search for the first and last pixels ends where it began. */
  if (frame->bounds.w == 0)
    arcade.solid = (HitloomArea){arcade.width, arcade.height, 1 - arcade.width, 1 - arcade.height};
  return arcade;
}

static HitloomRect local_hitbox(const ArcadeSprite *sprite) {
  return (HitloomRect){floor(sprite->solid.x * sprite->scale),
                       floor(sprite->solid.y * sprite->scale), sprite->solid.w * sprite->scale,
                       sprite->solid.h * sprite->scale};
}

HitloomRect engine_makecode_hitbox(const EngineSprite *sprite) {
  ArcadeSprite arcade = convert(sprite);
  HitloomRect box = local_hitbox(&arcade);

  return (HitloomRect){arcade.left + box.x, arcade.top + box.y, box.w, box.h};
}

static gboolean is_solid(const ArcadeSprite *sprite, int x, int y) {
  return hitloom_mask_get(sprite->mask, sprite->flip & HITLOOM_FLIP_X ? sprite->width - 1 - x : x,
                          sprite->flip & HITLOOM_FLIP_Y ? sprite->height - 1 - y : y);
}

/* One axis of an image, stretched over another's pixels. */
typedef struct {
  gint64 start;      /* the other's pixel on which it begins */
  gint64 step;       /* through the image, for each of the other's pixels */
  gint64 first, end; /* the other's pixels that it covers and that may be solid */
} Stretch;

static Stretch stretch(double offset, int length, const double scales[2], int solid_first,
                       int solid_length) {
  gint64 start = (gint64)(offset / scales[1]);
  gint64 covered = (gint64)(length * scales[0] / scales[1]);

  return (Stretch){start, ((gint64)length << SAMPLE_BITS) / MAX(covered, 1),
                   MAX(start, solid_first), MIN(start + covered, solid_first + solid_length)};
}

static int sample(const Stretch *axis, gint64 pixel) {
  return (int)(((pixel - axis->start) * axis->step) >> SAMPLE_BITS);
}

gboolean engine_makecode_pixels_meet(const EngineSprite *a, const EngineSprite *b) {
  ArcadeSprite both[] = {convert(a), convert(b)};
  gboolean a_is_finer = both[0].scale < both[1].scale;
  const ArcadeSprite *fine = &both[a_is_finer ? 0 : 1];
  const ArcadeSprite *coarse = &both[a_is_finer ? 1 : 0];
  const double scales[] = {coarse->scale, fine->scale};

  if (fine->scale == 0)
    return FALSE;

  Stretch across =
      stretch(coarse->left - fine->left, coarse->width, scales, fine->solid.x, fine->solid.w);
  Stretch down =
      stretch(coarse->top - fine->top, coarse->height, scales, fine->solid.y, fine->solid.h);

  for (gint64 y = down.first; y < down.end; y++)
    for (gint64 x = across.first; x < across.end; x++)
      if (is_solid(fine, (int)x, (int)y) && is_solid(coarse, sample(&across, x), sample(&down, y)))
        return TRUE;
  return FALSE;
}

static HitloomVec2 tile_at(double x, double y) {
  return (HitloomVec2){floor((x + 0.5) / TILE_SIZE), floor((y + 0.5) / TILE_SIZE)};
}

gboolean stage_engine_footprint(const StageEngine *engine, const StageActor *actor,
                                StageEngineFootprint *footprint) {
  EngineSprite sprite = engine_sprite(&actor->sprite, stage_actor_frame(actor));

  if (engine->art != ENGINE_ART_MAKECODE || engine_is_turned(&sprite) ||
      !hitloom_frame_desc(actor->sprite.frame)->has_bounds)
    return FALSE;

  ArcadeSprite arcade = convert(&sprite);
  HitloomRect box = engine_makecode_hitbox(&sprite);

  *footprint = (StageEngineFootprint){local_hitbox(&arcade), tile_at(box.x, box.y),
                                      tile_at(box.x + box.w - 1, box.y + box.h - 1)};
  return TRUE;
}
