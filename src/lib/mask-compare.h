/* mask-compare.h: the pixels that two masks share. The outer loops are inline, so that each set of
 * kernels is compiled into its own copy. */
#ifndef HITLOOM_MASK_COMPARE_H
#define HITLOOM_MASK_COMPARE_H

#include "mask-kernels.h"

enum {
  PROBE_ROWS = 4
};

typedef struct {
  const HitloomMask *a, *b;
  int32_t x, y;     /* of B's bounds from A's, which they overlap */
  HitloomFlip flip; /* of B, within its bounds */
  bool any;         /* stop at the first shared pixel */
  StripeKernel stripe;
  RunsKernel runs;
  BoxesKernel boxes;
} Comparison;

/* Counts with B flipped; x and y are as in a Comparison. */
uint32_t hitloom_masks_compare_flipped(const HitloomMask *a, const HitloomMask *b, int32_t x,
                                       int32_t y, HitloomFlip flip, bool any);

/* Each mirrors some of B into a buffer for the kernel. `top` is a row of A. The job is copied so
 * that the compiler can fold its constants in the caller. */
uint32_t hitloom_compare_flipped_stripe(Comparison job, int32_t stripe, int32_t top, int32_t rows);
uint32_t hitloom_compare_flipped_runs(Comparison job, MaskRuns a, const MaskChain *b, int32_t top,
                                      int32_t rows);

static inline int32_t int_least(int32_t a, int32_t b) {
  return a < b ? a : b;
}

static inline int32_t int_most(int32_t a, int32_t b) {
  return a > b ? a : b;
}

static inline MaskChain chain_box_shared(MaskChain a, MaskChain b) {
  return (MaskChain){int_most(a.left, b.left), int_most(a.top, b.top), int_least(a.right, b.right),
                     int_least(a.bottom, b.bottom)};
}

/* Where one of B's boxes lies on A. */
MASK_INLINE MaskChain chain_box_placed(const Comparison *job, MaskChain box) {
  HitloomArea b = job->b->bounds;
  int32_t left = job->x + (job->flip & HITLOOM_FLIP_X ? b.w - box.right : box.left);
  int32_t top = job->y + (job->flip & HITLOOM_FLIP_Y ? b.h - box.bottom : box.top);

  return (MaskChain){left, top, left + box.right - box.left, top + box.bottom - box.top};
}

/* The reverse. */
MASK_INLINE MaskChain chain_box_unplaced(const Comparison *job, MaskChain box) {
  HitloomArea b = job->b->bounds;
  int32_t left = job->flip & HITLOOM_FLIP_X ? b.w - (box.right - job->x) : box.left - job->x;
  int32_t top = job->flip & HITLOOM_FLIP_Y ? b.h - (box.bottom - job->y) : box.top - job->y;

  return (MaskChain){left, top, left + box.right - box.left, top + box.bottom - box.top};
}

/* In the stripe of A that begins at `column`. */
MASK_INLINE uint32_t compare_stripe(const Comparison *job, int32_t column, int32_t top,
                                    int32_t rows) {
  if (job->flip != 0)
    return hitloom_compare_flipped_stripe(*job, column / 64, top, rows);
  return job->stripe(mask_stripe(job->a, (uint32_t)column / 64) + top,
                     mask_window(job->b, column - job->x, top - job->y), rows, job->any);
}

MASK_INLINE uint32_t compare_stripes(const Comparison *job, MaskChain box) {
  uint32_t count = 0;

  for (int32_t column = box.left & ~63; column < box.right && !(job->any && count > 0);
       column += 64)
    count += compare_stripe(job, column, box.top, box.bottom - box.top);
  return count;
}

MASK_INLINE uint32_t compare_two_chains(const Comparison *job, const MaskChain *a,
                                        const MaskChain *b, MaskChain reach) {
  int32_t top = int_most(a->top, reach.top);
  int32_t rows = int_least(a->bottom, reach.bottom) - top;
  MaskRuns runs = chain_runs(job->a->chains, a, top);

  if (job->flip != 0)
    return hitloom_compare_flipped_runs(*job, runs, b, top, rows);

  int32_t probed = int_least(rows, CHAIN_LANES);
  int32_t middle = top + (rows - probed) / 2;

  if (job->any && job->runs(chain_runs(job->a->chains, a, middle),
                            chain_runs(job->b->chains, b, middle - job->y), job->x, probed, true))
    return 1;
  return job->runs(runs, chain_runs(job->b->chains, b, top - job->y), job->x, rows, job->any);
}

