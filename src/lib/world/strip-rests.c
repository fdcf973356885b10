/* strip-rests.c: finding boxes among those that have not changed since their strips were built. */
#include "../core.h"
#include "strips.h"

enum {
  REST_BATCH = 128
};

/* A changed box, and where to look for it in one strip. */
typedef struct {
  WorldBox box;
  uint32_t label; /* its slot, and perhaps STRIP_BEGINS_HERE */
  uint32_t start;
} RestProbe;

/* A strip has as many stretches as entries, and one for all beyond. Counts as entries do. */
static inline size_t rests_stretch(const StripLayout *layout, StripRange range, float x) {
  double share = lesser(greater((x - layout->left) * layout->per_width, 0), 1);

  return range.begin + (uint32_t)(share * (range.end - range.begin));
}

static void rests_find_starts(const StripLayout *layout, StripRange range, const WorldBox *rests,
                              uint32_t *starts) {
  size_t stretch = range.begin;

  for (uint32_t i = range.begin; i < range.end; i++)
    for (size_t last = rests_stretch(layout, range, rests[i].right); stretch <= last; stretch++)
      starts[stretch] = i;
  for (; stretch <= range.end; stretch++)
    starts[stretch] = range.end;
}

/* Drops the slots that have changed, and fills `rests` and `starts`. */
static bool rests_settle(Strips *strips, const WorldBox *boxes, const bool *changed) {
  StripRange *ranges = (void *)strips->ranges.bytes;
  uint32_t *entries = (void *)strips->entries.bytes;
  size_t count = strips->entries.capacity / sizeof *entries;
  WorldBox *rests = hitloom_scratch(&strips->rests, count, sizeof *rests);
  uint32_t *starts = hitloom_scratch(&strips->starts, count, sizeof *starts);

  if (rests == NULL || starts == NULL)
    return false;
  for (StripRange *range = ranges; range <= ranges + strips->layout.wrap; range++) {
    uint32_t end = range->begin;

    for (size_t i = range->begin; i < range->end; i++) {
      size_t slot = entries[i] & STRIP_SLOT_MASK;

      rests[end] = boxes[slot];
      entries[end] = entries[i];
      end += !changed[slot];
    }
    range->end = end;
    rests[end] = WORLD_EMPTY_BOX;
    rests_find_starts(&strips->layout, *range, rests, starts);
  }
  strips->settled = true;
  return true;
}

/* Writes a probe for each strip that a box is in, and returns how many. */
static size_t rests_aim(const Strips *strips, const WorldBox *box, uint32_t slot,
                        RestProbe *probes) {
  const StripRange *ranges = (const void *)strips->ranges.bytes;
  const uint32_t *starts = (const void *)strips->starts.bytes;
  const StripLayout *layout = &strips->layout;
  StripRun run = strips_across(layout, *box);
  size_t count = (size_t)(run.last - run.first) + 1;

  /* The second is written even when it is not kept, which is faster than a branch. */
  for (size_t i = 0; i < (count > 2 ? count : 2); i++) {
    StripRange range = ranges[((size_t)run.first + i) & layout->wrap];

    probes[i] = (RestProbe){*box, i == 0 ? slot | STRIP_BEGINS_HERE : slot,
                            starts[rests_stretch(layout, range, box->left)]};
  }
  return count;
}

/* Writes the probe's slot above each entry that it meets, and returns how many. */
static size_t rests_scan(const Strips *strips, const RestProbe *probe, uint64_t *found) {
  const uint32_t *entries = (const void *)strips->entries.bytes;
  const WorldBox *rests = (const void *)strips->rests.bytes;
  WorldBox box = probe->box;
  float limit = box.right + strips->layout.disorder;
  uint64_t label = (uint64_t)probe->label << 32;
  size_t count = 0;

  for (size_t i = probe->start; rests[i].left <= limit; i++) {
    found[count] = label | entries[i];
    count += boxes_meet(&box, &rests[i]);
  }
  return count;
}

/* Turns what was found into pairs, from the strip where one of the two begins. */
static size_t rests_keep_pairs(uint64_t *found, size_t count, const bool *changed,
                               unsigned slot_bits) {
  size_t kept = 0;

  for (size_t i = 0; i < count; i++) {
    uint32_t label = (uint32_t)(found[i] >> 32);
    uint32_t entry = (uint32_t)found[i];

    found[kept] = slots_pair(label & STRIP_SLOT_MASK, entry & STRIP_SLOT_MASK, slot_bits);
    kept += (label | entry) / STRIP_BEGINS_HERE & !changed[entry & STRIP_SLOT_MASK];
  }
  return kept;
}

static bool rests_follow(const Strips *strips, const RestProbe *probes, size_t count,
                         const bool *changed, unsigned slot_bits, Buffer *pairs) {
  size_t before = pairs->length;

  for (size_t i = 0; i < count; i++) {
    uint64_t *room = hitloom_room(pairs, strips->most, sizeof *room);

    if (room == NULL)
      return false;
    pairs->length += rests_scan(strips, &probes[i], room) * sizeof *room;
  }
  count = (pairs->length - before) / sizeof(uint64_t);
  if (count > 0)
    pairs->length = before + sizeof(uint64_t) * rests_keep_pairs((void *)(pairs->bytes + before),
                                                                 count, changed, slot_bits);
  return true;
}

/* Many probes are aimed before any is followed, so that their waits for memory overlap. */
bool hitloom_strips_pair_changes(Strips *strips, const WorldBox *boxes, StripChanges changes,
                                 unsigned slot_bits, Buffer *pairs) {
  RestProbe *probes = hitloom_scratch(&strips->matches, REST_BATCH + strips->most, sizeof *probes);

  if (probes == NULL || (!strips->settled && !rests_settle(strips, boxes, changes.by_slot)))
    return false;
  for (size_t next = 0; next < changes.count;) {
    size_t count = 0;

    for (; next < changes.count && count < REST_BATCH; next++) {
      uint32_t slot = changes.slots[next];

      if (boxes[slot].left <= boxes[slot].right)
        count += rests_aim(strips, &boxes[slot], slot, probes + count);
    }
    if (!rests_follow(strips, probes, count, changes.by_slot, slot_bits, pairs))
      return false;
  }
  return true;
}
