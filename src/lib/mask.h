/* mask.h: solid pixels as rows of bits, and their spelling in a file. */
#ifndef HITLOOM_MASK_H
#define HITLOOM_MASK_H

#include "alloc.h"

struct HitloomMask {
  void (*release)(void *user, void *block); /* NULL: free() */
  void *user;
  HitloomArea bounds;
  size_t row_words;
  uint64_t words[]; /* rows of `bounds` only; the lowest bit is leftmost, and padding is clear */
};

/* What makes a pixel solid. */
typedef struct {
  int32_t alpha;
  bool has_color_key;
  uint32_t color_key;
} Solidity;

/* Whether these could be the solid bounds of a frame. */
bool hitloom_bounds_are_valid(HitloomArea bounds);

/* The size of a mask with these bounds. */
size_t hitloom_mask_bytes(HitloomArea bounds);

/* An all-clear mask, or NULL when out of memory. */
HitloomMask *hitloom_mask_allocate(const HitloomOptions *options, HitloomArea bounds);

/* `cut` is resolved. NULL when out of memory. */
HitloomMask *hitloom_mask_from_pixels(const HitloomOptions *options, const HitloomPixels *image,
                                      const HitloomCut *cut, Solidity solidity);

/* `column` and `row` count from the corner of the bounds, and lie inside them. */
static inline bool mask_bit(const HitloomMask *mask, size_t column, size_t row) {
  return mask->words[row * mask->row_words + column / 64] >> column % 64 & 1;
}

static inline void mask_set_bit(HitloomMask *mask, size_t column, size_t row) {
  mask->words[row * mask->row_words + column / 64] |= (uint64_t)1 << column % 64;
}

/* Appends the mask's runs, as docs/file-format.md lays them out. */
void hitloom_mask_encode(const HitloomMask *mask, Buffer *out);

/* Fills an all-clear mask. False when the runs do not fill its bounds, tightly and exactly. */
bool hitloom_mask_decode(HitloomMask *mask, const char *text);

#endif
