/* box2d-pairs.h: Box2D's calls for one pair of shapes, behind a C interface. */
#pragma once

#include "hitloom.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Two places in a list of shapes. */
typedef struct {
  uint16_t a, b;
} ShapePair;

typedef enum {
  BOX2D_COLLIDE, /* b2CollideCircles or b2CollidePolygons, which also compute a manifold */
  BOX2D_OVERLAP, /* b2TestOverlap of two shapes, which also computes their distance */
  BOX2D_BOUNDS   /* the inline b2TestOverlap of two b2AABB, which are not shapes */
} Box2dCall;

typedef struct Box2dShapes Box2dShapes;

/* Copies shapes of one type; polygons are convex, with up to 8 corners. NULL in a build without
 * Box2D. */
Box2dShapes *box2d_shapes_new(const HitloomShape *shapes, size_t count);
void box2d_shapes_free(Box2dShapes *shapes);

/* Writes one answer for each pair. */
void box2d_shapes_hit(const Box2dShapes *shapes, Box2dCall call, const ShapePair *pairs,
                      size_t count, bool *hits);

#ifdef __cplusplus
}
#endif
