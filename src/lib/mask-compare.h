/* mask-compare.h: the pixels that two masks share. The outer loops are inline, so that each set of
 * kernels is compiled into its own copy. */
#ifndef HITLOOM_MASK_COMPARE_H
#define HITLOOM_MASK_COMPARE_H

#include "mask-kernels.h"

enum {
  PROBE_ROWS = 4,
  WORDS_FOR_A_CHAIN = 16 /* that take as long to compare */
};

typedef struct {
  const HitloomMask *a, *b;
  int32_t x, y;     /* of B's bounds from A's, which they overlap */
  HitloomFlip flip; /* of B, within its bounds */
  bool any;         /* stop at the first shared pixel */
  StripeKernel stripe;
  RunsKernel runs;
} Comparison;

/* Counts with B flipped; x and y are as in a Comparison. */
uint32_t hitloom_masks_compare_flipped(const HitloomMask *a, const HitloomMask *b, int32_t x,
                                       int32_t y, HitloomFlip flip, bool any);

/* Each mirrors some of B into a buffer for the kernel. `top` is a row of A. */
uint32_t hitloom_compare_flipped_stripe(const Comparison *job, int32_t stripe, int32_t top,
                                        int32_t rows);
uint32_t hitloom_compare_flipped_runs(const Comparison *job, MaskRuns a, const MaskChain *b,
                                      int32_t top, int32_t rows);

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

static inline bool chain_boxes_meet(MaskChain a, MaskChain b) {
  MaskChain box = chain_box_shared(a, b);

  return int_least(box.right - box.left, box.bottom - box.top) > 0;
}

/* Where one of B's boxes lies on A. */
MASK_INLINE MaskChain chain_box_placed(const Comparison *job, MaskChain box) {
  HitloomArea b = job->b->bounds;
  int32_t left = job->x + (job->flip & HITLOOM_FLIP_X ? b.w - box.right : box.left);
  int32_t top = job->y + (job->flip & HITLOOM_FLIP_Y ? b.h - box.bottom : box.top);

  return (MaskChain){left, top, left + box.right - box.left, top + box.bottom - box.top};
}

MASK_INLINE uint32_t compare_stripes(const Comparison *job, MaskChain box) {
  int32_t rows = box.bottom - box.top;
  uint32_t count = 0;

  for (int32_t column = box.left & ~63; column < box.right && !(job->any && count > 0);
       column += 64)
    count += job->flip != 0 ? hitloom_compare_flipped_stripe(job, column / 64, box.top, rows)
                            : job->stripe(mask_stripe(job->a, (uint32_t)column / 64) + box.top,
                                          mask_window(job->b, column - job->x, box.top - job->y),
                                          rows, job->any);
  return count;
}

MASK_INLINE uint32_t compare_two_chains(const Comparison *job, const MaskChain *a,
                                        const MaskChain *b) {
  MaskChain box = chain_box_shared(*a, chain_box_placed(job, *b));
  MaskRuns runs = chain_runs(job->a->chains, a, box.top);

  return job->flip != 0 ? hitloom_compare_flipped_runs(job, runs, b, box.top, box.bottom - box.top)
                        : job->runs(runs, chain_runs(job->b->chains, b, box.top - job->y), job->x,
                                    box.bottom - box.top, job->any);
}

MASK_INLINE uint32_t compare_chains(const Comparison *job, MaskChain box) {
  const MaskChains *a = job->a->chains;
  const MaskChains *b = job->b->chains;
  uint64_t inside = 0; /* a bit for each of A's chains that reaches the box */
  uint32_t count = 0;

  for (int32_t i = 0; i < a->count; i++)
    inside |= (uint64_t)chain_boxes_meet(a->items[i], box) << i;
  for (int32_t j = 0; j < b->count; j++) {
    MaskChain placed = chain_box_placed(job, b->items[j]);

    for (uint64_t rest = chain_boxes_meet(placed, box) ? inside : 0; rest != 0; rest &= rest - 1) {
      const MaskChain *chain = &a->items[bits_lowest(rest)];

      if (chain_boxes_meet(*chain, placed))
        count += compare_two_chains(job, chain, &b->items[j]);
      if (job->any && count > 0)
        return count;
    }
  }
  return count;
}

MASK_INLINE uint32_t compare_overlap(const Comparison *job) {
  const HitloomMask *a = job->a;
  const HitloomMask *b = job->b;
  MaskChain box =
      chain_box_shared((MaskChain){0, 0, a->bounds.w, a->bounds.h},
                       (MaskChain){job->x, job->y, job->x + b->bounds.w, job->y + b->bounds.h});
  int32_t rows = box.bottom - box.top;
  int32_t middle = box.top + (rows - PROBE_ROWS) / 2;

  /* Most hits show in the middle rows. */
  if (job->any && rows > 4 * PROBE_ROWS &&
      compare_stripes(job, (MaskChain){box.left, middle, box.right, middle + PROBE_ROWS}) > 0)
    return 1;
  if (a->chains != NULL && b->chains != NULL &&
      rows * ((box.right - box.left) / 64 + 1) >
          WORDS_FOR_A_CHAIN * (a->chains->count + b->chains->count))
    return compare_chains(job, box);
  return compare_stripes(job, box);
}

/* Counts for the public calls, whose offset is between the frames. `job` lacks only that. */
MASK_INLINE uint32_t compare_masks(Comparison job, TinyKernel tiny, int32_t x, int32_t y) {
  HitloomArea a = job.a->bounds;
  HitloomArea b = job.b->bounds;
  int64_t right = (int64_t)x + b.x - a.x;
  int64_t down = (int64_t)y + b.y - a.y;

  if (right >= a.w || right <= -b.w || down >= a.h || down <= -b.h)
    return 0;
  if (job.a->tiny != NULL && job.b->tiny != NULL)
    return tiny(job.a->tiny, job.b->tiny - down, (int32_t)right, job.any);
  job.x = (int32_t)right;
  job.y = (int32_t)down;
  return a.w > 0 && b.w > 0 ? compare_overlap(&job) : 0;
}

#endif
