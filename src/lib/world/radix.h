/* radix.h: sorting words by a field of their bits. */
#ifndef HITLOOM_WORLD_RADIX_H
#define HITLOOM_WORLD_RADIX_H

#include "../hitloom.h"

/* How many bits it takes to write `value`. */
static inline unsigned radix_bit_length(uint64_t value) {
  unsigned bits = 0;

  for (; value > 0; value >>= 1)
    bits++;
  return bits;
}

/* Sorts stably by `bits` bits from bit `lowest` up; all above them are clear. `count` is below
 * 2^32, and `spare` has room for as many. Returns whichever of the two holds the result. */
uint64_t *hitloom_radix_sort(uint64_t *words, uint64_t *spare, size_t count, unsigned lowest,
                             unsigned bits);

#endif
