#include "crowd.h"

#include <math.h>

enum {
  FULL_PAIRS = 100000, /* too many for a branch predictor to learn */
  TINY_PAIRS = 1000,
  FIELD_SIDE = 160,
  NEAR_MISS = 8 /* the widest gap, in pixels */
};

/* Box2D has single precision and counts touching as a hit, so closer calls are left out. */
#define TOO_CLOSE 0.01

static double random_quarters(GRand *random, int least, int most) {
  return g_rand_int_range(random, 4 * least, 4 * most + 1) / 4.0;
}

static HitloomVec2 on_oval(HitloomVec2 center, HitloomVec2 reach, double turns) {
  return (HitloomVec2){center.x + round(4 * reach.x * cos(2 * G_PI * turns)) / 4,
                       center.y + round(4 * reach.y * sin(2 * G_PI * turns)) / 4};
}

/* Corners at uneven steps round an oval, in either winding. */
static HitloomPolygon random_polygon(GRand *random, HitloomVec2 center, HitloomVec2 reach,
                                     HitloomVec2 *corners) {
  int count = g_rand_int_range(random, 4, CROWD_MOST_CORNERS + 1);
  double start = g_rand_double(random);
  double winding = g_rand_boolean(random) ? 1 : -1;

  for (int i = 0; i < count; i++)
    corners[i] = on_oval(center, reach, start + winding * (i + g_rand_double(random) / 2) / count);
  return (HitloomPolygon){corners, (size_t)count};
}

/* About 16 to 48 px across. */
static HitloomShape random_shape(GRand *random, HitloomShapeType type, HitloomVec2 *corners) {
  HitloomShape shape = {.type = type};
  HitloomVec2 center;
  HitloomVec2 reach;

  center.x = random_quarters(random, 0, FIELD_SIDE);
  center.y = random_quarters(random, 0, FIELD_SIDE);
  reach.x = random_quarters(random, 8, 24);
  reach.y = random_quarters(random, 8, 24);
  if (type == HITLOOM_RECT) {
    shape.rect = (HitloomRect){center.x - reach.x, center.y - reach.y, 2 * reach.x, 2 * reach.y};
  } else if (type == HITLOOM_CIRCLE) {
    shape.circle = (HitloomCircle){center, reach.x};
  } else if (type == HITLOOM_CAPSULE) {
    double turns = g_rand_double(random);

    shape.capsule =
        (HitloomCapsule){on_oval(center, reach, turns), on_oval(center, reach, turns + 0.5),
                         random_quarters(random, 3, 8)};
  } else {
    shape.polygon = random_polygon(random, center, reach, corners);
  }
  return shape;
}

/* Sorts every pair into hits, near misses and the rest. */
static void find_pairs(const Crowd *crowd, GArray *hits, GArray *misses) {
  for (int a = 0; a < CROWD_SHAPES; a++)
    for (int b = 0; b < a; b++) {
      ShapePair both_ways[] = {{(uint16_t)a, (uint16_t)b}, {(uint16_t)b, (uint16_t)a}};
      HitloomMeasure measure = {0};

      hitloom_shapes_measure(&crowd->shapes[a], &crowd->shapes[b], &measure);
      if (measure.depth > TOO_CLOSE)
        g_array_append_vals(hits, both_ways, 2);
      else if (measure.gap > TOO_CLOSE && measure.gap <= NEAR_MISS)
        g_array_append_vals(misses, both_ways, 2);
    }
}

Crowd *crowd_new(BenchSize size, HitloomShapeType type) {
  size_t count = size == BENCH_FULL ? FULL_PAIRS : TINY_PAIRS;
  Crowd *crowd = g_malloc0(sizeof *crowd + count * sizeof(ShapePair));
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  g_autoptr(GArray) hits = g_array_new(FALSE, FALSE, sizeof(ShapePair));
  g_autoptr(GArray) misses = g_array_new(FALSE, FALSE, sizeof(ShapePair));

  for (int i = 0; i < CROWD_SHAPES; i++)
    crowd->shapes[i] = random_shape(random, type, crowd->corners[i]);
  find_pairs(crowd, hits, misses);
  while (crowd->pair_count < count) {
    GArray *sort = g_rand_boolean(random) ? hits : misses;

    crowd->pairs[crowd->pair_count++] =
        g_array_index(sort, ShapePair, g_rand_int_range(random, 0, (int)sort->len));
  }
  return crowd;
}
