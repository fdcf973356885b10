/* mask-chains.h: a mask as runs of solid pixels, linked from row to row.
 *
 * A chain has one run in each of its rows, and each run shares a column with the next. Smooth art
 * has few chains however large it is, and a vector can compare 16 of their rows at once. */
#ifndef HITLOOM_MASK_CHAINS_H
#define HITLOOM_MASK_CHAINS_H

#include "mask.h"

enum {
  MAX_KEPT_CHAINS = 64, /* in a mask */
  MASK_BLOCK_SIDE = 64
};

typedef struct {
  int32_t left, top, right, bottom; /* the last two are just outside it */
  int32_t start;                    /* of its runs */
} MaskChain;

/* The boxes of CHAIN_LANES chains again, for a vector. Spare lanes meet nothing. */
typedef struct {
  int16_t left[CHAIN_LANES], top[CHAIN_LANES], right[CHAIN_LANES], bottom[CHAIN_LANES];
} MaskBoxes;

struct MaskChains {
  int32_t count;
  MaskRuns runs;
  MaskBoxes *boxes;
  /* In a mask's own chains: its wholly solid blocks, laid out as the rows of a tiny mask. */
  uint16_t blocks[3 * MASK_TINY_SIDE];
  MaskChain items[]; /* tallest first, if they are few enough to keep */
};

static inline MaskRuns chain_runs(const MaskChains *chains, const MaskChain *chain, int32_t row) {
  int32_t index = chain->start + row - chain->top;

  return (MaskRuns){chains->runs.first + index, chains->runs.end + index};
}

/* Goes along one row. Begin with just the first two fields. */
typedef struct {
  const HitloomMask *mask;
  int32_t row;
  int32_t first, end; /* of the latest run */
  int32_t stripes_read;
  uint64_t edges; /* where runs begin and end in the rest of the latest stripe */
  uint64_t carry; /* its last bit */
} RunWalk;

/* The width when there is no other. */
static inline int32_t run_walk_edge(RunWalk *walk) {
  while (walk->edges == 0) {
    if (walk->stripes_read == mask_stripe_count(walk->mask))
      return walk->mask->bounds.w;

    uint64_t word = mask_stripe(walk->mask, (size_t)walk->stripes_read++)[walk->row];

    walk->edges = word ^ (word << 1 | walk->carry);
    walk->carry = word >> 63;
  }

  int32_t column = 64 * (walk->stripes_read - 1) + bits_lowest(walk->edges);

  walk->edges &= walk->edges - 1;
  return column;
}

static inline bool run_walk_next(RunWalk *walk) {
  walk->first = run_walk_edge(walk);
  if (walk->first == walk->mask->bounds.w)
    return false;
  walk->end = run_walk_edge(walk);
  return true;
}

size_t hitloom_mask_count_runs(const HitloomMask *mask);

/* Makes one block for hitloom_release(), or NULL if there are more chains than `most`. `runs` is
 * from hitloom_mask_count_runs(). False when out of memory. */
bool hitloom_mask_link_chains(const HitloomOptions *options, const HitloomMask *mask, size_t runs,
                              int32_t most, MaskChains **chains);

#endif
