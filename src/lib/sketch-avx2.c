/* sketch-avx2.c: the test for x86 processors with AVX2, with a lane for each corner. */
#include "sketch.h"

#ifdef HITLOOM_AVX2

#include <immintrin.h>

#define LANES_INLINE static inline __attribute__((target("avx2"), always_inline))

typedef struct {
  __m256 x, y;
} LaneVectors;

typedef struct {
  LaneVectors corners;
  LaneVectors along; /* each edge, turned round if the winding is anticlockwise */
  __m256 bend;       /* above zero where convex */
} LanePolygon;

/* Two corners of the tour, as x, y, x, y. */
LANES_INLINE __m128 lanes_two_corners(const HitloomPolygon *polygon, int first, __m256d origin) {
  const uint8_t *tour = sketch_tour(polygon) + first;
  __m256d both = _mm256_loadu2_m128d(&polygon->corners[tour[1]].x, &polygon->corners[tour[0]].x);

  return _mm256_cvtpd_ps(_mm256_sub_pd(both, origin));
}

LANES_INLINE __m256 lanes_cross(LaneVectors a, LaneVectors b) {
  return _mm256_sub_ps(_mm256_mul_ps(a.x, b.y), _mm256_mul_ps(a.y, b.x));
}

LANES_INLINE LaneVectors lanes_pick(LaneVectors from, __m256i lanes) {
  return (LaneVectors){_mm256_permutevar8x32_ps(from.x, lanes),
                       _mm256_permutevar8x32_ps(from.y, lanes)};
}

LANES_INLINE LanePolygon lanes_polygon(const HitloomPolygon *polygon, __m256d origin) {
  __m256 even =
      _mm256_set_m128(lanes_two_corners(polygon, 4, origin), lanes_two_corners(polygon, 0, origin));
  __m256 odd =
      _mm256_set_m128(lanes_two_corners(polygon, 6, origin), lanes_two_corners(polygon, 2, origin));
  LaneVectors from = {_mm256_shuffle_ps(even, odd, 0x88), _mm256_shuffle_ps(even, odd, 0xDD)};
  __m256i next = _mm256_cvtepu8_epi32(_mm_loadl_epi64((const void *)(sketch_tour(polygon) + 1)));
  LaneVectors to = lanes_pick(from, next);
  LaneVectors along = {_mm256_sub_ps(to.x, from.x), _mm256_sub_ps(to.y, from.y)};
  __m256 bend = lanes_cross(along, lanes_pick(along, next));
  __m256 sign =
      _mm256_and_ps(_mm256_broadcastss_ps(_mm256_castps256_ps128(bend)), _mm256_set1_ps(-0.0F));

  return (LanePolygon){from,
                       {_mm256_xor_ps(along.x, sign), _mm256_xor_ps(along.y, sign)},
                       _mm256_xor_ps(bend, sign)};
}

LANES_INLINE __m256 lanes_reach(LaneVectors corners) {
  __m256 sign = _mm256_set1_ps(-0.0F);

  return _mm256_max_ps(_mm256_andnot_ps(sign, corners.x), _mm256_andnot_ps(sign, corners.y));
}

LANES_INLINE float lanes_farthest(LaneVectors a, LaneVectors b) {
  __m256 eight = _mm256_max_ps(lanes_reach(a), lanes_reach(b));
  __m128 four = _mm_max_ps(_mm256_castps256_ps128(eight), _mm256_extractf128_ps(eight, 1));
  __m128 two = _mm_max_ps(four, _mm_movehl_ps(four, four));

  return _mm_cvtss_f32(_mm_max_ss(two, _mm_movehdup_ps(two)));
}

/* The most that `along` crosses the four corners in its own half of the register. */
LANES_INLINE __m256 lanes_deepest_of_half(LaneVectors along, LaneVectors corners) {
#define LANES_TURNED(order)                                             \
  lanes_cross(along, (LaneVectors){_mm256_permute_ps(corners.x, order), \
                                   _mm256_permute_ps(corners.y, order)})
  return _mm256_max_ps(_mm256_max_ps(lanes_cross(along, corners), LANES_TURNED(0x39)),
                       _mm256_max_ps(LANES_TURNED(0x4E), LANES_TURNED(0x93)));
#undef LANES_TURNED
}

/* How deep the corners reach past each edge of `a`. */
LANES_INLINE __m256 lanes_depth(LanePolygon a, LaneVectors corners) {
  LaneVectors swapped = {_mm256_permute2f128_ps(corners.x, corners.x, 1),
                         _mm256_permute2f128_ps(corners.y, corners.y, 1)};

  return _mm256_sub_ps(_mm256_max_ps(lanes_deepest_of_half(a.along, corners),
                                     lanes_deepest_of_half(a.along, swapped)),
                       lanes_cross(a.along, a.corners));
}

LANES_INLINE bool lanes_all_above(__m256 values, float least) {
  return _mm256_movemask_ps(_mm256_cmp_ps(values, _mm256_set1_ps(least), _CMP_GT_OQ)) == 0xFF;
}

LANES_INLINE bool lanes_any_below(__m256 values, float most) {
  return _mm256_movemask_ps(_mm256_cmp_ps(values, _mm256_set1_ps(most), _CMP_LT_OQ)) != 0;
}

__attribute__((target("avx2"))) int hitloom_sketch_avx2(const HitloomPolygon *a,
                                                        const HitloomPolygon *b) {
  __m256d origin = _mm256_loadu2_m128d(&a->corners[0].x, &a->corners[0].x);
  LanePolygon of_a = lanes_polygon(a, origin);
  LanePolygon of_b = lanes_polygon(b, origin);
  float doubt = sketch_doubt(lanes_farthest(of_a.corners, of_b.corners));
  __m256 depth = _mm256_min_ps(lanes_depth(of_a, of_b.corners), lanes_depth(of_b, of_a.corners));

  return !lanes_all_above(_mm256_min_ps(of_a.bend, of_b.bend), doubt) * SKETCH_MAY_BE_CONCAVE +
         !lanes_all_above(depth, doubt) * SKETCH_MAY_BE_APART +
         lanes_any_below(depth, -doubt) * SKETCH_APART;
}

#endif
