/* members.c: adding, changing and removing a world's sprites. */
#include "../pose.h"
#include "world.h"

#include <string.h>

static HitloomStatus member_check(const HitloomWorld *world, HitloomHandle handle) {
  if (world == NULL)
    return HITLOOM_ERROR_INVALID;
  return world_has(world, handle) ? HITLOOM_OK : HITLOOM_ERROR_STALE;
}

static bool member_pose_is_valid(const HitloomPose *pose) {
  Transform transform;

  return pose != NULL && hitloom_transform_init(&transform, (HitloomVec2){0, 0}, pose);
}

static void member_set_pose(HitloomWorld *world, size_t slot, const HitloomPose *pose) {
  WorldLook *look = &world_looks(world)[slot];

  world_places(world)[slot].position = (HitloomVec2){pose->x, pose->y};
  *look = (WorldLook){look->frame, pose->scale, pose->angle, pose->flip, 0};
  hitloom_world_fit(world, slot);
}

/* Makes sure that there is a free slot. */
static HitloomStatus member_make_room(HitloomWorld *world) {
  if (world->first_free != 0)
    return HITLOOM_OK;
  if (world->slot_count == HITLOOM_MAX_SPRITES)
    return HITLOOM_ERROR_LIMIT;

  HitloomHandle *handle = hitloom_room(&world->handles, 1, sizeof *handle);
  WorldPlace *place = hitloom_room(&world->places, 1, sizeof *place);
  WorldMember *member = hitloom_room(&world->members, 1, sizeof *member);
  WorldLook *look = hitloom_room(&world->looks, 1, sizeof *look);
  WorldBox *box = hitloom_room(&world->boxes, 1, sizeof *box);
  bool *changed = hitloom_room(&world->changed, 1, sizeof *changed);
  uint32_t *change = hitloom_room(&world->changes, 1, sizeof *change);

  if (handle == NULL || place == NULL || member == NULL || look == NULL || box == NULL ||
      changed == NULL || change == NULL)
    return HITLOOM_ERROR_MEMORY;
  *handle = WORLD_VACANT + world->slot_count;
  *look = (WorldLook){.frame = NULL};
  *box = WORLD_EMPTY_BOX;
  *changed = false;
  world->handles.length += sizeof *handle;
  world->places.length += sizeof *place;
  world->members.length += sizeof *member;
  world->looks.length += sizeof *look;
  world->boxes.length += sizeof *box;
  world->changed.length += sizeof *changed;
  world->changes.length += sizeof *change;
  world->first_free = (uint32_t)++world->slot_count;
  return HITLOOM_OK;
}

HitloomStatus hitloom_world_add(HitloomWorld *world, const HitloomMemberDesc *desc,
                                HitloomHandle *handle) {
  HitloomMemberDesc ours;

  if (handle == NULL)
    return HITLOOM_ERROR_INVALID;
  *handle = 0;
  if (world == NULL || !hitloom_adopt(&ours, sizeof ours, desc) || ours.sprite.frame == NULL ||
      !member_pose_is_valid(&ours.sprite.pose))
    return HITLOOM_ERROR_INVALID;

  HitloomStatus status = member_make_room(world);

  if (status == HITLOOM_OK)
    status = hitloom_world_admit(world, ours.sprite.frame);
  if (status != HITLOOM_OK)
    return status;

  size_t slot = world->first_free - 1;

  if (ours.layers == 0 && ours.mask == 0)
    ours.layers = ours.mask = 1;
  world->first_free = world_looks(world)[slot].next_free;
  world->sprite_count++;
  world_looks(world)[slot].frame = ours.sprite.frame;
  world_members(world)[slot] =
      (WorldMember){.user = ours.user, .layers = ours.layers, .mask = ours.mask};
  member_set_pose(world, slot, &ours.sprite.pose);
  *handle = world_handles(world)[slot] - WORLD_VACANT + HITLOOM_MAX_SPRITES;
  world_handles(world)[slot] = *handle;
  return HITLOOM_OK;
}

HitloomStatus hitloom_world_remove(HitloomWorld *world, HitloomHandle handle) {
  HitloomStatus status = member_check(world, handle);
  size_t slot = world_slot(handle);

  if (status != HITLOOM_OK)
    return status;
  world_handles(world)[slot] += WORLD_VACANT;
  world_looks(world)[slot] = (WorldLook){.next_free = world->first_free};
  world_note_change(world, slot);
  world_boxes(world)[slot] = WORLD_EMPTY_BOX;
  world->sprite_count--;
  /* A slot that has used up its generations is never used again. */
  if (handle < WORLD_GENERATIONS)
    world->first_free = (uint32_t)slot + 1;
  return HITLOOM_OK;
}

/* By bits, which is quicker. Taking -0 for a move from 0 only costs a test. */
static bool member_differs(HitloomVec2 a, HitloomVec2 b) {
  uint64_t one[2], other[2];

  memcpy(one, &a, sizeof one);
  memcpy(other, &b, sizeof other);
  return ((one[0] ^ other[0]) | (one[1] ^ other[1])) != 0;
}

/* Notes each change without a branch, since some may be put where they are already. Stops once the
 * changes are no longer few, and returns how many sprites it has moved. */
