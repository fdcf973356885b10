/* mask.h: solid pixels as stripes of bits, and their spelling in a file. */
#ifndef HITLOOM_MASK_H
#define HITLOOM_MASK_H

#include "alloc.h"

enum {
  MASK_TINY_SIDE = 16,
  CHAIN_LANES = 16,    /* runs in a vector */
  MASK_SPARE_WORDS = 4 /* after the last stripe, so that a vector may run past it */
};

typedef struct MaskKernels MaskKernels;
typedef struct MaskChains MaskChains;

/* A run in each row, from `first` up to but not including `end`. CHAIN_LANES more can be read. */
typedef struct {
  const int16_t *first, *end;
} MaskRuns;

enum {
  MASK_SLANTS = 16,
  MASK_SLANT_SIDE = 2048 /* up to which slants, and their sums, fit in 16 bits */
};

/* Directions between the axes. The steps of each add up to 5 at most. */
static const int16_t SLANT_X[MASK_SLANTS] = {1,  1,  2,  1,  3,  2,  4,  1,
                                             -1, -1, -2, -1, -3, -2, -4, -1};
static const int16_t SLANT_Y[MASK_SLANTS] = {4, 2, 3, 1, 2, 1, 1, 3, 4, 2, 3, 1, 2, 1, 1, 3};

/* How far the solid pixels reach each way along each slant: a convex outline around them. */
typedef struct {
  int16_t least[MASK_SLANTS], most[MASK_SLANTS];
} MaskSlants;

static inline int16_t slant_reach(int slant, int32_t x, int32_t y) {
  return (int16_t)(SLANT_X[slant] * (int16_t)x + SLANT_Y[slant] * (int16_t)y);
}

/* Columns and rows count from the corner of the bounds. */
struct HitloomMask {
  HitloomArea bounds;
  const MaskKernels *kernels; /* the best that this processor has */
  /* Stripes 64 columns wide, each a word a row. The lowest bit is leftmost; padding is clear. */
  uint64_t *words;
  uint16_t *tiny;           /* in a small mask, its rows again, with 16 clear ones either side */
  MaskRuns hull;            /* in a mask of several stripes, all that each row spans */
  const MaskSlants *slants; /* with a hull, unless a side is too long */
  MaskChains *chains;       /* in a large, smooth mask, its runs */
  void (*release)(void *user, void *block); /* NULL: free() */
  void *user;
};

/* What makes a pixel solid. */
typedef struct {
  int32_t alpha;
  bool has_color_key;
  uint32_t color_key;
} Solidity;

/* Whether these could be the solid bounds of a frame. */
bool hitloom_bounds_are_valid(HitloomArea bounds);

/* The size of a mask with these bounds. Its chains may add about a fifth. */
size_t hitloom_mask_bytes(HitloomArea bounds);

/* An all-clear mask, or NULL when out of memory. Fill its words, then finish or copy it. */
HitloomMask *hitloom_mask_allocate(const HitloomOptions *options, HitloomArea bounds);

/* Readies a mask for queries and returns it. Out of memory, frees it and returns NULL. Accepts
 * NULL. */
HitloomMask *hitloom_mask_finish(const HitloomOptions *options, HitloomMask *mask);

/* `cut` is resolved. NULL when out of memory. */
HitloomMask *hitloom_mask_from_pixels(const HitloomOptions *options, const HitloomPixels *image,
                                      const HitloomCut *cut, Solidity solidity);

static inline int32_t mask_stripe_count(const HitloomMask *mask) {
  return (int32_t)(((uint32_t)mask->bounds.w + 63) / 64);
}

static inline uint64_t *mask_stripe(const HitloomMask *mask, size_t stripe) {
  return mask->words + stripe * (size_t)mask->bounds.h;
}

/* `column` and `row` lie inside the bounds. */
static inline bool mask_bit(const HitloomMask *mask, size_t column, size_t row) {
  return mask_stripe(mask, column / 64)[row] >> column % 64 & 1;
}

/* Sets columns `first` up to but not including `end`, which is greater. */
static inline void mask_fill(HitloomMask *mask, size_t row, size_t first, size_t end) {
  size_t height = (size_t)mask->bounds.h;
  uint64_t *word = mask_stripe(mask, first / 64) + row;
  uint64_t bits = UINT64_MAX << first % 64;

  for (size_t more = (end - 1) / 64 - first / 64; more > 0; more--, word += height) {
    *word |= bits;
    bits = UINT64_MAX;
  }
  *word |= bits & UINT64_MAX >> (63 - (end - 1) % 64);
}

/* Any 64 columns, from some row down: `low >> right | high << left`, where a shift of 64 or more
 * gives nothing, as it does in a vector. */
typedef struct {
  const uint64_t *low, *high;
  uint32_t right, left;
} MaskWindow;

/* `column` is above -64 and below the width. */
static inline MaskWindow mask_window(const HitloomMask *mask, int32_t column, int32_t row) {
  uint32_t next = (uint32_t)(column + 64) / 64;
  uint32_t shift = (uint32_t)column % 64;
  uint32_t no_low = column < 0;
  uint32_t no_high = next >= (uint32_t)mask_stripe_count(mask);

  return (MaskWindow){mask_stripe(mask, next - 1 + no_low) + row,
                      mask_stripe(mask, next - no_high) + row, shift | no_low << 6,
                      (64 - shift) | no_high << 6};
}

static inline uint64_t window_word(MaskWindow window, ptrdiff_t row) {
  return (window.right < 64 ? window.low[row] >> window.right : 0) |
         (window.left < 64 ? window.high[row] << window.left : 0);
}

static inline uint64_t bits_reversed(uint64_t bits) {
  bits = (bits & 0x5555555555555555U) << 1 | (bits >> 1 & 0x5555555555555555U);
  bits = (bits & 0x3333333333333333U) << 2 | (bits >> 2 & 0x3333333333333333U);
  bits = (bits & 0x0F0F0F0F0F0F0F0FU) << 4 | (bits >> 4 & 0x0F0F0F0F0F0F0F0FU);
  bits = (bits & 0x00FF00FF00FF00FFU) << 8 | (bits >> 8 & 0x00FF00FF00FF00FFU);
  bits = (bits & 0x0000FFFF0000FFFFU) << 16 | (bits >> 16 & 0x0000FFFF0000FFFFU);
  return bits << 32 | bits >> 32;
}

static inline uint64_t bits_count(uint64_t bits) {
  bits -= bits >> 1 & 0x5555555555555555U;
  bits = (bits & 0x3333333333333333U) + (bits >> 2 & 0x3333333333333333U);
  return ((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0FU) * 0x0101010101010101U >> 56;
}

/* The place of the lowest set bit; there is one. */
static inline int32_t bits_lowest(uint64_t bits) {
#ifdef __GNUC__
  return __builtin_ctzll(bits);
#else
  return (int32_t)bits_count(~bits & (bits - 1));
#endif
}

static inline int32_t bits_highest(uint64_t bits) {
#ifdef __GNUC__
  return 63 - __builtin_clzll(bits);
#else
  return 63 - bits_lowest(bits_reversed(bits));
#endif
}

/* Appends the mask's runs, as docs/file-format.md lays them out. */
void hitloom_mask_encode(const HitloomMask *mask, Buffer *out);

/* Fills an all-clear mask. False when the runs do not fill its bounds, tightly and exactly. */
bool hitloom_mask_decode(HitloomMask *mask, const char *text);

#endif