/* A bit for each chain whose box overlaps `box`. */
MASK_INLINE uint64_t chains_in_box(const Comparison *job, const MaskChains *chains, MaskChain box) {
  uint64_t found = job->boxes(chains->boxes, box);

  for (int32_t i = CHAIN_LANES; i < chains->count; i += CHAIN_LANES)
    found |= (uint64_t)job->boxes(&chains->boxes[i / CHAIN_LANES], box) << i;
  return found;
}

MASK_INLINE uint32_t compare_chains(const Comparison *job, MaskChain box) {
  const MaskChains *a = job->a->chains;
  const MaskChains *b = job->b->chains;
  uint32_t count = 0;

  for (uint64_t of_b = chains_in_box(job, b, chain_box_unplaced(job, box)); of_b != 0;
       of_b &= of_b - 1) {
    const MaskChain *chain = &b->items[bits_lowest(of_b)];
    MaskChain reach = chain_box_shared(box, chain_box_placed(job, *chain));

    for (uint64_t of_a = chains_in_box(job, a, reach); of_a != 0; of_a &= of_a - 1) {
      count += compare_two_chains(job, &a->items[bits_lowest(of_a)], chain, reach);
      if (job->any && count > 0)
        return count;
    }
  }
  return count;
}

/* Whether a straight line parts the masks. Written for the compiler to vectorise. */
MASK_INLINE bool slants_miss(const Comparison *job) {
  const MaskSlants *a = job->a->slants;
  const MaskSlants *b = job->b->slants;
  int16_t gaps = 0; /* negative if there is one */

  if (job->flip != 0 || a == NULL || b == NULL)
    return false;
  for (int i = 0; i < MASK_SLANTS; i++) {
    int16_t shift = slant_reach(i, job->x, job->y);

    gaps = (int16_t)(gaps | (int16_t)(a->most[i] - b->least[i] - shift) |
                     (int16_t)(b->most[i] - a->least[i] + shift));
  }
  return gaps < 0;
}

MASK_INLINE bool hulls_miss(const Comparison *job, MaskChain box) {
  MaskRuns a = job->a->hull;
  MaskRuns b = job->b->hull;
  int32_t row_b = box.top - job->y;

  return job->flip == 0 && a.first != NULL && b.first != NULL &&
         job->runs((MaskRuns){a.first + box.top, a.end + box.top},
                   (MaskRuns){b.first + row_b, b.end + row_b}, job->x, box.bottom - box.top,
                   true) == 0;
}

MASK_INLINE uint32_t probe_rows(const Comparison *job, const uint64_t *a, MaskWindow b,
                                int32_t row) {
  return job->stripe(a + row, (MaskWindow){b.low + row, b.high + row, b.right, b.left}, PROBE_ROWS,
                     true);
}

/* Looks at a few rows in three places down the middle, where most hits show. */
MASK_INLINE bool probe_middle(const Comparison *job, MaskChain box) {
  int32_t quarter = (box.bottom - box.top - PROBE_ROWS) / 4;
  int32_t column = (box.left + box.right) / 2 & ~63;

  if (quarter <= 0 || job->flip != 0)
    return quarter > 0 && compare_stripe(job, column, box.top + 2 * quarter, PROBE_ROWS) > 0;

  const uint64_t *a = mask_stripe(job->a, (uint32_t)column / 64) + box.top;
  MaskWindow b = mask_window(job->b, column - job->x, box.top - job->y);

  return (probe_rows(job, a, b, quarter) | probe_rows(job, a, b, 2 * quarter) |
          probe_rows(job, a, b, 3 * quarter)) > 0;
}

