#include "pixels.h"

#include "core.h"
#include "mask-compare.h"
#include "sheet.h"

static bool init_drawn_transform(Transform *transform, const HitloomSprite *sprite) {
  if (sprite == NULL || sprite->frame == NULL ||
      !hitloom_transform_init(transform, sprite->frame->desc.origin, &sprite->pose))
    return false;
  hitloom_transform_snap(transform);
  return true;
}

/* The same pose at 0, 0, and the whole pixels by which the art is drawn from there. Sampling by
 * this rounds alike wherever the sprite stands. */
typedef struct {
  Transform home;
  HitloomVec2 shift;
} Sampler;

static Sampler make_sampler(const Transform *drawn) {
  Sampler sampler = {*drawn};

  sampler.home.position = (HitloomVec2){0, 0};
  hitloom_transform_snap(&sampler.home);
  sampler.shift = (HitloomVec2){round(drawn->position.x - sampler.home.position.x),
                                round(drawn->position.y - sampler.home.position.y)};
  return sampler;
}

static HitloomVec2 sample(const Sampler *sampler, int64_t x, int64_t y) {
  HitloomVec2 centre = {(double)x + 0.5, (double)y + 0.5};

  return vec_floor(hitloom_transform_to_frame(&sampler->home, vec_sub(centre, sampler->shift)));
}

HitloomStatus hitloom_sprite_sample(const HitloomSprite *sprite, int32_t row,
                                    const int32_t *columns, size_t count, HitloomVec2 *pixels) {
  Transform transform;

  if (!init_drawn_transform(&transform, sprite) || columns == NULL || pixels == NULL)
    return HITLOOM_ERROR_INVALID;

  Sampler sampler = make_sampler(&transform);

  for (size_t i = 0; i < count; i++)
    pixels[i] = sample(&sampler, columns[i], row);
  return HITLOOM_OK;
}

/* Every pixel that `rect` reaches, even with its rim. */
static PixelBox box_around(HitloomRect rect) {
  return (PixelBox){(int64_t)floor(rect.x), (int64_t)floor(rect.y),
                    (int64_t)floor(rect.x + rect.w) + 1, (int64_t)floor(rect.y + rect.h) + 1};
}

static PixelBox shared_box(PixelBox a, PixelBox b) {
  PixelBox box = {a.left > b.left ? a.left : b.left, a.top > b.top ? a.top : b.top,
                  a.right < b.right ? a.right : b.right, a.bottom < b.bottom ? a.bottom : b.bottom};

  return box.left < box.right && box.top < box.bottom ? box : (PixelBox){0};
}

HitloomStatus hitloom_place_mask(const HitloomSprite *sprite, PlacedMask *placed) {
  if (!init_drawn_transform(&placed->transform, sprite))
    return HITLOOM_ERROR_INVALID;
  if (sprite->frame->desc.mask == NULL)
    return HITLOOM_ERROR_NO_PIXELS;

  const HitloomMask *mask = sprite->frame->desc.mask;
  HitloomArea bounds = mask->bounds;
  HitloomRect world = hitloom_transform_bounds(&placed->transform, area_to_rect(bounds));

  placed->mask = mask;
  placed->aligned =
      placed->transform.scale == 1 && placed->transform.cosine == 1 && placed->transform.sine == 0;
  placed->box = placed->aligned
                    ? (PixelBox){llround(world.x), llround(world.y), llround(world.x) + bounds.w,
                                 llround(world.y) + bounds.h}
                    : box_around(world);
  return HITLOOM_OK;
}

HitloomStatus hitloom_place_masks(const HitloomSprite *a, const HitloomSprite *b,
                                  PlacedMask *placed_a, PlacedMask *placed_b) {
  HitloomStatus status_a = hitloom_place_mask(a, placed_a);
  HitloomStatus status_b = hitloom_place_mask(b, placed_b);

  if (status_a != HITLOOM_OK || status_b != HITLOOM_OK)
    return status_a == HITLOOM_OK || status_b == HITLOOM_ERROR_INVALID ? status_b : status_a;

  PixelBox box = shared_box(placed_a->box, placed_b->box);

  /* Sprites scaled far up would take minutes to sample. */
  return (box.right - box.left) * (box.bottom - box.top) >
                 2 * (int64_t)HITLOOM_MAX_SIDE * HITLOOM_MAX_SIDE
             ? HITLOOM_ERROR_LIMIT
             : HITLOOM_OK;
}

uint64_t hitloom_solid_among(const PlacedMask *placed, int64_t x, int64_t y, uint64_t wanted) {
  const HitloomMask *mask = placed->mask;
  uint64_t solid = 0;

  if (placed->aligned) {
    int64_t row = placed->transform.mirror.y > 0 ? y - placed->box.top : placed->box.bottom - 1 - y;
    bool mirrored = placed->transform.mirror.x < 0;
    int64_t column = mirrored ? placed->box.right - 64 - x : x - placed->box.left;

    solid = window_word(mask_window(mask, (int32_t)column, (int32_t)row), 0);
    return wanted & (mirrored ? bits_reversed(solid) : solid);
  }

  Sampler sampler = make_sampler(&placed->transform);

  for (int bit = 0; bit < 64; bit++)
    if (wanted >> bit & 1) {
      HitloomVec2 pixel = sample(&sampler, x + bit, y);

      if (fabs(pixel.x) < HITLOOM_MAX_SIDE && fabs(pixel.y) < HITLOOM_MAX_SIDE &&
          hitloom_mask_get(mask, (int32_t)pixel.x, (int32_t)pixel.y))
        solid |= (uint64_t)1 << bit;
    }
  return solid;
}

