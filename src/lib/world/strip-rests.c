/* strip-rests.c: finding boxes among those that have not changed since their strips were built. */
#include "../core.h"
#include "strips.h"

enum {
  REST_BATCH = 128
};

/* A strip has as many stretches as entries, and one for all beyond. Counts as entries do. */
static inline size_t rests_stretch(const StripLayout *layout, StripRange range, float x) {
  double share = lesser(greater((x - layout->left) * layout->per_width, 0), 1);

  return range.begin + (uint32_t)(share * (range.end - range.begin));
}

static void rests_find_starts(const StripLayout *layout, StripRange range, const float *rights,
                              uint32_t *starts) {
  size_t stretch = range.begin;

  for (uint32_t i = range.begin; i < range.end; i++)
    for (size_t last = rests_stretch(layout, range, rights[i]); stretch <= last; stretch++)
      starts[stretch] = i;
  for (; stretch <= range.end; stretch++)
    starts[stretch] = range.end;
}

static StripColumns rests_columns(const Strips *strips) {
  float *edges = (void *)strips->rests.bytes;
  size_t stride = strips->rest_stride;

  return (StripColumns){
      edges,        edges + stride,         edges + 2 * stride, edges + 3 * stride,
      strips->most, strips->layout.disorder};
}

static void rests_put(const StripColumns *rests, size_t index, WorldBox box) {
  rests->left[index] = box.left;
  rests->top[index] = box.top;
  rests->right[index] = box.right;
  rests->bottom[index] = box.bottom;
}

/* Drops the slots that have changed, and fills `rests` and `starts`. */
static bool rests_settle(Strips *strips, const WorldBox *boxes, const bool *changed) {
  StripRange *ranges = (void *)strips->ranges.bytes;
  uint32_t *entries = (void *)strips->entries.bytes;
  size_t count = strips->entries.capacity / sizeof *entries;
  uint32_t *starts = hitloom_scratch(&strips->starts, count, sizeof *starts);

  strips->rest_stride = count + STRIP_PADDING;
  if (starts == NULL ||
      hitloom_scratch(&strips->rests, 4 * strips->rest_stride, sizeof(float)) == NULL)
    return false;

  StripColumns rests = rests_columns(strips);

  for (StripRange *range = ranges; range <= ranges + strips->layout.wrap; range++) {
    uint32_t end = range->begin;

    for (size_t i = range->begin; i < range->end; i++) {
      size_t slot = entries[i] & STRIP_SLOT_MASK;

      rests_put(&rests, end, boxes[slot]);
      entries[end] = entries[i];
      end += !changed[slot];
    }
    /* The next strip writes over its share of these. */
    for (size_t i = end; i < range->end + STRIP_PADDING; i++)
      rests_put(&rests, i, WORLD_EMPTY_BOX);
    range->end = end;
    rests_find_starts(&strips->layout, *range, rests.right, starts);
  }
  strips->settled = true;
  return true;
}

/* Writes a probe for each strip that a box is in, and returns how many. */
static size_t rests_aim(const Strips *strips, const WorldBox *box, uint32_t slot,
                        StripProbe *probes) {
  const StripRange *ranges = (const void *)strips->ranges.bytes;
  const uint32_t *starts = (const void *)strips->starts.bytes;
  const StripLayout *layout = &strips->layout;
  StripRun run = strips_across(layout, *box);
  size_t count = (size_t)(run.last - run.first) + 1;

  /* The second is written even when it is not kept, which is faster than a branch. */
  for (size_t i = 0; i < (count > 2 ? count : 2); i++) {
    StripRange range = ranges[((size_t)run.first + i) & layout->wrap];

    probes[i] = (StripProbe){*box, i == 0 ? slot | STRIP_BEGINS_HERE : slot,
                             starts[rests_stretch(layout, range, box->left)]};
  }
  return count;
}

/* Takes one lane from every match in each round. A pair belongs to the strip where one of the two
 * begins, and the entry must still be at rest. Returns how many it wrote. */
static size_t rests_list_pairs(StripMatch *matches, size_t count, const uint32_t *entries,
                               const bool *changed, unsigned slot_bits, uint64_t *pairs) {
  size_t written = 0;

  for (size_t kept = 0; count > 0; count = kept, kept = 0)
    for (size_t i = 0; i < count; i++) {
      StripMatch match = matches[i];
      uint32_t entry = entries[match.first + strip_lowest_lane(match.lanes)];
      uint32_t slot = entry & STRIP_SLOT_MASK;

      pairs[written] = slots_pair(match.one & STRIP_SLOT_MASK, slot, slot_bits);
      written += (match.one | entry) / STRIP_BEGINS_HERE & !changed[slot];
      match.lanes &= match.lanes - 1;
      matches[kept] = match;
      kept += match.lanes != 0;
    }
  return written;
}

static bool rests_follow(Strips *strips, StripProbes probes, const bool *changed, StripScan scan,
                         unsigned slot_bits, Buffer *pairs) {
  const uint32_t *entries = (const void *)strips->entries.bytes;
  StripColumns rests = rests_columns(strips);
  StripMatch *matches = hitloom_scratch(&strips->matches, 2 * rests.count + 2, sizeof *matches);

  while (matches != NULL && probes.next < probes.end) {
    size_t count = scan(&rests, &probes, matches);
    uint64_t *room = hitloom_room(pairs, count * STRIP_LANES, sizeof *room);

    if (room == NULL)
      return false;
    pairs->length +=
        rests_list_pairs(matches, count, entries, changed, slot_bits, room) * sizeof *room;
  }
  return matches != NULL;
}

/* Many probes are aimed before any is followed, so that their waits for memory overlap. */
bool hitloom_strips_pair_changes(Strips *strips, const WorldBox *boxes, StripChanges changes,
                                 const StripKernel *kernel, unsigned slot_bits, Buffer *pairs) {
  StripProbe *probes = hitloom_scratch(&strips->columns, REST_BATCH + strips->most, sizeof *probes);

  if (probes == NULL || (!strips->settled && !rests_settle(strips, boxes, changes.by_slot)))
    return false;
  for (size_t next = 0; next < changes.count;) {
    size_t count = 0;

    for (; next < changes.count && count < REST_BATCH; next++) {
      uint32_t slot = changes.slots[next];

      if (boxes[slot].left <= boxes[slot].right)
        count += rests_aim(strips, &boxes[slot], slot, probes + count);
    }
    if (!rests_follow(strips, (StripProbes){probes, probes + count}, changes.by_slot, kernel->scan,
                      slot_bits, pairs))
      return false;
  }
  return true;
}
