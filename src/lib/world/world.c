/* world.c: making a world, and settling its rules. */
#include "world.h"

#include "../rules.h"
#include "../sheet.h"

#include <string.h>

/* A NULL kind stays so, and meets nothing. */
static bool world_keep_kind(Arena *arena, const char *kind, const char **kept) {
  *kept = kind != NULL ? hitloom_arena_copy_text(arena, kind, strlen(kind)) : NULL;
  return kind == NULL || *kept != NULL;
}

static HitloomStatus world_keep_rules(HitloomWorld *world, HitloomRules rules) {
  if (rules.pairs != NULL) {
    HitloomKindPair *pairs =
        hitloom_arena_allocate(&world->arena, (rules.pair_count + 1) * sizeof *pairs);

    if (pairs == NULL)
      return HITLOOM_ERROR_MEMORY;
    for (size_t i = 0; i < rules.pair_count; i++)
      if (!world_keep_kind(&world->arena, rules.pairs[i].a, &pairs[i].a) ||
          !world_keep_kind(&world->arena, rules.pairs[i].b, &pairs[i].b))
        return HITLOOM_ERROR_MEMORY;
    rules.pairs = pairs;
  }
  rules.unknown = NULL;
  world->rules = rules;
  return HITLOOM_OK;
}

static bool world_can_test(HitloomTest test, const HitloomFrame *frame) {
  return test_needs_masks(test) ? frame->desc.mask != NULL
                                : test != HITLOOM_TEST_BOUNDS || frame->desc.has_bounds;
}

static HitloomStatus world_take_sheet_rules(HitloomWorld *world, const HitloomRules *rules) {
  const WorldLook *looks = world_looks(world);

  for (size_t slot = 0; slot < world->slot_count; slot++)
    if (looks[slot].frame != NULL && !world_can_test(rules->test, looks[slot].frame))
      return HITLOOM_ERROR_NO_PIXELS;

  HitloomStatus status = world_keep_rules(world, *rules);

  if (status != HITLOOM_OK)
    return status;
  world->rules_from_sheet = true;
  for (size_t slot = 0; slot < world->slot_count; slot++)
    if (looks[slot].frame != NULL)
      hitloom_world_fit(world, slot);
  return HITLOOM_OK;
}

HitloomStatus hitloom_world_admit(HitloomWorld *world, const HitloomFrame *frame) {
  const HitloomRules *ours = &world->rules;
  const HitloomRules *stated = world->rules_given ? NULL : frame->sheet->desc.rules;

  if (stated != NULL && world->rules_from_sheet &&
      (stated->test != ours->test || stated->touching != ours->touching ||
       !hitloom_rules_same_pairs(stated, ours)))
    return HITLOOM_ERROR_RULES_DIFFER;
  if (!world_can_test(stated != NULL ? stated->test : ours->test, frame))
    return HITLOOM_ERROR_NO_PIXELS;
  return stated != NULL && !world->rules_from_sheet ? world_take_sheet_rules(world, stated)
                                                    : HITLOOM_OK;
}

static void world_init(HitloomWorld *world, const HitloomOptions *options) {
  Buffer empty = {.options = &world->options};

  world->options = *options;
  world->arena.options = &world->options;
  world->handles = world->places = world->members = world->looks = world->boxes = empty;
  world->changed = world->changes = world->changed_boxes = empty;
  hitloom_strips_init(&world->changed_strips, &world->options);
  world->pairs = world->events = world->spare_events = empty;
  hitloom_strips_init(&world->strips, &world->options);
  for (size_t i = 0; hitloom_strip_kernel(i) != NULL; i++)
    world->kernel = hitloom_strip_kernel(i);
}

HitloomStatus hitloom_world_new(const HitloomRules *rules, const HitloomOptions *options,
                                HitloomWorld **world) {
  HitloomRules our_rules = {.struct_size = sizeof our_rules};
  HitloomOptions our_options;

  if (world == NULL)
    return HITLOOM_ERROR_INVALID;
  *world = NULL;
  if (!hitloom_adopt_options(&our_options, options) ||
      (rules != NULL && !hitloom_rules_adopt(&our_rules, rules)))
    return HITLOOM_ERROR_INVALID;

  HitloomWorld *made = hitloom_allocate(&our_options, sizeof *made);

  if (made == NULL)
    return HITLOOM_ERROR_MEMORY;
  world_init(made, &our_options);
  made->rules_given = rules != NULL;

  HitloomStatus status = world_keep_rules(made, our_rules);

  if (status == HITLOOM_OK)
    *world = made;
  else
    hitloom_world_free(made);
  return status;
}

void hitloom_world_free(HitloomWorld *world) {
  if (world == NULL)
    return;

  HitloomOptions options = world->options;
  Buffer *buffers[] = {&world->handles, &world->places,  &world->members,     &world->looks,
                       &world->boxes,   &world->changed, &world->changes,     &world->changed_boxes,
                       &world->pairs,   &world->events,  &world->spare_events};

  for (size_t i = 0; i < sizeof buffers / sizeof(Buffer *); i++)
    hitloom_buffer_clear(buffers[i]);
  hitloom_strips_clear(&world->strips);
  hitloom_strips_clear(&world->changed_strips);
  hitloom_arena_clear(&world->arena);
  hitloom_release(&options, world);
}

const HitloomRules *hitloom_world_rules(const HitloomWorld *world) {
  return world != NULL ? &world->rules : NULL;
}

size_t hitloom_world_count(const HitloomWorld *world) {
  return world != NULL ? world->sprite_count : 0;
}
