/* strip-kernels.c: the sweep along one strip. */
#include "../mask-kernels.h"
#include "strips.h"

#if defined(HITLOOM_AVX2)
#include <immintrin.h>
#elif defined(HITLOOM_SSE2)
#include <emmintrin.h>
#endif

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
static size_t strip_sweep_sse2(const StripColumns *columns, size_t *next, StripMatch *matches) {
  StripColumns strip = *columns;
  size_t count = 0;
  size_t i = *next;

  for (; i < strip.count && count <= strip.count; i++) {
    float limit = strip.right[i] + strip.disorder;
    size_t j = i + 1;

    do {
      __m128 across =
          _mm_and_ps(_mm_cmple_ps(_mm_loadu_ps(strip.left + j), _mm_set1_ps(strip.right[i])),
                     _mm_cmple_ps(_mm_set1_ps(strip.left[i]), _mm_loadu_ps(strip.right + j)));
      __m128 down =
          _mm_and_ps(_mm_cmple_ps(_mm_loadu_ps(strip.top + j), _mm_set1_ps(strip.bottom[i])),
                     _mm_cmple_ps(_mm_set1_ps(strip.top[i]), _mm_loadu_ps(strip.bottom + j)));
      uint32_t lanes = (uint32_t)_mm_movemask_ps(_mm_and_ps(across, down));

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

StripKernel hitloom_strip_kernel(size_t index) {
  switch (index) {
  case 0:
    return strip_sweep_portable;
#ifdef HITLOOM_SSE2
  case 1:
    return strip_sweep_sse2;
#endif
#ifdef HITLOOM_AVX2
  case 2:
    return __builtin_cpu_supports("avx2") ? strip_sweep_avx2 : NULL;
#endif
  default:
    return NULL;
  }
}
