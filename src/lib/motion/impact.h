/* impact.h: when a moving core first meets a still one.
 *
 * Shapes that start clear of each other can only come to meet at a point of one core, so it is
 * enough to follow each point against the other core's edges. */
#ifndef HITLOOM_IMPACT_H
#define HITLOOM_IMPACT_H

#include "body.h"

/* From the surest normal to the least sure. */
typedef enum {
  STRIKE_FACE,
  STRIKE_CORNER, /* corner on corner: one strike for each edge that could bear it */
  STRIKE_CURVE
} StrikeSort;

typedef struct {
  double time;
  HitloomVec2 normal; /* unit, from the moving core to the still one */
  HitloomVec2 point;
  StrikeSort sort;
} Strike;

typedef struct {
  HitloomVec2 move;
  bool touching;
  double slack; /* in pixels: what is this near a corner, or this far in, is on it */
  double give;  /* in pixels: how deeply a curve may be grazed for no strike */
  /* Hears of each strike, in no order. Only the earliest are sure to be real. */
  void (*found)(void *user, const Strike *strike);
  void *user;
} Path;

/* The cores overlap by no more than the slack at the start. */
void hitloom_find_strikes(const Path *path, const Core *moving, const Core *still);

#endif
