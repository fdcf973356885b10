/* step.c: testing the pairs whose boxes meet, and telling begin from stay and end. */
#include "../core.h"
#include "radix.h"
#include "world.h"

#include <string.h>

enum {
  STEP_LOOK_AHEAD = 16 /* pairs */
};

/* More than the share of an edge that two roundings to a float can lose. */
#define STEP_FLOAT_ERROR 2.5e-7F

typedef enum {
  STEP_MISS,
  STEP_HIT,
  STEP_HIT_REVERSED /* only the leading edge of the higher slot hits */
} StepOutcome;

/* Merges this step's hits, in order, with the events of the step before. */
typedef struct {
  const HitloomEvent *old, *old_end;
  HitloomEvent *next;
  const bool *changed; /* by slot */
} StepMerge;

/* Whether two boxes that meet do so by more than slack and rounding could explain. */
static bool step_boxes_meet_deeply(const WorldBox *a, const WorldBox *b) {
  float across =
      (a->right < b->right ? a->right : b->right) - (a->left > b->left ? a->left : b->left);
  float down =
      (a->bottom < b->bottom ? a->bottom : b->bottom) - (a->top > b->top ? a->top : b->top);
  float rounding = (fabsf(a->left) + fabsf(a->top) + 4 * WORLD_FINE_REACH) * STEP_FLOAT_ERROR;

  return (across < down ? across : down) > (float)WORLD_SURE_DEPTH + rounding;
}

/* How far the reaches overlap, along the axis where that is least. */
static double step_depth(const WorldPlace *a, const WorldPlace *b) {
  HitloomVec2 apart = vec_sub(b->position, a->position);
  double across = lesser((double)a->reach.right - b->reach.left - apart.x,
                         (double)b->reach.right - a->reach.left + apart.x);
  double down = lesser((double)a->reach.bottom - b->reach.top - apart.y,
                       (double)b->reach.bottom - a->reach.top + apart.y);

  return lesser(across, down);
}

static bool step_is_on_quarters(const HitloomWorld *world, size_t slot) {
  HitloomVec2 position = world_places(world)[slot].position;

  return world_members(world)[slot].on_quarters && world_is_quarters(position.x) &&
         world_is_quarters(position.y);
}

/* Keeps the first failure in `*status`. */
static bool step_collide(const HitloomWorld *world, size_t a, size_t b, HitloomStatus *status) {
  HitloomSprite sprite_a = world_sprite(world, a);
  HitloomSprite sprite_b = world_sprite(world, b);
  HitloomVerdict verdict = {.hit = false};

  if (*status == HITLOOM_OK)
    *status = hitloom_collide(&sprite_a, &sprite_b, &world->rules, &verdict, NULL, 0);
  return verdict.hit;
}

static StepOutcome step_judge(const HitloomWorld *world, size_t a, size_t b,
                              HitloomStatus *status) {
  const WorldMember *members = world_members(world);
  uint32_t a_seeks = members[a].mask & members[b].layers;
  uint32_t b_seeks = members[b].mask & members[a].layers;

  if ((a_seeks | b_seeks) == 0)
    return STEP_MISS;
  if (members[a].fills_reach && members[b].fills_reach) {
    if (step_boxes_meet_deeply(&world_boxes(world)[a], &world_boxes(world)[b]))
      return STEP_HIT;

    double depth = step_depth(&world_places(world)[a], &world_places(world)[b]);

    if (depth > WORLD_SURE_DEPTH)
      return STEP_HIT;
    /* So little depth is the slack alone: on quarter pixels, the two stand edge to edge. */
    if (step_is_on_quarters(world, a) && step_is_on_quarters(world, b))
      return world->rules.touching && depth > 0 ? STEP_HIT : STEP_MISS;
  }
  if (world->rules.test != HITLOOM_TEST_LEADING_EDGE)
    return step_collide(world, a, b, status) ? STEP_HIT : STEP_MISS;
  if (a_seeks != 0 && step_collide(world, a, b, status))
    return STEP_HIT;
  return b_seeks != 0 && step_collide(world, b, a, status) ? STEP_HIT_REVERSED : STEP_MISS;
}

static uint64_t step_rank(const HitloomEvent *event) {
  return slots_pair(world_slot(event->a), world_slot(event->b), STRIP_SLOT_BITS);
}

/* The next old contact was not found again: it ends if either sprite changed, and otherwise was
 * not tested and stays. One that had ended is dropped. */
static inline void step_pass_old(StepMerge *merge) {
  const HitloomEvent *old = merge->old++;
  bool ends = merge->changed[world_slot(old->a)] + merge->changed[world_slot(old->b)] > 0;

  *merge->next = *old;
  merge->next->phase = ends ? HITLOOM_PHASE_END : HITLOOM_PHASE_STAY;
  merge->next += old->phase != HITLOOM_PHASE_END;
}

static bool step_is_between(const HitloomEvent *event, HitloomHandle a, HitloomHandle b) {
  return event->a == a && event->b == b;
}

