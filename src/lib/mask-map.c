/* mask-map.c: every offset at which two masks hit.
 *
 * Two chains hit in one unbroken span of each row of offsets, so smooth art needs only the ends of
 * those spans. Where chains are many, A is drawn once for each run of B instead. */
#include "mask-compare.h"

#include <string.h>

enum {
  MAX_LINKED_RUNS = 1 << 20
};

struct HitloomOffsetMap {
  HitloomMask hits; /* its bounds are offsets, and only its words are filled in */
};

/* Rough nanoseconds, to choose a method by. */
static double cost_by_drawing(const HitloomMask *a, size_t runs_b) {
  return (double)runs_b * (mask_stripe_count(a) + 1) * (10 + 0.5 * a->bounds.h);
}

static double cost_by_chains(size_t runs_a, double chains_a, size_t runs_b, double chains_b) {
  return (double)runs_a * (double)runs_b / 16 + 10 * chains_a * chains_b +
         3 * ((double)runs_a * chains_b + (double)runs_b * chains_a);
}

/* `padded` has the runs of `a`, with CHAIN_LANES rows either side that never win a sweep. */
static void map_two_chains(HitloomMask *hits, const MaskChain *a, MaskRuns padded,
                           const MaskChain *b, MaskRuns runs_b, HitloomArea bounds_b) {
  int32_t rows_a = a->bottom - a->top;
  int32_t rows_b = b->bottom - b->top;
  int32_t top = a->top - b->top + bounds_b.h - 1;
  MaskSweep sweep;

  /* In each lane, the top of `b` lies `down + lane` rows below that of `a`. */
  for (int32_t down = 1 - rows_b; down < rows_a; down += CHAIN_LANES) {
    int32_t from = int_most(0, 1 - CHAIN_LANES - down);

    hits->kernels->sweep((MaskRuns){padded.first + (down + from), padded.end + (down + from)},
                         (MaskRuns){runs_b.first + from, runs_b.end + from},
                         int_least(rows_b, rows_a - down) - from, &sweep);
    for (int32_t lane = 0; lane < int_least(CHAIN_LANES, rows_a - down); lane++) {
      int32_t row = top + down + lane;
      int32_t first = sweep.least[lane] + bounds_b.w;
      int32_t end = sweep.most[lane] + bounds_b.w - 1;

      mask_fill(hits, (size_t)row, (size_t)first, (size_t)end);
    }
  }
}

static const int16_t *pad_runs(int16_t *padded, const int16_t *runs, int32_t rows, int16_t pad) {
  for (int32_t i = 0; i < CHAIN_LANES; i++)
    padded[i] = padded[CHAIN_LANES + rows + i] = pad;
  return memcpy(padded + CHAIN_LANES, runs, sizeof *runs * (size_t)rows);
}

static bool map_by_chains(const HitloomOptions *options, HitloomMask *hits, const MaskChains *a,
                          const MaskChains *b, HitloomArea bounds_b) {
  size_t room = (size_t)hits->bounds.h + 2 * (size_t)CHAIN_LANES;
  int16_t *buffer = hitloom_allocate(options, 2 * room * sizeof *buffer);

  if (buffer == NULL)
    return false;
  for (const MaskChain *chain = a->items; chain < a->items + a->count; chain++) {
    MaskRuns runs = chain_runs(a, chain, chain->top);
    int32_t rows = chain->bottom - chain->top;
    MaskRuns padded = {pad_runs(buffer, runs.first, rows, INT16_MAX),
                       pad_runs(buffer + room, runs.end, rows, -HITLOOM_MAX_SIDE)};

    for (const MaskChain *other = b->items; other < b->items + b->count; other++)
      map_two_chains(hits, chain, padded, other, chain_runs(b, other, other->top), bounds_b);
  }
  hitloom_release(options, buffer);
  return true;
}

/* Goes from right to left, so `brush` may be `target`. */
static void draw_mask(HitloomMask *target, const HitloomMask *brush, int32_t x, int32_t y) {
  for (int32_t stripe = (x + brush->bounds.w - 1) / 64; stripe >= x / 64; stripe--)
    target->kernels->draw(mask_stripe(target, (size_t)stripe) + y,
                          mask_window(brush, 64 * stripe - x, 0), brush->bounds.h);
}

/* `brush` is A, smeared over `smear` columns, and two of those cover any run up to twice as long.
 * Returns whether B has longer runs. */
