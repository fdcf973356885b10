/* pixels.h: masks placed in the world, and the pixels that two of them share. */
#ifndef HITLOOM_PIXELS_H
#define HITLOOM_PIXELS_H

#include "pose.h"

/* World pixels from left, top up to but not including right, bottom. */
typedef struct {
  int64_t left, top, right, bottom;
} PixelBox;

typedef struct {
  const HitloomMask *mask;
  Transform transform; /* moved to the whole pixel at which the art is drawn */
  bool aligned;        /* neither scaled nor turned, so whole words can be compared */
  PixelBox box;        /* holds every solid pixel; exactly the mask's bounds when aligned */
} PlacedMask;

/* Places a sprite's mask, or says why it has none. */
HitloomStatus hitloom_place_mask(const HitloomSprite *sprite, PlacedMask *placed);

/* The lowest `count` bits, or all 64. */
static inline uint64_t first_columns(int64_t count) {
  return count < 64 ? ((uint64_t)1 << count) - 1 : UINT64_MAX;
}

/* Those of the `wanted` pixels, from world x, y rightwards, that are solid. x, y is in the
 * mask's box. */
uint64_t hitloom_solid_among(const PlacedMask *placed, int64_t x, int64_t y, uint64_t wanted);

/* Places both masks, or says why their pixels cannot be tested. */
HitloomStatus hitloom_place_masks(const HitloomSprite *a, const HitloomSprite *b,
                                  PlacedMask *placed_a, PlacedMask *placed_b);

bool hitloom_pixels_meet(const PlacedMask *a, const PlacedMask *b);

/* Whether a shared pixel lies inside both posed shapes. */
bool hitloom_pixels_meet_inside(const PlacedMask *a, const PlacedMask *b,
                                const HitloomShape *shape_a, const HitloomShape *shape_b);

#endif