static size_t member_move_few(HitloomWorld *world, const HitloomHandle *handles,
                              const HitloomVec2 *positions, size_t count) {
  WorldPlace *places = world_places(world);
  WorldBox *boxes = world_boxes(world);
  bool *changed = world_changed(world);
  uint32_t *changes = world_changes(world);
  size_t change_count = world->change_count;
  size_t most = world->slot_count / WORLD_FEW;
  size_t i = 0;

  for (; i < count && change_count <= most; i++) {
    size_t slot = world_slot(handles[i]);
    HitloomVec2 to = positions[i];
    bool moves = member_differs(to, places[slot].position);

    changes[change_count] = (uint32_t)slot;
    change_count += moves & !changed[slot];
    changed[slot] |= moves;
    places[slot].position = to;
    boxes[slot] = world_box_at(places[slot].reach, to);
  }
  world->change_count = change_count;
  return i;
}

/* The next step will test every pair, so it no longer matters which have changed. */
static void member_move_rest(HitloomWorld *world, const HitloomHandle *handles,
                             const HitloomVec2 *positions, size_t count) {
  WorldPlace *places = world_places(world);
  WorldBox *boxes = world_boxes(world);

  if (!world->all_changed)
    memset(world_changed(world), true, world->changed.length);
  world->all_changed = true;
  world->has_strips = false;
  for (size_t i = 0; i < count; i++) {
    size_t slot = world_slot(handles[i]);
    HitloomVec2 to = positions[i];

    places[slot].position = to;
    boxes[slot] = world_box_at(places[slot].reach, to);
  }
}

HitloomStatus hitloom_world_set_positions(HitloomWorld *world, const HitloomHandle *handles,
                                          const HitloomVec2 *positions, size_t count) {
  if (world == NULL || (count > 0 && (handles == NULL || positions == NULL)))
    return HITLOOM_ERROR_INVALID;
  for (size_t i = 0; i < count; i++) {
    if (!world_has(world, handles[i]))
      return HITLOOM_ERROR_STALE;
    if (!position_is_valid(positions[i]))
      return HITLOOM_ERROR_INVALID;
  }

  size_t moved = member_move_few(world, handles, positions, count);

  if (moved < count)
    member_move_rest(world, handles + moved, positions + moved, count - moved);
  return HITLOOM_OK;
}

HitloomStatus hitloom_world_set_position(HitloomWorld *world, HitloomHandle handle, double x,
                                         double y) {
  return hitloom_world_set_positions(world, &handle, &(HitloomVec2){x, y}, 1);
}

HitloomStatus hitloom_world_set_pose(HitloomWorld *world, HitloomHandle handle,
                                     const HitloomPose *pose) {
  HitloomStatus status =
      member_pose_is_valid(pose) ? member_check(world, handle) : HITLOOM_ERROR_INVALID;

  if (status == HITLOOM_OK)
    member_set_pose(world, world_slot(handle), pose);
  return status;
}

HitloomStatus hitloom_world_set_frame(HitloomWorld *world, HitloomHandle handle,
                                      const HitloomFrame *frame) {
  HitloomStatus status = frame != NULL ? member_check(world, handle) : HITLOOM_ERROR_INVALID;
  size_t slot = world_slot(handle);

  if (status != HITLOOM_OK || world_looks(world)[slot].frame == frame)
    return status;
  status = hitloom_world_admit(world, frame);
  if (status == HITLOOM_OK) {
    world_looks(world)[slot].frame = frame;
    hitloom_world_fit(world, slot);
  }
  return status;
}

HitloomStatus hitloom_world_set_layers(HitloomWorld *world, HitloomHandle handle, uint32_t layers,
                                       uint32_t mask) {
  HitloomStatus status = member_check(world, handle);

  if (status == HITLOOM_OK) {
    world_members(world)[world_slot(handle)].layers = layers;
    world_members(world)[world_slot(handle)].mask = mask;
    world_note_change(world, world_slot(handle));
  }
  return status;
}

HitloomStatus hitloom_world_get(const HitloomWorld *world, HitloomHandle handle,
                                HitloomMemberDesc *desc) {
  HitloomStatus status = desc != NULL && desc->struct_size >= sizeof *desc
                             ? member_check(world, handle)
                             : HITLOOM_ERROR_INVALID;

  if (status != HITLOOM_OK)
    return status;

  const WorldMember *member = &world_members(world)[world_slot(handle)];
  size_t size = desc->struct_size;

  memset(desc, 0, size);
  *desc = (HitloomMemberDesc){size, world_sprite(world, world_slot(handle)), member->layers,
                              member->mask, member->user};
  return HITLOOM_OK;
}

HitloomStatus hitloom_world_collide(const HitloomWorld *world, HitloomHandle a, HitloomHandle b,
                                    HitloomVerdict *verdict, HitloomContact *contacts,
                                    size_t capacity) {
  HitloomStatus status = member_check(world, a);

  if (status == HITLOOM_OK)
    status = member_check(world, b);
  if (verdict != NULL)
    *verdict = (HitloomVerdict){.hit = false};
  if (status != HITLOOM_OK)
    return status;

  HitloomSprite sprite_a = world_sprite(world, world_slot(a));
  HitloomSprite sprite_b = world_sprite(world, world_slot(b));

  return hitloom_collide(&sprite_a, &sprite_b, &world->rules, verdict, contacts, capacity);
}
