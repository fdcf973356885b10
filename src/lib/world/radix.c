#include "radix.h"

#include <string.h>

enum {
  RADIX_NARROWEST_DIGIT = 4,
  RADIX_WIDEST_DIGIT = 12
};

/* Turns each digit's count into where its words begin. */
static void radix_open(uint32_t *starts, size_t last) {
  uint32_t total = 0;

  for (size_t digit = 0; digit <= last; digit++) {
    uint32_t size = starts[digit];

    starts[digit] = total;
    total += size;
  }
}

/* Two words at a time, so that neither waits for the other's bucket. */
static void radix_pass(const uint64_t *from, uint64_t *to, size_t count, unsigned shift,
                       unsigned width) {
  uint32_t starts[1 << RADIX_WIDEST_DIGIT];
  size_t last = ((size_t)1 << width) - 1;
  size_t i = 0;

  memset(starts, 0, (last + 1) * sizeof *starts);
  for (; i + 1 < count; i += 2) {
    starts[from[i] >> shift & last]++;
    starts[from[i + 1] >> shift & last]++;
  }
  if (i < count)
    starts[from[i] >> shift & last]++;
  radix_open(starts, last);
  for (i = 0; i + 1 < count; i += 2) {
    uint64_t one = from[i];
    uint64_t other = from[i + 1];
    uint32_t one_at = starts[one >> shift & last]++;
    uint32_t other_at = starts[other >> shift & last]++;

    to[one_at] = one;
    to[other_at] = other;
  }
  if (i < count)
    to[starts[from[i] >> shift & last]] = from[i];
}

uint64_t *hitloom_radix_sort(uint64_t *words, uint64_t *spare, size_t count, unsigned lowest,
                             unsigned bits) {
  /* Buckets that far outnumber the words would cost more than another pass. */
  unsigned widest = radix_bit_length(count) + 1;

  widest = widest < RADIX_NARROWEST_DIGIT ? RADIX_NARROWEST_DIGIT : widest;
  widest = widest > RADIX_WIDEST_DIGIT ? RADIX_WIDEST_DIGIT : widest;
  for (unsigned passes = (bits + widest - 1) / widest; passes > 0 && count > 1; passes--) {
    unsigned width = (bits + passes - 1) / passes;
    uint64_t *sorted = spare;

    radix_pass(words, sorted, count, lowest, width);
    spare = words;
    words = sorted;
    lowest += width;
    bits -= width;
  }
  return words;
}
