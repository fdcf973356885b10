#include "mask-chains.h"

typedef struct {
  int16_t first, end;
  int32_t chain, row;
} LinkedRun;

size_t hitloom_mask_count_runs(const HitloomMask *mask) {
  size_t height = (size_t)mask->bounds.h;
  size_t words = (size_t)mask_stripe_count(mask) * height;
  size_t runs = 0;

  for (size_t i = 0; i < words; i++) {
    uint64_t word = mask->words[i];

    runs +=
        (size_t)bits_count(word & ~(word << 1 | (i < height ? 0 : mask->words[i - height] >> 63)));
  }
  return runs;
}

/* Lists the runs in reading order, and returns how many chains they make, stopping after `most`. */
static int32_t link_runs(const HitloomMask *mask, int32_t most, LinkedRun *runs) {
  const LinkedRun *above = runs; /* the first in the row above that may yet be continued */
  int32_t count = 0;

  for (int32_t row = 0; row < mask->bounds.h && count <= most; row++) {
    const LinkedRun *row_start = runs;

    for (RunWalk walk = {mask, row}; run_walk_next(&walk);) {
      while (above < row_start && above->end <= walk.first)
        above++;

      int32_t chain = above < row_start && above->first < walk.end ? (above++)->chain : count++;

      *runs++ = (LinkedRun){(int16_t)walk.first, (int16_t)walk.end, chain, row};
    }
    above = row_start;
  }
  return count;
}

static void bound_chains(MaskChains *chains, const LinkedRun *runs, size_t run_count) {
  for (const LinkedRun *run = runs; run < runs + run_count; run++) {
    MaskChain *chain = &chains->items[run->chain];

    if (chain->bottom == 0)
      *chain = (MaskChain){run->first, run->row, run->end};
    chain->left = run->first < chain->left ? run->first : chain->left;
    chain->right = run->end > chain->right ? run->end : chain->right;
    chain->bottom = run->row + 1;
  }
  for (MaskChain *chain = chains->items; chain + 1 < chains->items + chains->count; chain++)
    chain[1].start = chain->start + chain->bottom - chain->top;
}

/* The tallest chains are the likeliest to hit. */
static void sort_chains(MaskChains *chains) {
  MaskChain *items = chains->items;

  for (int32_t i = 1; i < chains->count; i++) {
    MaskChain chain = items[i];
    int32_t place = i;

    for (; place > 0 && items[place - 1].bottom - items[place - 1].top < chain.bottom - chain.top;
         place--)
      items[place] = items[place - 1];
    items[place] = chain;
  }
}

static void fill_boxes(MaskChains *chains) {
  for (int32_t i = 0; i < chains->count; i++) {
    MaskBoxes *boxes = &chains->boxes[i / CHAIN_LANES];

    boxes->left[i % CHAIN_LANES] = (int16_t)chains->items[i].left;
    boxes->top[i % CHAIN_LANES] = (int16_t)chains->items[i].top;
    boxes->right[i % CHAIN_LANES] = (int16_t)chains->items[i].right;
    boxes->bottom[i % CHAIN_LANES] = (int16_t)chains->items[i].bottom;
  }
}

static MaskChains *gather_chains(const HitloomOptions *options, const LinkedRun *runs,
                                 size_t run_count, int32_t count) {
  size_t vectors = ((size_t)count + CHAIN_LANES - 1) / CHAIN_LANES;
  MaskChains *chains = hitloom_allocate(
      options, sizeof *chains + sizeof(MaskChain) * (size_t)count + sizeof(MaskBoxes) * vectors +
                   sizeof(int16_t) * (2 * run_count + CHAIN_LANES));

  if (chains == NULL)
    return NULL;
  chains->boxes = (MaskBoxes *)(void *)(chains->items + count);

  int16_t *first = (int16_t *)(void *)(chains->boxes + vectors);
  int16_t *end = first + run_count;

  chains->count = count;
  chains->runs = (MaskRuns){first, end};
  bound_chains(chains, runs, run_count);
  for (const LinkedRun *run = runs; run < runs + run_count; run++) {
    int32_t index = chains->items[run->chain].start + run->row - chains->items[run->chain].top;

    first[index] = run->first;
    end[index] = run->end;
  }
  if (count <= MAX_KEPT_CHAINS)
    sort_chains(chains);
  fill_boxes(chains);
  return chains;
}

bool hitloom_mask_link_chains(const HitloomOptions *options, const HitloomMask *mask, size_t runs,
                              int32_t most, MaskChains **chains) {
  LinkedRun *linked = hitloom_allocate(options, sizeof *linked * (runs + 1));

  *chains = NULL;
  if (linked == NULL)
    return false;

  int32_t count = link_runs(mask, most, linked);

  if (count <= most)
    *chains = gather_chains(options, linked, runs, count);
  hitloom_release(options, linked);
  return count > most || *chains != NULL;
}
