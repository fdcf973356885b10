/* mask-sse2.c: the kernels for every 64-bit x86 processor. */
#include "mask-compare.h"

#ifdef HITLOOM_SSE2

#include <emmintrin.h>

static inline __m128i sse2_load(const void *bytes) {
  return _mm_loadu_si128(bytes);
}

static inline bool sse2_has_bits(__m128i bits) {
  return _mm_movemask_epi8(_mm_cmpeq_epi8(bits, _mm_setzero_si128())) != 0xFFFF;
}

/* A count for each half. */
static inline __m128i sse2_count_bits(__m128i bits) {
  bits = _mm_sub_epi8(bits, _mm_and_si128(_mm_srli_epi16(bits, 1), _mm_set1_epi8(0x55)));
  bits = _mm_add_epi8(_mm_and_si128(bits, _mm_set1_epi8(0x33)),
                      _mm_and_si128(_mm_srli_epi16(bits, 2), _mm_set1_epi8(0x33)));
  bits = _mm_and_si128(_mm_add_epi8(bits, _mm_srli_epi16(bits, 4)), _mm_set1_epi8(0x0F));
  return _mm_sad_epu8(bits, _mm_setzero_si128());
}

static inline uint32_t sse2_total(__m128i counts) {
  counts = _mm_add_epi32(counts, _mm_srli_si128(counts, 8));
  return (uint32_t)_mm_cvtsi128_si32(_mm_add_epi32(counts, _mm_srli_si128(counts, 4)));
}

static inline __m128i sse2_window(MaskWindow window, int32_t row) {
  return _mm_or_si128(
      _mm_srl_epi64(sse2_load(window.low + row), _mm_cvtsi32_si128((int)window.right)),
      _mm_sll_epi64(sse2_load(window.high + row), _mm_cvtsi32_si128((int)window.left)));
}

static inline uint32_t sse2_tiny(const uint16_t *a, const uint16_t *b, int32_t x, bool any) {
  __m128i shift_a = _mm_cvtsi32_si128(int_most(x, 0));
  __m128i shift_b = _mm_cvtsi32_si128(int_most(-x, 0));
  __m128i upper =
      _mm_and_si128(_mm_srl_epi16(sse2_load(a), shift_a), _mm_srl_epi16(sse2_load(b), shift_b));
  __m128i lower = _mm_and_si128(_mm_srl_epi16(sse2_load(a + 8), shift_a),
                                _mm_srl_epi16(sse2_load(b + 8), shift_b));

  return any ? sse2_has_bits(_mm_or_si128(upper, lower))
             : sse2_total(_mm_add_epi32(sse2_count_bits(upper), sse2_count_bits(lower)));
}

static inline uint32_t sse2_stripe(const uint64_t *a, MaskWindow b, int32_t rows, bool any) {
  __m128i counts = _mm_setzero_si128();
  int32_t row = 0;

  for (; row + 2 < rows; row += 2) {
    __m128i shared = _mm_and_si128(sse2_load(a + row), sse2_window(b, row));

    if (!any)
      counts = _mm_add_epi32(counts, sse2_count_bits(shared));
    else if (sse2_has_bits(shared))
      return 1;
  }

  __m128i last = _mm_and_si128(_mm_and_si128(sse2_load(a + row), sse2_window(b, row)),
                               sse2_load(leading_bytes(sizeof *a * (size_t)(rows - row))));

  return any ? sse2_has_bits(last) : sse2_total(_mm_add_epi32(counts, sse2_count_bits(last)));
}

static inline uint32_t sse2_runs(MaskRuns a, MaskRuns b, int32_t x, int32_t rows, bool any) {
  __m128i shift = _mm_set1_epi16((int16_t)x);
  __m128i counts = _mm_setzero_si128();

  for (int32_t row = 0; row < rows; row += 8) {
    __m128i first =
        _mm_max_epi16(sse2_load(a.first + row), _mm_add_epi16(sse2_load(b.first + row), shift));
    __m128i end =
        _mm_min_epi16(sse2_load(a.end + row), _mm_add_epi16(sse2_load(b.end + row), shift));
    __m128i shared =
        _mm_and_si128(_mm_max_epi16(_mm_subs_epi16(end, first), _mm_setzero_si128()),
                      sse2_load(leading_bytes(sizeof *a.end * (size_t)int_least(rows - row, 8))));

    if (!any)
      counts = _mm_add_epi32(counts, _mm_madd_epi16(shared, _mm_set1_epi16(1)));
    else if (sse2_has_bits(shared))
      return 1;
  }
  return sse2_total(counts);
}

