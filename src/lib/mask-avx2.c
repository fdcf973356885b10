/* mask-avx2.c: the kernels for x86 processors with AVX2. */
#include "mask-compare.h"

#ifdef HITLOOM_AVX2

#include <immintrin.h>

#define FOR_AVX2 __attribute__((target("avx2")))

FOR_AVX2 MASK_INLINE __m256i avx2_load(const void *bytes) {
  return _mm256_loadu_si256(bytes);
}

FOR_AVX2 MASK_INLINE bool avx2_has_bits(__m256i bits) {
  return !_mm256_testz_si256(bits, bits);
}

/* A count for each quarter. */
FOR_AVX2 MASK_INLINE __m256i avx2_count_bits(__m256i bits) {
  __m256i in_nibble = _mm256_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4, 0, 1, 1, 2,
                                       1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
  __m256i nibble = _mm256_set1_epi8(0x0F);
  __m256i low = _mm256_shuffle_epi8(in_nibble, _mm256_and_si256(bits, nibble));
  __m256i high =
      _mm256_shuffle_epi8(in_nibble, _mm256_and_si256(_mm256_srli_epi16(bits, 4), nibble));

  return _mm256_sad_epu8(_mm256_add_epi8(low, high), _mm256_setzero_si256());
}

FOR_AVX2 MASK_INLINE uint32_t avx2_total(__m256i counts) {
  __m128i half = _mm_add_epi32(_mm256_castsi256_si128(counts), _mm256_extracti128_si256(counts, 1));

  half = _mm_add_epi32(half, _mm_srli_si128(half, 8));
  return (uint32_t)_mm_cvtsi128_si32(_mm_add_epi32(half, _mm_srli_si128(half, 4)));
}

FOR_AVX2 MASK_INLINE __m256i avx2_window(MaskWindow window, int32_t row) {
  return _mm256_or_si256(
      _mm256_srlv_epi64(avx2_load(window.low + row), _mm256_set1_epi64x(window.right)),
      _mm256_sllv_epi64(avx2_load(window.high + row), _mm256_set1_epi64x(window.left)));
}

/* The one to four rows that are left from `row` on. */
FOR_AVX2 MASK_INLINE __m256i avx2_window_end(MaskWindow window, int32_t row, int32_t rows) {
  return _mm256_and_si256(avx2_window(window, row),
                          avx2_load(leading_bytes(sizeof *window.low * (size_t)(rows - row))));
}

FOR_AVX2 MASK_INLINE uint32_t avx2_tiny(const uint16_t *a, const uint16_t *b, int32_t x, bool any) {
  __m256i shared =
      _mm256_and_si256(_mm256_srl_epi16(avx2_load(a), _mm_cvtsi32_si128(int_most(x, 0))),
                       _mm256_srl_epi16(avx2_load(b), _mm_cvtsi32_si128(int_most(-x, 0))));

  return any ? avx2_has_bits(shared) : avx2_total(avx2_count_bits(shared));
}

FOR_AVX2 MASK_INLINE __m256i avx2_shared(const uint64_t *a, MaskWindow b, int32_t row) {
  return _mm256_and_si256(avx2_load(a + row), avx2_window(b, row));
}

/* In 16 rows. */
FOR_AVX2 MASK_INLINE bool avx2_block_hits(const uint64_t *a, MaskWindow b, int32_t row) {
  return avx2_has_bits(
      _mm256_or_si256(_mm256_or_si256(avx2_shared(a, b, row), avx2_shared(a, b, row + 4)),
                      _mm256_or_si256(avx2_shared(a, b, row + 8), avx2_shared(a, b, row + 12))));
}

FOR_AVX2 MASK_INLINE uint32_t avx2_stripe(const uint64_t *a, MaskWindow b, int32_t rows, bool any) {
  __m256i counts = _mm256_setzero_si256();
  int32_t row = 0;

  if (any && rows >= 16) {
    for (; row + 16 < rows; row += 16)
      if (avx2_block_hits(a, b, row))
        return 1;
    return avx2_block_hits(a, b, rows - 16);
  }
  for (; row + 4 < rows; row += 4) {
    __m256i shared = avx2_shared(a, b, row);

    if (!any)
      counts = _mm256_add_epi32(counts, avx2_count_bits(shared));
    else if (avx2_has_bits(shared))
      return 1;
  }

  __m256i last = _mm256_and_si256(avx2_load(a + row), avx2_window_end(b, row, rows));

  return any ? avx2_has_bits(last) : avx2_total(_mm256_add_epi32(counts, avx2_count_bits(last)));
}

/* The columns that two runs share, in each of 16 rows. */
FOR_AVX2 MASK_INLINE __m256i avx2_shared_runs(MaskRuns a, MaskRuns b, __m256i shift, int32_t row) {
  __m256i first =
      _mm256_max_epi16(avx2_load(a.first + row), _mm256_add_epi16(avx2_load(b.first + row), shift));
  __m256i end =
      _mm256_min_epi16(avx2_load(a.end + row), _mm256_add_epi16(avx2_load(b.end + row), shift));

  return _mm256_max_epi16(_mm256_subs_epi16(end, first), _mm256_setzero_si256());
}

