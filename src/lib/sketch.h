/* sketch.h: the separating axis test for two small polygons, in single precision.
 *
 * Its findings allow for rounding, so it settles all but close calls and concave polygons. */
#ifndef HITLOOM_SKETCH_H
#define HITLOOM_SKETCH_H

#include "core.h"
#include "mask-kernels.h" /* says whether there is HITLOOM_AVX2 */

#include <float.h>

enum {
  SKETCH_CORNERS = 8 /* at most; there are at least 3 */
};

/* Findings are a sum of these. None means that the polygons overlap. */
enum {
  SKETCH_MAY_BE_CONCAVE = 1, /* the others then mean nothing */
  SKETCH_MAY_BE_APART = 2,
  SKETCH_APART = 4
};

/* Two versions, which find the same. The second needs a processor with AVX2. */
int hitloom_sketch_portable(const HitloomPolygon *a, const HitloomPolygon *b);
int hitloom_sketch_avx2(const HitloomPolygon *a, const HitloomPolygon *b);

static inline int sketch_findings(const HitloomPolygon *a, const HitloomPolygon *b) {
#ifdef HITLOOM_AVX2
  if (__builtin_cpu_supports("avx2"))
    return hitloom_sketch_avx2(a, b);
#endif
  return hitloom_sketch_portable(a, b);
}

/* SKETCH_CORNERS + 2 corner numbers, going round and round, so that loops have one length. */
static inline const uint8_t *sketch_tour(const HitloomPolygon *polygon) {
  static const uint8_t tours[][16] = {
      [3] = {0, 1, 2, 0, 1, 2, 0, 1, 2, 0}, [4] = {0, 1, 2, 3, 0, 1, 2, 3, 0, 1},
      [5] = {0, 1, 2, 3, 4, 0, 1, 2, 3, 4}, [6] = {0, 1, 2, 3, 4, 5, 0, 1, 2, 3},
      [7] = {0, 1, 2, 3, 4, 5, 6, 0, 1, 2}, [8] = {0, 1, 2, 3, 4, 5, 6, 7, 0, 1}};

  return tours[polygon->count];
}

/* More than rounding can change a bend or a depth: with no coordinate beyond `farthest`, that is
 * 24 epsilons of its square. */
static inline float sketch_doubt(float farthest) {
  return 32 * FLT_EPSILON * farthest * farthest + FLT_MIN;
}

#endif