static void sse2_draw(uint64_t *stripe, MaskWindow window, int32_t rows) {
  for (int32_t row = 0; row + 1 < rows; row += 2)
    _mm_storeu_si128((void *)(stripe + row),
                     _mm_or_si128(sse2_load(stripe + row), sse2_window(window, row)));
  if (rows % 2 != 0)
    stripe[rows - 1] |= window_word(window, rows - 1);
}

static void sse2_sweep(MaskRuns a, MaskRuns b, int32_t rows, MaskSweep *sweep) {
  for (int lane = 0; lane < CHAIN_LANES; lane += 8) {
    __m128i least = _mm_set1_epi16(INT16_MAX);
    __m128i most = _mm_set1_epi16(INT16_MIN);

    for (int32_t row = 0; row < rows; row++) {
      least = _mm_min_epi16(
          least, _mm_sub_epi16(sse2_load(a.first + row + lane), _mm_set1_epi16(b.end[row])));
      most = _mm_max_epi16(
          most, _mm_sub_epi16(sse2_load(a.end + row + lane), _mm_set1_epi16(b.first[row])));
    }
    _mm_storeu_si128((void *)(sweep->least + lane), least);
    _mm_storeu_si128((void *)(sweep->most + lane), most);
  }
}

static inline __m128i sse2_spans_meet(const int16_t *firsts, const int16_t *ends, int32_t first,
                                      int32_t end) {
  return _mm_and_si128(_mm_cmpgt_epi16(_mm_set1_epi16((int16_t)end), sse2_load(firsts)),
                       _mm_cmpgt_epi16(sse2_load(ends), _mm_set1_epi16((int16_t)first)));
}

static inline uint32_t sse2_boxes(const MaskBoxes *boxes, MaskChain box) {
  __m128i meet[2];

  for (size_t half = 0; half < 2; half++)
    meet[half] = _mm_and_si128(
        sse2_spans_meet(boxes->left + 8 * half, boxes->right + 8 * half, box.left, box.right),
        sse2_spans_meet(boxes->top + 8 * half, boxes->bottom + 8 * half, box.top, box.bottom));
  return (uint32_t)_mm_movemask_epi8(_mm_packs_epi16(meet[0], meet[1]));
}

MASK_APART uint32_t sse2_hit_wide(const HitloomMask *a, const HitloomMask *b, int32_t x,
                                  int32_t y) {
  return compare_overlap(&(Comparison){a, b, x, y, 0, true, sse2_stripe, sse2_runs, sse2_boxes});
}

static uint32_t sse2_hit(const HitloomMask *a, const HitloomMask *b, int32_t x, int32_t y) {
  return compare_masks((Comparison){a, b, x, y, 0, true, sse2_stripe}, sse2_tiny, sse2_hit_wide);
}

MASK_APART uint32_t sse2_count_wide(const HitloomMask *a, const HitloomMask *b, int32_t x,
                                    int32_t y) {
  return compare_overlap(&(Comparison){a, b, x, y, 0, false, sse2_stripe, sse2_runs, sse2_boxes});
}

static uint32_t sse2_count(const HitloomMask *a, const HitloomMask *b, int32_t x, int32_t y) {
  return compare_masks((Comparison){a, b, x, y, 0, false, sse2_stripe}, sse2_tiny, sse2_count_wide);
}

const MaskKernels *hitloom_sse2_kernels(void) {
  static const MaskKernels KERNELS = {sse2_hit,   sse2_count, sse2_stripe, sse2_runs,
                                      sse2_boxes, sse2_draw,  sse2_sweep};

  return &KERNELS;
}

#else

const MaskKernels *hitloom_sse2_kernels(void) {
  return NULL;
}

#endif