FOR_AVX2 MASK_INLINE uint32_t avx2_runs(MaskRuns a, MaskRuns b, int32_t x, int32_t rows, bool any) {
  __m256i shift = _mm256_set1_epi16((int16_t)x);
  __m256i ones = _mm256_set1_epi16(1);
  __m256i counts = _mm256_setzero_si256();
  int32_t row = 0;

  for (; row + CHAIN_LANES < rows; row += CHAIN_LANES) {
    __m256i shared = avx2_shared_runs(a, b, shift, row);

    if (!any)
      counts = _mm256_add_epi32(counts, _mm256_madd_epi16(shared, ones));
    else if (avx2_has_bits(shared))
      return 1;
  }

  __m256i last = _mm256_and_si256(avx2_shared_runs(a, b, shift, row),
                                  avx2_load(leading_bytes(sizeof *a.end * (size_t)(rows - row))));

  return any ? avx2_has_bits(last)
             : avx2_total(_mm256_add_epi32(counts, _mm256_madd_epi16(last, ones)));
}

FOR_AVX2 MASK_INLINE void avx2_add_bits(uint64_t *words, __m256i bits) {
  _mm256_storeu_si256((void *)words, _mm256_or_si256(avx2_load(words), bits));
}

FOR_AVX2 static void avx2_draw(uint64_t *stripe, MaskWindow window, int32_t rows) {
  int32_t row = 0;

  for (; row + 4 < rows; row += 4)
    avx2_add_bits(stripe + row, avx2_window(window, row));
  avx2_add_bits(stripe + row, avx2_window_end(window, row, rows));
}

FOR_AVX2 static void avx2_sweep(MaskRuns a, MaskRuns b, int32_t rows, MaskSweep *sweep) {
  __m256i least = _mm256_set1_epi16(INT16_MAX);
  __m256i most = _mm256_set1_epi16(INT16_MIN);

  for (int32_t row = 0; row < rows; row++) {
    least = _mm256_min_epi16(
        least, _mm256_sub_epi16(avx2_load(a.first + row), _mm256_set1_epi16(b.end[row])));
    most = _mm256_max_epi16(
        most, _mm256_sub_epi16(avx2_load(a.end + row), _mm256_set1_epi16(b.first[row])));
  }
  _mm256_storeu_si256((void *)sweep->least, least);
  _mm256_storeu_si256((void *)sweep->most, most);
}

FOR_AVX2 MASK_INLINE __m256i avx2_spans_meet(const int16_t *firsts, const int16_t *ends,
                                             int32_t first, int32_t end) {
  return _mm256_and_si256(_mm256_cmpgt_epi16(_mm256_set1_epi16((int16_t)end), avx2_load(firsts)),
                          _mm256_cmpgt_epi16(avx2_load(ends), _mm256_set1_epi16((int16_t)first)));
}

FOR_AVX2 MASK_INLINE uint32_t avx2_boxes(const MaskBoxes *boxes, MaskChain box) {
  __m256i meet = _mm256_and_si256(avx2_spans_meet(boxes->left, boxes->right, box.left, box.right),
                                  avx2_spans_meet(boxes->top, boxes->bottom, box.top, box.bottom));

  return (uint32_t)_mm_movemask_epi8(
      _mm_packs_epi16(_mm256_castsi256_si128(meet), _mm256_extracti128_si256(meet, 1)));
}

/* Apart, so that a glance does not pay for its stack frame. */
FOR_AVX2 MASK_APART uint32_t avx2_hit_closely(const HitloomMask *a, const HitloomMask *b, int32_t x,
                                              int32_t y) {
  return compare_closely(&(Comparison){a, b, x, y, 0, true, avx2_stripe, avx2_runs, avx2_boxes});
}

FOR_AVX2 MASK_APART uint32_t avx2_hit_wide(const HitloomMask *a, const HitloomMask *b, int32_t x,
                                           int32_t y) {
  uint32_t count;

  return compare_at_a_glance(&(Comparison){a, b, x, y, 0, true, avx2_stripe}, &count)
             ? count
             : avx2_hit_closely(a, b, x, y);
}

FOR_AVX2 static uint32_t avx2_hit(const HitloomMask *a, const HitloomMask *b, int32_t x,
                                  int32_t y) {
  return compare_masks((Comparison){a, b, x, y, 0, true, avx2_stripe}, avx2_tiny, avx2_hit_wide);
}

FOR_AVX2 MASK_APART uint32_t avx2_count_wide(const HitloomMask *a, const HitloomMask *b, int32_t x,
                                             int32_t y) {
  return compare_overlap(&(Comparison){a, b, x, y, 0, false, avx2_stripe, avx2_runs, avx2_boxes});
}

FOR_AVX2 static uint32_t avx2_count(const HitloomMask *a, const HitloomMask *b, int32_t x,
                                    int32_t y) {
  return compare_masks((Comparison){a, b, x, y, 0, false, avx2_stripe}, avx2_tiny, avx2_count_wide);
}

const MaskKernels *hitloom_avx2_kernels(void) {
  static const MaskKernels KERNELS = {avx2_hit,   avx2_count, avx2_stripe, avx2_runs,
                                      avx2_boxes, avx2_draw,  avx2_sweep};

  return __builtin_cpu_supports("avx2") ? &KERNELS : NULL;
}

#else

const MaskKernels *hitloom_avx2_kernels(void) {
  return NULL;
}

#endif
