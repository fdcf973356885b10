/* world.h: what lies behind a HitloomWorld. */
#ifndef HITLOOM_WORLD_PRIVATE_H
#define HITLOOM_WORLD_PRIVATE_H

#include "strips.h"

#include <math.h>

/* Added to the handle in a slot that is free. */
#define WORLD_VACANT ((uint64_t)1 << 63)
#define WORLD_GENERATIONS (((uint64_t)1 << 53) - HITLOOM_MAX_SPRITES)

/* Pixels around a reach: far more than posing loses to rounding. */
#define WORLD_SLACK 0.001
/* Within this many pixels, a float is finer than that. */
#define WORLD_FINE_REACH 4096
/* Two sprites that fill their reaches hit if those overlap by more than this. */
#define WORLD_SURE_DEPTH 0.01

/* Strips are kept while under one sprite in so many has changed. */
#define WORLD_FEW 3

/* What a move needs of a sprite. */
typedef struct {
  HitloomVec2 position;
  WorldBox reach; /* from the position, around all that can hit */
} WorldPlace;

/* What a step needs of it. */
typedef struct {
  uint64_t user;
  uint32_t layers, mask;
  bool fills_reach; /* it is one upright rect, which may meet any other */
  bool on_quarters; /* and its edges are exactly so many quarter pixels from the position */
} WorldMember;

/* The rest of it. */
typedef struct {
  const HitloomFrame *frame; /* NULL in a free slot */
  double scale, angle;
  HitloomFlip flip;
  uint32_t next_free; /* as `first_free` */
} WorldLook;

struct HitloomWorld {
  HitloomOptions options;
  Arena arena; /* holds the rules' pairs */
  HitloomRules rules;
  bool rules_given, rules_from_sheet;

  Buffer handles, places, members, looks, boxes, changed; /* each by slot */
  size_t slot_count, sprite_count;
  uint32_t first_free; /* one more than the slot; 0 for none */

  const StripKernel *kernel;
  Strips strips;
  bool has_strips; /* from a step that succeeded; they hold every sprite that has not changed */
  Buffer changes;  /* the slots that have `changed` since; room for all */
  size_t change_count;
  bool all_changed; /* `changed` is set for every slot that there was, listed or not */
  Strips changed_strips;
  Buffer changed_boxes;

  Buffer pairs;
  Buffer events, spare_events; /* the last step's, and room for the next's */
};

static inline HitloomHandle *world_handles(const HitloomWorld *world) {
  return (void *)world->handles.bytes;
}

static inline WorldPlace *world_places(const HitloomWorld *world) {
  return (void *)world->places.bytes;
}

static inline WorldMember *world_members(const HitloomWorld *world) {
  return (void *)world->members.bytes;
}

static inline WorldLook *world_looks(const HitloomWorld *world) {
  return (void *)world->looks.bytes;
}

static inline WorldBox *world_boxes(const HitloomWorld *world) {
  return (void *)world->boxes.bytes;
}

static inline bool *world_changed(const HitloomWorld *world) {
  return (void *)world->changed.bytes;
}

static inline uint32_t *world_changes(const HitloomWorld *world) {
  return (void *)world->changes.bytes;
}

static inline void world_note_change(HitloomWorld *world, size_t slot) {
  if (!world_changed(world)[slot])
    world_changes(world)[world->change_count++] = (uint32_t)slot;
  world_changed(world)[slot] = true;
}

static inline size_t world_slot(HitloomHandle handle) {
  return handle % HITLOOM_MAX_SPRITES;
}

static inline bool world_has(const HitloomWorld *world, HitloomHandle handle) {
  return (handle & ~WORLD_GENERATIONS) < world->slot_count &&
         world_handles(world)[world_slot(handle)] == handle;
}

static inline HitloomSprite world_sprite(const HitloomWorld *world, size_t slot) {
  HitloomVec2 position = world_places(world)[slot].position;
  const WorldLook *look = &world_looks(world)[slot];

  return (HitloomSprite){look->frame,
                         {position.x, position.y, look->scale, look->angle, look->flip}};
}

/* `value` is within ±1e15. */
static inline bool world_is_quarters(double value) {
  return (double)(int64_t)(4 * value) == 4 * value;
}

static inline WorldBox world_box_at(WorldBox reach, HitloomVec2 position) {
  return (WorldBox){(float)(position.x + reach.left), (float)(position.y + reach.top),
                    (float)(position.x + reach.right), (float)(position.y + reach.bottom)};
}

/* Whether the box around the solid pixels stands for a sprite, and not its shapes. */
static inline bool world_goes_by_bounds(const HitloomWorld *world) {
  return world->rules.test == HITLOOM_TEST_BOUNDS || world->rules.test == HITLOOM_TEST_PIXELS;
}

/* Checks that `frame` can be tested, and takes its sheet's rules if the world has none. */
HitloomStatus hitloom_world_admit(HitloomWorld *world, const HitloomFrame *frame);

/* Works out a slot's reach and box, from its frame and valid pose. */
void hitloom_world_fit(HitloomWorld *world, size_t slot);

/* Fills `pairs` with those whose boxes meet, at least where one has changed. When it builds the
 * strips anew, it clears `has_strips`. False when out of memory. */
bool hitloom_world_find_candidates(HitloomWorld *world, unsigned slot_bits);

#endif