static bool draw_runs(HitloomMask *hits, const HitloomMask *brush, int32_t smear,
                      const HitloomMask *b) {
  bool has_longer = false;

  for (int32_t row = 0; row < b->bounds.h; row++)
    for (RunWalk run = {b, row}; run_walk_next(&run);) {
      int32_t length = run.end - run.first;

      if (length >= 2 * smear)
        has_longer = true;
      else if (length >= smear)
        draw_mask(hits, brush, b->bounds.w - run.end, b->bounds.h - 1 - row);
      if (length > smear && length < 2 * smear)
        draw_mask(hits, brush, b->bounds.w - run.first - smear, b->bounds.h - 1 - row);
    }
  return has_longer;
}

static bool map_by_drawing(const HitloomOptions *options, HitloomMask *hits, const HitloomMask *a,
                           const HitloomMask *b) {
  HitloomMask *brush =
      hitloom_mask_allocate(options, (HitloomArea){0, 0, hits->bounds.w, a->bounds.h});

  if (brush == NULL)
    return false;
  brush->kernels = a->kernels;
  brush->bounds.w = a->bounds.w;
  draw_mask(brush, a, 0, 0);
  for (int32_t smear = 1; draw_runs(hits, brush, smear, b); smear *= 2) {
    draw_mask(brush, brush, smear, 0);
    brush->bounds.w += smear;
  }
  hitloom_mask_free(brush);
  return true;
}

static bool fill_map(const HitloomOptions *options, HitloomMask *hits, const HitloomMask *a,
                     const HitloomMask *b) {
  size_t runs_a = hitloom_mask_count_runs(a);
  size_t runs_b = hitloom_mask_count_runs(b);
  double drawing = cost_by_drawing(a, runs_b);
  MaskChains *chains_a = NULL;
  MaskChains *chains_b = NULL;
  bool sound = true;

  if (runs_a + runs_b <= MAX_LINKED_RUNS && cost_by_chains(runs_a, 1, runs_b, 1) < drawing)
    sound = hitloom_mask_link_chains(options, a, runs_a, MAX_LINKED_RUNS, &chains_a) &&
            hitloom_mask_link_chains(options, b, runs_b, MAX_LINKED_RUNS, &chains_b);
  if (chains_a != NULL && chains_b != NULL &&
      cost_by_chains(runs_a, chains_a->count, runs_b, chains_b->count) < drawing)
    sound = map_by_chains(options, hits, chains_a, chains_b, b->bounds);
  else if (sound)
    sound = map_by_drawing(options, hits, a, b);
  hitloom_release(options, chains_a);
  hitloom_release(options, chains_b);
  return sound;
}

static HitloomArea offsets_between(HitloomArea a, HitloomArea b) {
  if (a.w == 0 || b.w == 0)
    return (HitloomArea){0};
  return (HitloomArea){a.x - (b.x + b.w - 1), a.y - (b.y + b.h - 1), a.w + b.w - 1, a.h + b.h - 1};
}

HitloomStatus hitloom_offset_map_new(const HitloomMask *a, const HitloomMask *b,
                                     const HitloomOptions *options, HitloomOffsetMap **map) {
  HitloomOptions ours;

  if (map == NULL)
    return HITLOOM_ERROR_INVALID;
  *map = NULL;
  if (a == NULL || b == NULL || !hitloom_adopt_options(&ours, options))
    return HITLOOM_ERROR_INVALID;

  HitloomMask *hits = hitloom_mask_allocate(&ours, offsets_between(a->bounds, b->bounds));

  if (hits == NULL)
    return HITLOOM_ERROR_MEMORY;
  hits->kernels = a->kernels;
  if (hits->bounds.w > 0 && !fill_map(&ours, hits, a, b)) {
    hitloom_mask_free(hits);
    return HITLOOM_ERROR_MEMORY;
  }
  *map = (HitloomOffsetMap *)hits;
  return HITLOOM_OK;
}

void hitloom_offset_map_free(HitloomOffsetMap *map) {
  if (map != NULL)
    hitloom_mask_free(&map->hits);
}

HitloomArea hitloom_offset_map_area(const HitloomOffsetMap *map) {
  return map != NULL ? map->hits.bounds : (HitloomArea){0};
}

bool hitloom_offset_map_get(const HitloomOffsetMap *map, int32_t x, int32_t y) {
  return map != NULL && hitloom_mask_get(&map->hits, x, y);
}

size_t hitloom_offset_map_spans(const HitloomOffsetMap *map, int32_t y, HitloomSpan *spans,
                                size_t capacity) {
  HitloomArea area = hitloom_offset_map_area(map);
  size_t count = 0;

  if (map == NULL || y < area.y || y >= area.y + area.h)
    return 0;
  for (RunWalk run = {&map->hits, y - area.y}; run_walk_next(&run); count++)
    if (spans != NULL && count < capacity)
      spans[count] = (HitloomSpan){area.x + run.first, run.end - run.first};
  return count;
}
