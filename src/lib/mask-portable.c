/* mask-portable.c: the kernels in plain C. */
#include "mask-compare.h"

static inline uint32_t portable_tiny(const uint16_t *a, const uint16_t *b, int32_t x, bool any) {
  uint64_t shared[MASK_TINY_SIDE / 4] = {0};
  uint32_t count = 0;

  for (int row = 0; row < MASK_TINY_SIDE; row++)
    shared[row / 4] |= (a[row] & (uint64_t)b[row] << (16 + x) >> 16) << 16 * (row % 4);
  for (int i = 0; i < MASK_TINY_SIDE / 4; i++)
    count += any ? shared[i] != 0 : (uint32_t)bits_count(shared[i]);
  return count;
}

static inline uint32_t portable_stripe(const uint64_t *a, MaskWindow b, int32_t rows, bool any) {
  uint32_t count = 0;

  for (int32_t row = 0; row < rows; row++) {
    uint64_t shared = a[row] & window_word(b, row);

    if (!any)
      count += (uint32_t)bits_count(shared);
    else if (shared != 0)
      return 1;
  }
  return count;
}

static inline uint32_t portable_runs(MaskRuns a, MaskRuns b, int32_t x, int32_t rows, bool any) {
  uint32_t count = 0;

  for (int32_t row = 0; row < rows && !(any && count > 0); row++)
    count += (uint32_t)int_most(
        int_least(a.end[row], b.end[row] + x) - int_most(a.first[row], b.first[row] + x), 0);
  return count;
}

static void portable_draw(uint64_t *stripe, MaskWindow window, int32_t rows) {
  for (int32_t row = 0; row < rows; row++)
    stripe[row] |= window_word(window, row);
}

static void portable_sweep(MaskRuns a, MaskRuns b, int32_t rows, MaskSweep *sweep) {
  MaskSweep ours;

  for (int lane = 0; lane < CHAIN_LANES; lane++) {
    ours.least[lane] = INT16_MAX;
    ours.most[lane] = INT16_MIN;
  }
  for (int32_t row = 0; row < rows; row++)
    for (int lane = 0; lane < CHAIN_LANES; lane++) {
      int16_t low = (int16_t)(a.first[row + lane] - b.end[row]);
      int16_t high = (int16_t)(a.end[row + lane] - b.first[row]);

      ours.least[lane] = (int16_t)int_least(ours.least[lane], low);
      ours.most[lane] = (int16_t)int_most(ours.most[lane], high);
    }
  *sweep = ours;
}

static inline uint32_t portable_boxes(const MaskBoxes *boxes, MaskChain box) {
  uint32_t found = 0;

  for (int i = 0; i < CHAIN_LANES; i++)
    found |= (uint32_t)(boxes->left[i] < box.right && boxes->right[i] > box.left &&
                        boxes->top[i] < box.bottom && boxes->bottom[i] > box.top)
             << i;
  return found;
}

MASK_APART uint32_t portable_hit_wide(const HitloomMask *a, const HitloomMask *b, int32_t x,
                                      int32_t y) {
  return compare_overlap(
      &(Comparison){a, b, x, y, 0, true, portable_stripe, portable_runs, portable_boxes});
}

static uint32_t portable_hit(const HitloomMask *a, const HitloomMask *b, int32_t x, int32_t y) {
  return compare_masks((Comparison){a, b, x, y, 0, true, portable_stripe}, portable_tiny,
                       portable_hit_wide);
}

MASK_APART uint32_t portable_count_wide(const HitloomMask *a, const HitloomMask *b, int32_t x,
                                        int32_t y) {
  return compare_overlap(
      &(Comparison){a, b, x, y, 0, false, portable_stripe, portable_runs, portable_boxes});
}

static uint32_t portable_count(const HitloomMask *a, const HitloomMask *b, int32_t x, int32_t y) {
  return compare_masks((Comparison){a, b, x, y, 0, false, portable_stripe}, portable_tiny,
                       portable_count_wide);
}

const MaskKernels *hitloom_portable_kernels(void) {
  static const MaskKernels KERNELS = {portable_hit,  portable_count, portable_stripe,
                                      portable_runs, portable_boxes, portable_draw,
                                      portable_sweep};

  return &KERNELS;
}
