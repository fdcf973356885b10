/* strip-kernels.c: the sweep along one strip, and the scan of part of one. */
#include "../mask-kernels.h"
#include "strips.h"

#if defined(HITLOOM_AVX2)
#include <immintrin.h>
#elif defined(HITLOOM_SSE2)
#include <emmintrin.h>
#endif

/* A bit for each of STRIP_LANES boxes. */
typedef struct {
  uint32_t meet, beyond;
} StripLanes;

/* Which boxes from `first` on meet `box`, and which begin to the right of `limit`. */
typedef StripLanes (*StripLook)(const StripColumns *rests, size_t first, const WorldBox *box,
                                float limit);

/* Lanes may run on into the next strip, which at worst finds a pair twice. */
MASK_INLINE size_t strip_scan(StripColumns rests, StripProbes *probes, StripMatch *matches,
                              StripLook look) {
  const StripProbe *probe = probes->next;
  size_t count = 0;

  for (; probe < probes->end && count <= rests.count; probe++) {
    float limit = probe->box.right + rests.disorder;
    uint32_t first = probe->start;
    StripLanes lanes;

    do {
      lanes = look(&rests, first, &probe->box, limit);
      matches[count] = (StripMatch){probe->label, first, lanes.meet};
      count += lanes.meet != 0;
      first += STRIP_LANES;
    } while (lanes.beyond == 0);
  }
  probes->next = probe;
  return count;
}

MASK_INLINE StripLanes strip_look_portable(const StripColumns *rests, size_t first,
                                           const WorldBox *box, float limit) {
  StripLanes lanes = {0, 0};

  for (size_t lane = 0; lane < STRIP_LANES && lanes.beyond == 0; lane++) {
    size_t i = first + lane;
    WorldBox rest = {rests->left[i], rests->top[i], rests->right[i], rests->bottom[i]};

    lanes.meet |= (uint32_t)boxes_meet(box, &rest) << lane;
    lanes.beyond |= (uint32_t)(rest.left > limit) << lane;
  }
  return lanes;
}

static size_t strip_scan_portable(const StripColumns *rests, StripProbes *probes,
                                  StripMatch *matches) {
  return strip_scan(*rests, probes, matches, strip_look_portable);
}

static size_t strip_sweep_portable(const StripColumns *columns, size_t *next, StripMatch *matches) {
  StripColumns strip = *columns;
  size_t count = 0;
  size_t i = *next;

  for (; i < strip.count && count <= strip.count; i++) {
    float limit = strip.right[i] + strip.disorder;

    for (size_t j = i + 1; strip.left[j] <= limit; j++) {
      matches[count] = (StripMatch){(uint32_t)i, (uint32_t)j, 1};
      count += (strip.left[j] <= strip.right[i]) & (strip.left[i] <= strip.right[j]) &
               (strip.top[j] <= strip.bottom[i]) & (strip.top[i] <= strip.bottom[j]);
    }
  }
  *next = i;
  return count;
}

#ifdef HITLOOM_SSE2
/* Four lanes. */
MASK_INLINE uint32_t strip_meet_sse2(const StripColumns *strip, size_t first, const WorldBox *box) {
  __m128 across =
      _mm_and_ps(_mm_cmple_ps(_mm_loadu_ps(strip->left + first), _mm_set1_ps(box->right)),
                 _mm_cmple_ps(_mm_set1_ps(box->left), _mm_loadu_ps(strip->right + first)));
  __m128 down =
      _mm_and_ps(_mm_cmple_ps(_mm_loadu_ps(strip->top + first), _mm_set1_ps(box->bottom)),
                 _mm_cmple_ps(_mm_set1_ps(box->top), _mm_loadu_ps(strip->bottom + first)));

  return (uint32_t)_mm_movemask_ps(_mm_and_ps(across, down));
}

MASK_INLINE StripLanes strip_look_sse2(const StripColumns *rests, size_t first, const WorldBox *box,
                                       float limit) {
  int low = _mm_movemask_ps(_mm_cmplt_ps(_mm_set1_ps(limit), _mm_loadu_ps(rests->left + first)));
  int high =
      _mm_movemask_ps(_mm_cmplt_ps(_mm_set1_ps(limit), _mm_loadu_ps(rests->left + first + 4)));

  return (StripLanes){strip_meet_sse2(rests, first, box) | strip_meet_sse2(rests, first + 4, box)
                                                               << 4,
                      (uint32_t)(low | high << 4)};
}

static size_t strip_scan_sse2(const StripColumns *rests, StripProbes *probes, StripMatch *matches) {
  return strip_scan(*rests, probes, matches, strip_look_sse2);
}

static size_t strip_sweep_sse2(const StripColumns *columns, size_t *next, StripMatch *matches) {
  StripColumns strip = *columns;
  size_t count = 0;
  size_t i = *next;

  for (; i < strip.count && count <= strip.count; i++) {
    float limit = strip.right[i] + strip.disorder;
    size_t j = i + 1;

    do {
      WorldBox box = {strip.left[i], strip.top[i], strip.right[i], strip.bottom[i]};
      uint32_t lanes = strip_meet_sse2(&strip, j, &box);

      matches[count] = (StripMatch){(uint32_t)i, (uint32_t)j, lanes};
      count += lanes != 0;
      j += 4;
    } while (strip.left[j] <= limit);
  }
  *next = i;
  return count;
}
#endif

#ifdef HITLOOM_AVX2
__attribute__((target("avx2"))) static inline __m256
strip_spans_meet(const float *low, const float *high, size_t one, size_t first) {
  return _mm256_and_ps(
      _mm256_cmp_ps(_mm256_loadu_ps(low + first), _mm256_set1_ps(high[one]), _CMP_LE_OQ),
      _mm256_cmp_ps(_mm256_set1_ps(low[one]), _mm256_loadu_ps(high + first), _CMP_LE_OQ));
}

__attribute__((target("avx2"))) static size_t strip_sweep_avx2(const StripColumns *columns,
                                                               size_t *next, StripMatch *matches) {
  StripColumns strip = *columns;
  size_t count = 0;
  size_t i = *next;

  for (; i < strip.count && count <= strip.count; i++) {
    float limit = strip.right[i] + strip.disorder;
    size_t j = i + 1;

    do {
      uint32_t lanes = (uint32_t)_mm256_movemask_ps(
          _mm256_and_ps(strip_spans_meet(strip.left, strip.right, i, j),
                        strip_spans_meet(strip.top, strip.bottom, i, j)));

      matches[count] = (StripMatch){(uint32_t)i, (uint32_t)j, lanes};
      count += lanes != 0;
      j += STRIP_LANES;
    } while (strip.left[j] <= limit);
  }
  *next = i;
  return count;
}
#endif

const StripKernel *hitloom_strip_kernel(size_t index) {
  static const StripKernel KERNELS[] = {
      {strip_sweep_portable, strip_scan_portable},
#ifdef HITLOOM_SSE2
      {strip_sweep_sse2, strip_scan_sse2},
#endif
#ifdef HITLOOM_AVX2
      {strip_sweep_avx2, strip_scan_sse2},
#endif
  };
  size_t count = sizeof KERNELS / sizeof *KERNELS;

#ifdef HITLOOM_AVX2
  count -= !__builtin_cpu_supports("avx2");
#endif
  return index < count ? &KERNELS[index] : NULL;
}
