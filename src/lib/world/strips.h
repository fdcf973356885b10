/* strips.h: the broad phase. Boxes are sorted on x and dealt into horizontal strips, afresh for
 * each step, and each strip is swept from left to right.
 *
 * Strips wrap round, so far-flung boxes share them and the space between costs nothing. Edges
 * are floats. Rounding keeps their order, so boxes that meet as doubles meet as floats. */
#ifndef HITLOOM_WORLD_STRIPS_H
#define HITLOOM_WORLD_STRIPS_H

#include "../alloc.h"

/* Edges included. Left is above right when it is empty. */
typedef struct {
  float left, top, right, bottom;
} WorldBox;

enum {
  STRIP_SLOT_BITS = 24,
  STRIP_SLOT_MASK = (1 << STRIP_SLOT_BITS) - 1,
  STRIP_BEGINS_HERE = 1 << STRIP_SLOT_BITS, /* in an entry: the box's top is in this strip */
  STRIP_LANES = 8
};

/* Entries `begin` up to `end`. */
typedef struct {
  uint32_t begin, end;
} StripRange;

/* Where the strips lie. */
typedef struct {
  double top, per_pixel; /* the strip of y is (y - top) * per_pixel */
  uint32_t wrap;         /* one less than their number, which is a power of two */
  float disorder;        /* no left edge is this far left of one before it in its strip */
} StripLayout;

typedef struct {
  StripLayout layout;
  Buffer ranges;  /* a StripRange for each strip */
  Buffer entries; /* uint32_t: a slot, and perhaps STRIP_BEGINS_HERE */
  Buffer words;   /* for sorting */
  Buffer columns; /* of the strip that is being swept */
  Buffer matches; /* from the kernel */
} Strips;

/* One strip's edges. STRIP_LANES boxes that meet nothing follow the last. */
typedef struct {
  float *left, *top, *right, *bottom;
  size_t count;
  float disorder;
} StripColumns;

/* Box `one` meets box `first + n` for each bit n of `lanes`. */
typedef struct {
  uint32_t one, first, lanes;
} StripMatch;

/* Matches each box from `*next` on with those after it, and advances `*next`. It stops early,
 * between boxes, once it has more than `strip->count` matches; so `matches` needs room for twice
 * that and two. Returns how many it wrote. */
typedef size_t (*StripKernel)(const StripColumns *strip, size_t *next, StripMatch *matches);

/* The kernels that this processor can run, from the portable one at 0 to the fastest; NULL after
 * that. All find the same pairs. */
StripKernel hitloom_strip_kernel(size_t index);

/* Room for `count` items, whose old values are lost. NULL when out of memory. */
void *hitloom_scratch(Buffer *buffer, size_t count, size_t size);

/* Room for `count` more items, after `length`. NULL when out of memory, which does not stick. */
void *hitloom_room(Buffer *buffer, size_t count, size_t size);

void hitloom_strips_init(Strips *strips, const HitloomOptions *options);
void hitloom_strips_clear(Strips *strips);

/* `boxes` go by slot. False when out of memory. */
bool hitloom_strips_build(Strips *strips, const WorldBox *boxes, size_t count);

/* Appends a uint64_t for each two boxes that meet: the lower slot, `slot_bits` above the higher.
 * They come in no order, and now and then twice. False when out of memory. */
bool hitloom_strips_pair(Strips *strips, const WorldBox *boxes, StripKernel kernel,
                         unsigned slot_bits, Buffer *pairs);

/* Before wrapping. `y` is not above the layout's top. */
static inline int64_t strip_of(const StripLayout *layout, double y) {
  return (int64_t)((y - layout->top) * layout->per_pixel);
}

/* How many strips after `first` a box reaches, each counted once. */
static inline uint32_t strips_beyond(const StripLayout *layout, int64_t first, double bottom) {
  int64_t beyond = strip_of(layout, bottom) - first;

  return beyond < layout->wrap ? (uint32_t)beyond : layout->wrap;
}

#endif