/* Where the bounds overlap. */
MASK_INLINE MaskChain overlap_box(const Comparison *job) {
  HitloomArea a = job->a->bounds;
  HitloomArea b = job->b->bounds;

  return chain_box_shared((MaskChain){0, 0, a.w, a.h},
                          (MaskChain){job->x, job->y, job->x + b.w, job->y + b.h});
}

MASK_INLINE bool both_have_chains(const Comparison *job) {
  return job->a->chains != NULL && job->b->chains != NULL;
}

/* Settles most comparisons without a loop. False when it cannot tell. */
MASK_INLINE bool compare_at_a_glance(const Comparison *job, uint32_t *count) {
  *count = 0;
  if (slants_miss(job))
    return true;
  *count = job->any && !both_have_chains(job) && probe_middle(job, overlap_box(job));
  return *count > 0;
}

MASK_INLINE uint32_t compare_closely(const Comparison *job) {
  MaskChain box = overlap_box(job);

  if (both_have_chains(job))
    return compare_chains(job, box);
  return job->any && hulls_miss(job, box) ? 0 : compare_stripes(job, box);
}

MASK_INLINE uint32_t compare_overlap(const Comparison *job) {
  uint32_t count;

  return compare_at_a_glance(job, &count) ? count : compare_closely(job);
}

/* The same for two masks of one stripe each. */
MASK_INLINE uint32_t compare_narrow(const Comparison *job) {
  int32_t top = int_most(job->y, 0);
  int32_t rows = int_least(job->a->bounds.h, job->y + job->b->bounds.h) - top;
  int32_t probed = int_least(rows, PROBE_ROWS);
  int32_t middle = (rows - probed) / 2;
  const uint64_t *a = job->a->words + top;
  const uint64_t *b = job->b->words + (top - job->y);
  /* Of x and -x, the negative one is a shift of more than 64. */
  uint32_t right = (uint32_t)-job->x % 128;
  uint32_t left = (uint32_t)job->x % 128;

  if (job->any &&
      job->stripe(a + middle, (MaskWindow){b + middle, b + middle, right, left}, probed, true))
    return 1;
  return job->stripe(a, (MaskWindow){b, b, right, left}, rows, job->any);
}

/* Two solid blocks that lie within half a block of each other share pixels. */
MASK_INLINE bool blocks_hit(const Comparison *job, TinyKernel tiny) {
  enum {
    LAST = MASK_TINY_SIDE - 1,
    BIAS = LAST * MASK_BLOCK_SIDE + MASK_BLOCK_SIDE / 2
  };
  uint32_t x = (uint32_t)(job->x + BIAS) / MASK_BLOCK_SIDE;
  uint32_t y = (uint32_t)(job->y + BIAS) / MASK_BLOCK_SIDE;

  return x <= 2 * LAST && y <= 2 * LAST &&
         tiny(job->a->chains->blocks + MASK_TINY_SIDE,
              job->b->chains->blocks + (MASK_TINY_SIDE + LAST - y), (int32_t)x - LAST, true);
}

/* compare_overlap() for one set of kernels, kept apart so that small masks pay nothing for it. */
typedef uint32_t (*WideKernel)(const HitloomMask *a, const HitloomMask *b, int32_t x, int32_t y);

/* Counts for the public calls: the job's offset is still between the frames. */
MASK_INLINE uint32_t compare_masks(Comparison job, TinyKernel tiny, WideKernel wide) {
  HitloomArea a = job.a->bounds;
  HitloomArea b = job.b->bounds;
  int64_t x = (int64_t)job.x + b.x - a.x;
  int64_t y = (int64_t)job.y + b.y - a.y;

  if (x >= a.w || x <= -b.w || y >= a.h || y <= -b.h)
    return 0;
  job.x = (int32_t)x;
  job.y = (int32_t)y;
  if (job.a->tiny != NULL && job.b->tiny != NULL)
    return tiny(job.a->tiny, job.b->tiny - y, job.x, job.any);
  if (a.w == 0 || b.w == 0)
    return 0;
  if (int_most(a.w, b.w) <= 64)
    return compare_narrow(&job);
  if (job.any && both_have_chains(&job) && blocks_hit(&job, tiny))
    return 1;
  return wide(job.a, job.b, job.x, job.y);
}

#endif