/* Passes the old contacts that come before this one. Returns whether the next is the same. */
static bool step_catch_up(StepMerge *merge, const HitloomEvent *event) {
  uint64_t rank = step_rank(event);

  while (merge->old < merge->old_end && step_rank(merge->old) <= rank) {
    if (step_is_between(merge->old, event->a, event->b) ||
        step_is_between(merge->old, event->b, event->a))
      return true;
    step_pass_old(merge);
  }
  return false;
}

/* Most contacts are the very next of the old ones. */
static void step_add_hit(StepMerge *merge, HitloomEvent event) {
  if ((merge->old < merge->old_end && step_is_between(merge->old, event.a, event.b)) ||
      step_catch_up(merge, &event)) {
    event.phase = merge->old->phase == HITLOOM_PHASE_END ? HITLOOM_PHASE_BEGIN : HITLOOM_PHASE_STAY;
    merge->old++;
  }
  *merge->next++ = event;
}

/* The higher slots come in no order, so each would otherwise be a wait for memory. */
#ifdef __GNUC__
__attribute__((always_inline))
#endif
static inline void
step_prefetch(const HitloomWorld *world, uint64_t pair, unsigned slot_bits) {
#ifdef __GNUC__
  size_t slot = (size_t)(pair & (((uint64_t)1 << slot_bits) - 1));

  __builtin_prefetch(&world_members(world)[slot]);
  __builtin_prefetch(&world_boxes(world)[slot]);
  __builtin_prefetch(&world_handles(world)[slot]);
#else
  (void)world, (void)pair, (void)slot_bits;
#endif
}

/* Fills `spare_events` from sorted pairs. */
static HitloomStatus step_list_events(HitloomWorld *world, const uint64_t *pairs, size_t count,
                                      unsigned slot_bits) {
  size_t old_count = world->events.length / sizeof(HitloomEvent);
  const HitloomEvent *old = hitloom_room(&world->events, 0, sizeof *old);
  HitloomEvent *events = hitloom_scratch(&world->spare_events, old_count + count, sizeof *events);
  const HitloomHandle *handles = world_handles(world);
  const WorldMember *members = world_members(world);
  HitloomStatus status = HITLOOM_OK;

  if (old == NULL || events == NULL)
    return HITLOOM_ERROR_MEMORY;

  StepMerge merge = {old - old_count, old, events, world_changed(world)};

  for (size_t i = 0; i < count; i++) {
    size_t lower = (size_t)(pairs[i] >> slot_bits);
    size_t higher = (size_t)(pairs[i] - ((uint64_t)lower << slot_bits));
    StepOutcome outcome =
        i > 0 && pairs[i] == pairs[i - 1] ? STEP_MISS : step_judge(world, lower, higher, &status);
    size_t a = outcome == STEP_HIT ? lower : higher;
    size_t b = outcome == STEP_HIT ? higher : lower;

    if (i + STEP_LOOK_AHEAD < count)
      step_prefetch(world, pairs[i + STEP_LOOK_AHEAD], slot_bits);
    if (outcome != STEP_MISS)
      step_add_hit(&merge, (HitloomEvent){handles[a], handles[b], members[a].user, members[b].user,
                                          HITLOOM_PHASE_BEGIN});
  }
  while (merge.old < merge.old_end)
    step_pass_old(&merge);
  world->spare_events.length = (size_t)(merge.next - events) * sizeof *events;
  return status;
}

static HitloomStatus step_find_events(HitloomWorld *world) {
  unsigned slot_bits = radix_bit_length(world->slot_count);

  if (!hitloom_world_find_candidates(world, slot_bits))
    return HITLOOM_ERROR_MEMORY;

  size_t count = world->pairs.length / sizeof(uint64_t);
  uint64_t *spare = count < UINT32_MAX ? hitloom_room(&world->pairs, count, sizeof *spare) : NULL;

  if (spare == NULL)
    return HITLOOM_ERROR_MEMORY;
  return step_list_events(world, hitloom_radix_sort(spare - count, spare, count, 0, 2 * slot_bits),
                          count, slot_bits);
}

HitloomStatus hitloom_world_step(HitloomWorld *world, const HitloomEvent **events, size_t *count) {
  if (events != NULL)
    *events = NULL;
  if (count != NULL)
    *count = 0;
  if (world == NULL || events == NULL || count == NULL)
    return HITLOOM_ERROR_INVALID;

  HitloomStatus status = step_find_events(world);

  if (status != HITLOOM_OK)
    return status;
  if (!world->has_strips && world->slot_count > 0) {
    memset(world_changed(world), 0, world->changed.length);
    world->change_count = 0;
    world->all_changed = false;
    world->has_strips = true;
  }

  Buffer fresh = world->spare_events;

  world->spare_events = world->events;
  world->events = fresh;
  *events = (const void *)fresh.bytes;
  *count = fresh.length / sizeof **events;
  return HITLOOM_OK;
}
