/* pose.h: between a frame's coordinates and the world's. */
#ifndef HITLOOM_POSE_H
#define HITLOOM_POSE_H

#include "hitloom.h"

#include <math.h>

/* On each axis; moves and tile maps have the same range. */
#define MAX_POSITION 1e9

/* False for NaN too. */
static inline bool position_is_valid(HitloomVec2 position) {
  return fabs(position.x) <= MAX_POSITION && fabs(position.y) <= MAX_POSITION;
}

typedef struct {
  HitloomVec2 origin, position;
  HitloomVec2 mirror; /* 1 or -1 on each axis */
  double scale, cosine, sine;
} Transform;

/* False when the pose is not finite, or out of range. */
bool hitloom_transform_init(Transform *transform, HitloomVec2 origin, const HitloomPose *pose);

/* Moves up and left by under a pixel, to where the art is drawn: with the corner of the origin's
 * pixel on a whole world pixel. */
void hitloom_transform_snap(Transform *transform);

HitloomVec2 hitloom_transform_to_frame(const Transform *transform, HitloomVec2 world);

/* `shape` has a known type, and a polygon at most HITLOOM_MAX_CORNERS. */
HitloomShape hitloom_transform_shape(const Transform *transform, const HitloomShape *shape,
                                     HitloomVec2 corners[HITLOOM_MAX_CORNERS]);

/* The upright box around a posed rect. */
HitloomRect hitloom_transform_bounds(const Transform *transform, HitloomRect rect);

#endif
