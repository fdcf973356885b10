/* sketch-portable.c: the test in plain C, written so that compilers take several edges at once. */
#include "sketch.h"

#ifdef __GNUC__
#define SKETCH_UNROLLED _Pragma("GCC unroll 10")
#else
#define SKETCH_UNROLLED
#endif

typedef struct {
  float x[SKETCH_CORNERS + 2], y[SKETCH_CORNERS + 2];
} Sketch;

static void sketch_polygon(Sketch *sketch, const HitloomPolygon *polygon, HitloomVec2 origin) {
  SKETCH_UNROLLED
  for (int i = 0; i < SKETCH_CORNERS + 2; i++) {
    HitloomVec2 corner = vec_sub(polygon->corners[sketch_tour(polygon)[i]], origin);

    sketch->x[i] = (float)corner.x;
    sketch->y[i] = (float)corner.y;
  }
}

static inline float sketch_greater(float a, float b) {
  return a > b ? a : b;
}

static float sketch_farthest(const Sketch *a, const Sketch *b) {
  float farthest[SKETCH_CORNERS];
  float most = 0;

  for (int i = 0; i < SKETCH_CORNERS; i++)
    farthest[i] = sketch_greater(sketch_greater(fabsf(a->x[i]), fabsf(a->y[i])),
                                 sketch_greater(fabsf(b->x[i]), fabsf(b->y[i])));
  SKETCH_UNROLLED
  for (int i = 0; i < SKETCH_CORNERS; i++)
    most = sketch_greater(most, farthest[i]);
  return most;
}

static inline float sketch_bend(const Sketch *a, int i) {
  return (a->x[i + 1] - a->x[i]) * (a->y[i + 2] - a->y[i + 1]) -
         (a->y[i + 1] - a->y[i]) * (a->x[i + 2] - a->x[i + 1]);
}

/* How deep `b` reaches past each edge of `a`. */
static int sketch_test_edges(const Sketch *a, const Sketch *b, float doubt) {
  float winding = copysignf(1, sketch_bend(a, 0));
  int findings = 0;

  for (int i = 0; i < SKETCH_CORNERS; i++) {
    float along_x = (a->x[i + 1] - a->x[i]) * winding;
    float along_y = (a->y[i + 1] - a->y[i]) * winding;
    float depth = along_x * b->y[0] - along_y * b->x[0];

    SKETCH_UNROLLED
    for (int j = 1; j < SKETCH_CORNERS; j++)
      depth = sketch_greater(depth, along_x * b->y[j] - along_y * b->x[j]);
    depth -= along_x * a->y[i] - along_y * a->x[i];
    findings |= (sketch_bend(a, i) * winding > doubt ? 0 : SKETCH_MAY_BE_CONCAVE) |
                (depth > doubt ? 0 : SKETCH_MAY_BE_APART) | (depth < -doubt ? SKETCH_APART : 0);
  }
  return findings;
}

int hitloom_sketch_portable(const HitloomPolygon *a, const HitloomPolygon *b) {
  Sketch of_a;
  Sketch of_b;

  sketch_polygon(&of_a, a, a->corners[0]);
  sketch_polygon(&of_b, b, a->corners[0]);

  float doubt = sketch_doubt(sketch_farthest(&of_a, &of_b));

  return sketch_test_edges(&of_a, &of_b, doubt) | sketch_test_edges(&of_b, &of_a, doubt);
}
