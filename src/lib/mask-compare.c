#include "mask-compare.h"

enum {
  MIRRORED_ROWS = 64 /* at a time */
};

bool hitloom_masks_hit(const HitloomMask *a, const HitloomMask *b, int32_t x, int32_t y) {
  return a != NULL && b != NULL && a->kernels->hit(a, b, x, y) > 0;
}

uint64_t hitloom_masks_count(const HitloomMask *a, const HitloomMask *b, int32_t x, int32_t y) {
  return a != NULL && b != NULL ? a->kernels->count(a, b, x, y) : 0;
}

uint32_t hitloom_masks_compare_flipped(const HitloomMask *a, const HitloomMask *b, int32_t x,
                                       int32_t y, HitloomFlip flip, bool any) {
  return compare_overlap(&(Comparison){a, b, x, y, flip, any, a->kernels->stripe, a->kernels->runs,
                                       a->kernels->boxes});
}

/* The row of B that lies on this row of A. */
static int32_t flipped_row(const Comparison *job, int32_t row) {
  return job->flip & HITLOOM_FLIP_Y ? job->b->bounds.h - 1 - (row - job->y) : row - job->y;
}

uint32_t hitloom_compare_flipped_stripe(Comparison job, int32_t stripe, int32_t top, int32_t rows) {
  bool mirrored = job.flip & HITLOOM_FLIP_X;
  int32_t column = 64 * stripe - job.x;
  MaskWindow window = mask_window(job.b, mirrored ? job.b->bounds.w - 64 - column : column, 0);
  uint64_t words[MIRRORED_ROWS + MASK_SPARE_WORDS];
  uint32_t count = 0;

  for (int32_t done = 0; done < rows && !(job.any && count > 0); done += MIRRORED_ROWS) {
    int32_t some = int_least(rows - done, MIRRORED_ROWS);

    for (int32_t i = 0; i < some; i++) {
      uint64_t word = window_word(window, flipped_row(&job, top + done + i));

      words[i] = mirrored ? bits_reversed(word) : word;
    }
    for (int32_t i = 0; i < MASK_SPARE_WORDS; i++)
      words[some + i] = 0;
    count += job.stripe(mask_stripe(job.a, (size_t)stripe) + top + done,
                        (MaskWindow){words, words, 0, 64}, some, job.any);
  }
  return count;
}

uint32_t hitloom_compare_flipped_runs(Comparison job, MaskRuns a, const MaskChain *b, int32_t top,
                                      int32_t rows) {
  bool mirrored = job.flip & HITLOOM_FLIP_X;
  int32_t width = job.b->bounds.w;
  int16_t first[MIRRORED_ROWS] = {0};
  int16_t end[MIRRORED_ROWS] = {0};
  uint32_t count = 0;

  for (int32_t done = 0; done < rows && !(job.any && count > 0); done += MIRRORED_ROWS) {
    int32_t some = int_least(rows - done, MIRRORED_ROWS);

    for (int32_t i = 0; i < some; i++) {
      MaskRuns run = chain_runs(job.b->chains, b, flipped_row(&job, top + done + i));

      first[i] = (int16_t)(mirrored ? width - *run.end : *run.first);
      end[i] = (int16_t)(mirrored ? width - *run.first : *run.end);
    }
    count += job.runs((MaskRuns){a.first + done, a.end + done}, (MaskRuns){first, end}, job.x, some,
                      job.any);
  }
  return count;
}
