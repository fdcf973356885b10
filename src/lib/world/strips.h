/* strips.h: the broad phase. Boxes are sorted on x and dealt into horizontal strips, and each
 * strip is swept from left to right.
 *
 * Strips wrap round, so far-flung boxes share them and the space between costs nothing. Edges
 * are floats. Rounding keeps their order, so boxes that meet as doubles meet as floats. */
#ifndef HITLOOM_WORLD_STRIPS_H
#define HITLOOM_WORLD_STRIPS_H

#include "room.h"

#include <math.h>

/* Edges included. Left is above right when it is empty. */
typedef struct {
  float left, top, right, bottom;
} WorldBox;

#define WORLD_EMPTY_BOX ((WorldBox){INFINITY, INFINITY, -INFINITY, -INFINITY})

static inline bool boxes_meet(const WorldBox *a, const WorldBox *b) {
  return (a->left <= b->right) & (b->left <= a->right) & (a->top <= b->bottom) &
         (b->top <= a->bottom);
}

/* Two slots in one word: the lower, `slot_bits` above the higher. */
static inline uint64_t slots_pair(uint64_t a, uint64_t b, unsigned slot_bits) {
  uint64_t lower = a < b ? a : b;

  return lower << slot_bits | (a ^ b ^ lower);
}

enum {
  STRIP_SLOT_BITS = 24,
  STRIP_SLOT_MASK = (1 << STRIP_SLOT_BITS) - 1,
  STRIP_BEGINS_HERE = 1 << STRIP_SLOT_BITS, /* in an entry: the box's top is in this strip */
  STRIP_LANES = 8,
  STRIP_PADDING = STRIP_LANES + 1
};

/* Entries `begin` up to `end`. */
typedef struct {
  uint32_t begin, end;
} StripRange;

/* Where the strips lie. */
typedef struct {
  double top, per_pixel;  /* the strip of y is (y - top) * per_pixel */
  double left, per_width; /* x is (x - left) * per_width of the way along a strip */
  uint32_t wrap;          /* one less than their number, which is a power of two */
  float disorder;         /* no left edge is this far left of one before it in its strip */
} StripLayout;

typedef struct {
  StripLayout layout;
  size_t most;    /* room is made for so many boxes, so that a steady tick needs no more */
  Buffer ranges;  /* a StripRange for each strip */
  Buffer entries; /* uint32_t: a slot, and perhaps STRIP_BEGINS_HERE */
  Buffer words;   /* for sorting */
  Buffer columns; /* of the strip that is being swept; or probes */
  Buffer matches; /* from the kernel */

  bool settled;  /* so the next two are filled, by entry */
  Buffer rests;  /* four columns of edges, each `rest_stride` floats long */
  Buffer starts; /* uint32_t: for each equal stretch of a strip, the first entry to reach it */
  size_t rest_stride;
} Strips;

/* One strip's edges. STRIP_PADDING boxes that meet nothing follow the last. */
typedef struct {
  float *left, *top, *right, *bottom;
  size_t count;
  float disorder;
} StripColumns;

/* Box `one` meets box `first + n` for each bit n of `lanes`. */
typedef struct {
  uint32_t one, first, lanes;
} StripMatch;

static inline unsigned strip_lowest_lane(uint32_t lanes) {
#ifdef __GNUC__
  return (unsigned)__builtin_ctz(lanes);
#else
  unsigned lane = 0;

  while (!(lanes >> lane & 1))
    lane++;
  return lane;
#endif
}

/* A changed box, and where to look for it in one strip. */
typedef struct {
  WorldBox box;
  uint32_t label; /* its slot, and perhaps STRIP_BEGINS_HERE */
  uint32_t start;
} StripProbe;

typedef struct {
  const StripProbe *next, *end;
} StripProbes;

/* Matches each box from `*next` on with those after it, and advances `*next`. It stops early,
 * between boxes, once it has more than `strip->count` matches; so `matches` needs room for twice
 * that and two. Returns how many it wrote. */
typedef size_t (*StripSweep)(const StripColumns *strip, size_t *next, StripMatch *matches);

/* Matches probes, by their labels, with `rests`: all the strips in a row, each ending in an empty
 * box. It stops early, between probes, once it has more than `rests->count` matches; so it needs
 * the same room. Returns how many it wrote. */
typedef size_t (*StripScan)(const StripColumns *rests, StripProbes *probes, StripMatch *matches);

typedef struct {
  StripSweep sweep;
  StripScan scan;
} StripKernel;

/* The kernels that this processor can run, from the portable one at 0 to the fastest; NULL after
 * that. All find the same pairs. */
const StripKernel *hitloom_strip_kernel(size_t index);

void hitloom_strips_init(Strips *strips, const HitloomOptions *options);
void hitloom_strips_clear(Strips *strips);

/* `boxes` go by slot, and `count` is no more than `most`. False when out of memory. */
bool hitloom_strips_build(Strips *strips, const WorldBox *boxes, size_t count, size_t most);

/* Appends a slots_pair() for each two boxes that meet. They come in no order, and now and then
 * twice. False when out of memory. */
bool hitloom_strips_pair(Strips *strips, const WorldBox *boxes, const StripKernel *kernel,
                         unsigned slot_bits, Buffer *pairs);

/* The slots whose boxes have changed since the strips were built. */
typedef struct {
  const uint32_t *slots;
  size_t count;
  const bool *by_slot;
} StripChanges;

/* As hitloom_strips_pair(), for the pairs of one box that has changed and one that has not. It
 * drops the changed ones from the strips. */
bool hitloom_strips_pair_changes(Strips *strips, const WorldBox *boxes, StripChanges changes,
                                 const StripKernel *kernel, unsigned slot_bits, Buffer *pairs);

/* Before wrapping. `y` is not above the layout's top. */
static inline int64_t strip_of(const StripLayout *layout, double y) {
  return (int64_t)((y - layout->top) * layout->per_pixel);
}

/* How many strips after `first` a box reaches, each counted once. */
static inline uint32_t strips_beyond(const StripLayout *layout, int64_t first, double bottom) {
  int64_t beyond = strip_of(layout, bottom) - first;

  return beyond < layout->wrap ? (uint32_t)beyond : layout->wrap;
}

/* Strips `first` to `last`, before wrapping. */
typedef struct {
  int64_t first, last;
} StripRun;

/* The strips to search for any box that is not empty. */
static inline StripRun strips_across(const StripLayout *layout, WorldBox box) {
  double top = box.top > layout->top ? box.top : layout->top;
  int64_t first = strip_of(layout, top);

  return (StripRun){first,
                    first + strips_beyond(layout, first, box.bottom > top ? box.bottom : top)};
}

#endif
