/* Takes the place of box2d-pairs.cpp where Box2D or a C++ compiler is missing. */
#include "box2d-pairs.h"

Box2dShapes *box2d_shapes_new(const HitloomShape *shapes, size_t count) {
  return NULL;
}

void box2d_shapes_free(Box2dShapes *shapes) {
}

void box2d_shapes_hit(const Box2dShapes *shapes, Box2dCall call, const ShapePair *pairs,
                      size_t count, bool *hits) {
  for (size_t i = 0; i < count; i++)
    hits[i] = false;
}
