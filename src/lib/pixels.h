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

/* Places both masks, or says why their pixels cannot be tested. */
HitloomStatus hitloom_place_masks(const HitloomSprite *a, const HitloomSprite *b,
                                  PlacedMask *placed_a, PlacedMask *placed_b);

bool hitloom_pixels_meet(const PlacedMask *a, const PlacedMask *b);

/* Whether a shared pixel lies inside both posed shapes. */
bool hitloom_pixels_meet_inside(const PlacedMask *a, const PlacedMask *b,
                                const HitloomShape *shape_a, const HitloomShape *shape_b);

#endif
