/* strip-pairs.c: sweeping each strip, and listing the boxes that meet. */
#include "strips.h"

#include <math.h>

static void strip_gather(StripColumns strip, const uint32_t *entries, const WorldBox *boxes) {
  for (size_t i = 0; i < strip.count; i++) {
    WorldBox box = boxes[entries[i] & STRIP_SLOT_MASK];

    strip.left[i] = box.left;
    strip.top[i] = box.top;
    strip.right[i] = box.right;
    strip.bottom[i] = box.bottom;
  }
  for (size_t i = strip.count; i < strip.count + STRIP_PADDING; i++)
    strip.left[i] = strip.top[i] = strip.right[i] = strip.bottom[i] = INFINITY;
}

/* Takes one lane from every match in each round, which needs no branch that is hard to predict.
 * A pair belongs to the strip where one of the two begins. Returns how many it wrote. */
static size_t strip_list_pairs(StripMatch *matches, size_t count, const uint32_t *entries,
                               unsigned slot_bits, uint64_t *pairs) {
  size_t written = 0;

  while (count > 0) {
    size_t kept = 0;

    for (size_t i = 0; i < count; i++) {
      StripMatch match = matches[i];
      uint32_t one = entries[match.one];
      uint32_t other = entries[match.first + strip_lowest_lane(match.lanes)];

      pairs[written] = slots_pair(one & STRIP_SLOT_MASK, other & STRIP_SLOT_MASK, slot_bits);
      written += (one | other) / STRIP_BEGINS_HERE;
      match.lanes &= match.lanes - 1;
      matches[kept] = match;
      kept += match.lanes != 0;
    }
    count = kept;
  }
  return written;
}

bool hitloom_strips_pair(Strips *strips, const WorldBox *boxes, const StripKernel *kernel,
                         unsigned slot_bits, Buffer *pairs) {
  const StripRange *ranges = (const void *)strips->ranges.bytes;
  size_t longest = strips->most + STRIP_PADDING;
  float *edges = hitloom_scratch(&strips->columns, 4 * longest, sizeof *edges);
  StripMatch *matches = hitloom_scratch(&strips->matches, 2 * longest, sizeof *matches);

  if (edges == NULL || matches == NULL)
    return false;
  for (const StripRange *range = ranges; range <= ranges + strips->layout.wrap; range++) {
    if (range->end - range->begin < 2)
      continue;

    const uint32_t *entries = (const uint32_t *)(void *)strips->entries.bytes + range->begin;
    size_t stride = range->end - range->begin + STRIP_PADDING;
    StripColumns strip = {edges,
                          edges + stride,
                          edges + 2 * stride,
                          edges + 3 * stride,
                          range->end - range->begin,
                          strips->layout.disorder};

    strip_gather(strip, entries, boxes);
    for (size_t next = 0; next < strip.count;) {
      size_t count = kernel->sweep(&strip, &next, matches);
      uint64_t *room = hitloom_room(pairs, count * STRIP_LANES, sizeof *room);

      if (room == NULL)
        return false;
      pairs->length += strip_list_pairs(matches, count, entries, slot_bits, room) * sizeof *room;
    }
  }
  return true;
}
