/* candidates.c: the pairs that a step must test. While few sprites change, the strips are kept,
 * and only those few are sorted, and looked up in them. */
#include "world.h"

/* The pairs of changed sprites with each other. They are the first in the list. */
static bool candidates_among_changed(HitloomWorld *world, unsigned slot_bits) {
  const uint32_t *slots = world_changes(world);
  size_t most = world->slot_count / WORLD_FEW;
  WorldBox *boxes = hitloom_scratch(&world->changed_boxes, most, sizeof *boxes);

  if (boxes == NULL)
    return false;
  for (size_t i = 0; i < world->change_count; i++)
    boxes[i] = world_boxes(world)[slots[i]];
  if (!hitloom_strips_build(&world->changed_strips, boxes, world->change_count, most) ||
      !hitloom_strips_pair(&world->changed_strips, boxes, world->kernel, STRIP_SLOT_BITS,
                           &world->pairs))
    return false;

  uint64_t *pairs = (void *)world->pairs.bytes;

  for (size_t i = 0; i < world->pairs.length / sizeof *pairs; i++)
    pairs[i] = slots_pair(slots[pairs[i] >> STRIP_SLOT_BITS], slots[pairs[i] & STRIP_SLOT_MASK],
                          slot_bits);
  return true;
}

bool hitloom_world_find_candidates(HitloomWorld *world, unsigned slot_bits) {
  const WorldBox *boxes = world_boxes(world);
  StripChanges changes = {world_changes(world), world->change_count, world_changed(world)};

  world->pairs.length = 0;
  if (world->has_strips && world->change_count * WORLD_FEW < world->slot_count)
    return candidates_among_changed(world, slot_bits) &&
           hitloom_strips_pair_changes(&world->strips, boxes, changes, world->kernel, slot_bits,
                                       &world->pairs);
  world->has_strips = false;
  return hitloom_strips_build(&world->strips, boxes, world->slot_count, world->slot_count) &&
         hitloom_strips_pair(&world->strips, boxes, world->kernel, slot_bits, &world->pairs);
}
