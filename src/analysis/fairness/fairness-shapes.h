/* fairness-shapes.h: the offsets at which two shapes meet. */
#pragma once

#include "analysis/fairness/fairness-bits.h"

/* Far more than rounding can move an outline, in pixels. */
#define FAIRNESS_SLACK 1e-5

/* A shape of a frame, with its sprite's pose at position 0, 0. */
typedef struct {
  HitloomShape shape;
  HitloomVec2 origin;
  HitloomPose pose;
  HitloomRect bounds;          /* as posed */
  const HitloomPartDesc *part; /* NULL for the bounds of the art */
  gboolean is_exact_rect;      /* an upright rect that no offset can round */
} FairnessShape;

FairnessShape fairness_shape(const HitloomSprite *sprite, const HitloomShape *shape,
                             const HitloomPartDesc *part);

/* The offsets of `b` at which the two bounds meet. */
static inline HitloomRect fairness_reach(HitloomRect a, HitloomRect b) {
  return (HitloomRect){a.x - (b.x + b.w), a.y - (b.y + b.h), a.w + b.w, a.h + b.h};
}

/* Adds to `hits` the offsets in its area at which the library says that `b` meets `a`. */
void fairness_meet_shapes(const FairnessShape *a, const FairnessShape *b, gboolean touching,
                          FairnessBits *hits);

/* Adds to `sure` the world pixels whose centres are well inside the shape, and to `maybe` all that
 * it could hold after rounding. Both have the same area. */
void fairness_hold_pixels(const FairnessShape *shape, FairnessBits *sure, FairnessBits *maybe);