/* Goes through the pixels that two masks share in a box, up to 64 at a time. */
typedef struct {
  const PlacedMask *a, *b;
  PixelBox box;
  int64_t x, y; /* of the lowest of `bits` */
  uint64_t bits;
} SharedPixels;

static SharedPixels begin_shared(const PlacedMask *a, const PlacedMask *b, PixelBox within) {
  PixelBox box = shared_box(within, shared_box(a->box, b->box));

  return (SharedPixels){a, b, box, box.left - 64, box.top, 0};
}

static bool next_shared(SharedPixels *shared) {
  do {
    shared->x += 64;
    if (shared->x >= shared->box.right) {
      shared->x = shared->box.left;
      shared->y++;
    }
    if (shared->y >= shared->box.bottom)
      return false;
    shared->bits = first_columns(shared->box.right - shared->x);
    shared->bits = hitloom_solid_among(shared->a, shared->x, shared->y, shared->bits);
    shared->bits = hitloom_solid_among(shared->b, shared->x, shared->y, shared->bits);
  } while (shared->bits == 0);
  return true;
}

/* Mirrors the world so that A stands upright, and leaves the rest to the kernels. */
static uint64_t count_aligned(const PlacedMask *a, const PlacedMask *b, bool any) {
  HitloomVec2 mirror = a->transform.mirror;
  int32_t x = (int32_t)(mirror.x > 0 ? b->box.left - a->box.left : a->box.right - b->box.right);
  int32_t y = (int32_t)(mirror.y > 0 ? b->box.top - a->box.top : a->box.bottom - b->box.bottom);
  HitloomFlip flip = (mirror.x != b->transform.mirror.x ? HITLOOM_FLIP_X : 0) |
                     (mirror.y != b->transform.mirror.y ? HITLOOM_FLIP_Y : 0);

  if (flip != 0)
    return hitloom_masks_compare_flipped(a->mask, b->mask, x, y, flip, any);
  x += a->mask->bounds.x - b->mask->bounds.x;
  y += a->mask->bounds.y - b->mask->bounds.y;
  return any ? hitloom_masks_hit(a->mask, b->mask, x, y)
             : hitloom_masks_count(a->mask, b->mask, x, y);
}

/* With `any`, stops at the first. */
static uint64_t count_shared(const PlacedMask *a, const PlacedMask *b, bool any) {
  SharedPixels shared = begin_shared(a, b, a->box);
  uint64_t count = 0;

  if (a->aligned && b->aligned && shared.box.left < shared.box.right)
    return count_aligned(a, b, any);
  while (!(any && count > 0) && next_shared(&shared))
    count += bits_count(shared.bits);
  return count;
}

bool hitloom_pixels_meet(const PlacedMask *a, const PlacedMask *b) {
  return count_shared(a, b, true) > 0;
}

/* A shape holds the pixels whose centres it covers. A point holds the pixel that it is in. */
static bool shape_holds_pixel(const HitloomShape *shape, int64_t x, int64_t y) {
  HitloomShape centre = {.type = HITLOOM_POINT, .point = {(double)x + 0.5, (double)y + 0.5}};

  if (shape->type == HITLOOM_POINT)
    return floor(shape->point.x) == (double)x && floor(shape->point.y) == (double)y;
  return hitloom_shapes_relate(shape, &centre) != HITLOOM_APART;
}

bool hitloom_pixels_meet_inside(const PlacedMask *a, const PlacedMask *b,
                                const HitloomShape *shape_a, const HitloomShape *shape_b) {
  SharedPixels shared = begin_shared(a, b,
                                     shared_box(box_around(hitloom_shape_bounds(shape_a)),
                                                box_around(hitloom_shape_bounds(shape_b))));

  while (next_shared(&shared))
    for (int bit = 0; bit < 64; bit++)
      if ((shared.bits >> bit & 1) && shape_holds_pixel(shape_a, shared.x + bit, shared.y) &&
          shape_holds_pixel(shape_b, shared.x + bit, shared.y))
        return true;
  return false;
}

HitloomStatus hitloom_count_pixels(const HitloomSprite *a, const HitloomSprite *b,
                                   uint64_t *count) {
  PlacedMask placed_a;
  PlacedMask placed_b;

  if (count == NULL)
    return HITLOOM_ERROR_INVALID;
  *count = 0;

  HitloomStatus status = hitloom_place_masks(a, b, &placed_a, &placed_b);

  if (status == HITLOOM_OK)
    *count = count_shared(&placed_a, &placed_b, false);
  return status;
}
