/* crowd.h: posed shapes of one type, and pairs of them that hit or nearly do. */
#pragma once

#include "bench/bench.h"
#include "box2d-pairs.h"

enum {
  CROWD_SHAPES = 256,
  CROWD_MOST_CORNERS = 8 /* Box2D's limit */
};

typedef struct {
  HitloomShape shapes[CROWD_SHAPES];
  HitloomVec2 corners[CROWD_SHAPES][CROWD_MOST_CORNERS];
  size_t pair_count;
  ShapePair pairs[];
} Crowd;

/* Release it with g_free(). */
Crowd *crowd_new(BenchSize size, HitloomShapeType type);
