#include "pixels.h"

#include "core.h"
#include "mask.h"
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

static void place_mask(const HitloomMask *mask, PlacedMask *placed) {
  HitloomArea bounds = mask->bounds;
  HitloomRect world = hitloom_transform_bounds(&placed->transform, area_to_rect(bounds));

  placed->mask = mask;
  placed->aligned =
      placed->transform.scale == 1 && placed->transform.cosine == 1 && placed->transform.sine == 0;
  placed->box = placed->aligned
                    ? (PixelBox){llround(world.x), llround(world.y), llround(world.x) + bounds.w,
                                 llround(world.y) + bounds.h}
                    : box_around(world);
}

HitloomStatus hitloom_place_masks(const HitloomSprite *a, const HitloomSprite *b,
                                  PlacedMask *placed_a, PlacedMask *placed_b) {
  if (!init_drawn_transform(&placed_a->transform, a) ||
      !init_drawn_transform(&placed_b->transform, b))
    return HITLOOM_ERROR_INVALID;
  if (a->frame->desc.mask == NULL || b->frame->desc.mask == NULL)
    return HITLOOM_ERROR_NO_PIXELS;
  place_mask(a->frame->desc.mask, placed_a);
  place_mask(b->frame->desc.mask, placed_b);

  PixelBox box = shared_box(placed_a->box, placed_b->box);

  /* Sprites scaled far up would take minutes to sample. */
  return (box.right - box.left) * (box.bottom - box.top) >
                 2 * (int64_t)HITLOOM_MAX_SIDE * HITLOOM_MAX_SIDE
             ? HITLOOM_ERROR_LIMIT
             : HITLOOM_OK;
}

static uint64_t reverse_bits(uint64_t bits) {
  bits = (bits & 0x5555555555555555U) << 1 | (bits >> 1 & 0x5555555555555555U);
  bits = (bits & 0x3333333333333333U) << 2 | (bits >> 2 & 0x3333333333333333U);
  bits = (bits & 0x0F0F0F0F0F0F0F0FU) << 4 | (bits >> 4 & 0x0F0F0F0F0F0F0F0FU);
  bits = (bits & 0x00FF00FF00FF00FFU) << 8 | (bits >> 8 & 0x00FF00FF00FF00FFU);
  bits = (bits & 0x0000FFFF0000FFFFU) << 16 | (bits >> 16 & 0x0000FFFF0000FFFFU);
  return bits << 32 | bits >> 32;
}

static uint64_t count_bits(uint64_t bits) {
  bits -= bits >> 1 & 0x5555555555555555U;
  bits = (bits & 0x3333333333333333U) + (bits >> 2 & 0x3333333333333333U);
  return ((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0FU) * 0x0101010101010101U >> 56;
}

/* 64 bits of a row from `column` on, which is above -64 and within the row. */
static uint64_t row_window(const HitloomMask *mask, int64_t row, int64_t column) {
  const uint64_t *words = mask->words + (size_t)row * mask->row_words;

  if (column < 0)
    return words[0] << -column;

  size_t word = (size_t)column / 64;
  size_t shift = (size_t)column % 64;

  return words[word] >> shift |
         (shift > 0 && word + 1 < mask->row_words ? words[word + 1] << (64 - shift) : 0);
}

/* Those of the `wanted` pixels, from world x, y rightwards, that are solid. x, y is in the
 * mask's box. */
static uint64_t solid_among(const PlacedMask *placed, int64_t x, int64_t y, uint64_t wanted) {
  const HitloomMask *mask = placed->mask;
  uint64_t solid = 0;

  if (placed->aligned) {
    int64_t row = placed->transform.mirror.y > 0 ? y - placed->box.top : placed->box.bottom - 1 - y;

    return wanted & (placed->transform.mirror.x > 0
                         ? row_window(mask, row, x - placed->box.left)
                         : reverse_bits(row_window(mask, row, placed->box.right - 64 - x)));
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

    int64_t left = shared->box.right - shared->x;

    shared->bits = left < 64 ? ((uint64_t)1 << left) - 1 : UINT64_MAX;
    shared->bits = solid_among(shared->a, shared->x, shared->y, shared->bits);
    shared->bits = solid_among(shared->b, shared->x, shared->y, shared->bits);
  } while (shared->bits == 0);
  return true;
}

bool hitloom_pixels_meet(const PlacedMask *a, const PlacedMask *b) {
  SharedPixels shared = begin_shared(a, b, a->box);

  return next_shared(&shared);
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

  if (status != HITLOOM_OK)
    return status;

  SharedPixels shared = begin_shared(&placed_a, &placed_b, placed_a.box);

  while (next_shared(&shared))
    *count += count_bits(shared.bits);
  return HITLOOM_OK;
}

HitloomStatus hitloom_sprite_mask(const HitloomSprite *sprite, const HitloomOptions *options,
                                  HitloomMask **mask, HitloomVec2 *corner) {
  HitloomOptions ours;
  PlacedMask placed;

  if (mask == NULL)
    return HITLOOM_ERROR_INVALID;
  *mask = NULL;
  if (corner == NULL || !hitloom_adopt_options(&ours, options) ||
      !init_drawn_transform(&placed.transform, sprite))
    return HITLOOM_ERROR_INVALID;
  if (sprite->frame->desc.mask == NULL)
    return HITLOOM_ERROR_NO_PIXELS;
  place_mask(sprite->frame->desc.mask, &placed);

  PixelBox box = placed.box;

  if (box.right - box.left > HITLOOM_MAX_SIDE || box.bottom - box.top > HITLOOM_MAX_SIDE)
    return HITLOOM_ERROR_LIMIT;
  *corner = (HitloomVec2){(double)box.left, (double)box.top};
  *mask = hitloom_mask_allocate(
      &ours, (HitloomArea){0, 0, (int32_t)(box.right - box.left), (int32_t)(box.bottom - box.top)});
  if (*mask == NULL)
    return HITLOOM_ERROR_MEMORY;
  for (SharedPixels shared = begin_shared(&placed, &placed, box); next_shared(&shared);)
    (*mask)->words[(size_t)(shared.y - box.top) * (*mask)->row_words +
                   (size_t)(shared.x - box.left) / 64] = shared.bits;
  return HITLOOM_OK;
}

uint64_t hitloom_masks_count(const HitloomMask *a, const HitloomMask *b, int32_t x, int32_t y) {
  uint64_t count = 0;

  if (a == NULL || b == NULL)
    return 0;

  PlacedMask placed[2] = {
      {.transform = {.mirror = {1, 1}, .scale = 1, .cosine = 1}},
      {.transform = {.position = {x, y}, .mirror = {1, 1}, .scale = 1, .cosine = 1}}};

  place_mask(a, &placed[0]);
  place_mask(b, &placed[1]);
  for (SharedPixels shared = begin_shared(&placed[0], &placed[1], placed[0].box);
       next_shared(&shared);)
    count += count_bits(shared.bits);
  return count;
}

bool hitloom_masks_hit(const HitloomMask *a, const HitloomMask *b, int32_t x, int32_t y) {
  return hitloom_masks_count(a, b, x, y) > 0;
}
