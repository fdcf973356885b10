/* mask-text.c: a mask as run lengths, clear and solid by turns, in reading order. Each length
 * is written five bits a letter, lowest first; a letter from the second half of the alphabet
 * says that more follow. */
#include "mask.h"

#include <string.h>

static const char RUN_LETTERS[] =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

enum {
  RUN_BITS = 5,
  RUN_CONTINUES = 1 << RUN_BITS,
  RUN_MAX_SHIFT = 25 /* enough for 16,384 squared */
};

static void write_run(Buffer *out, size_t length) {
  for (; length >= RUN_CONTINUES; length >>= RUN_BITS)
    hitloom_buffer_add(out, &RUN_LETTERS[RUN_CONTINUES + length % RUN_CONTINUES], 1);
  hitloom_buffer_add(out, &RUN_LETTERS[length], 1);
}

void hitloom_mask_encode(const HitloomMask *mask, Buffer *out) {
  bool solid = false;
  size_t length = 0;

  for (size_t row = 0; row < (size_t)mask->bounds.h; row++)
    for (size_t column = 0; column < (size_t)mask->bounds.w; column++, length++)
      if (mask_bit(mask, column, row) != solid) {
        write_run(out, length);
        solid = !solid;
        length = 0;
      }
  if (length > 0)
    write_run(out, length);
}

/* Returns the text after one run, or NULL. */
static const char *read_run(const char *text, size_t *length) {
  *length = 0;
  for (int shift = 0; shift <= RUN_MAX_SHIFT; shift += RUN_BITS) {
    const char *letter = memchr(RUN_LETTERS, *text++, sizeof RUN_LETTERS - 1);

    if (letter == NULL)
      return NULL;
    *length |= (size_t)((letter - RUN_LETTERS) % RUN_CONTINUES) << shift;
    if (letter - RUN_LETTERS < RUN_CONTINUES)
      return text;
  }
  return NULL;
}

/* Sets `length` pixels from number `start` on. */
static void fill_run(HitloomMask *mask, size_t start, size_t length) {
  size_t width = (size_t)mask->bounds.w;

  while (length > 0) {
    size_t column = start % width;
    size_t count = length < width - column ? length : width - column;

    mask_fill(mask, start / width, column, column + count);
    start += count;
    length -= count;
  }
}

static bool reaches_every_side(const HitloomMask *mask) {
  size_t width = (size_t)mask->bounds.w;
  size_t height = (size_t)mask->bounds.h;
  unsigned sides = 0;

  for (size_t column = 0; column < width; column++)
    sides |= (mask_bit(mask, column, 0) ? 1U : 0) | (mask_bit(mask, column, height - 1) ? 2U : 0);
  for (size_t row = 0; row < height; row++)
    sides |= (mask_bit(mask, 0, row) ? 4U : 0) | (mask_bit(mask, width - 1, row) ? 8U : 0);
  return sides == 15;
}

bool hitloom_mask_decode(HitloomMask *mask, const char *text) {
  size_t total = (size_t)mask->bounds.w * (size_t)mask->bounds.h;
  size_t filled = 0;

  for (bool solid = false; *text != '\0'; solid = !solid) {
    size_t length = 0;

    text = read_run(text, &length);
    if (text == NULL || length > total - filled)
      return false;
    if (solid)
      fill_run(mask, filled, length);
    filled += length;
  }
  return filled == total && (total == 0 || reaches_every_side(mask));
}
