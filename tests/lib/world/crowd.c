#include "lib/world/crowd.h"

/* Makes a call again if it ran out of memory. */
#define crowd_call(crowd, call)            \
  G_STMT_START {                           \
    HitloomStatus outcome = (call);        \
    if (outcome == HITLOOM_ERROR_MEMORY) { \
      (crowd)->refusals++;                 \
      outcome = (call);                    \
    }                                      \
    assert_ok(outcome);                    \
  }                                        \
  G_STMT_END

HitloomSheet *crowd_sheet(void) {
  HitloomSheet *sheet = fixture_sheet(
      "'images': [{'file': 'art.png'}], 'parts': [{'name': 'fist', 'kind': 'hit', 'priority': 1}],"
      "'frames': [{'name': 'crate', 'shapes': [{'rect': [0, 0, 8, 6]}]},"
      "{'name': 'brick', 'origin': [2.5, 6], 'shapes': [{'rect': [0.1, 1, 7, 4]}]},"
      "{'name': 'pole', 'region': [0, 0, 2, 6], 'shapes': [{'rect': [0, -150, 2, 300]}]},"
      "{'name': 'boxer', 'origin': [4, 6], 'shapes': [{'capsule': [3, 1, 3, 5, 2]},"
      "  {'part': 'head', 'rect': [1, -2, 4, 4]}, {'part': 'fist', 'circle': [7, 2, 3]}]},"
      "{'name': 'hook', 'shapes': [{'polygon': [0, 0, 9, 0, 9, 2, 2, 2, 2, 9, 0, 9]}]},"
      "{'name': 'dot', 'region': [2, 2, 1, 1], 'shapes': [{'part': 'fist', 'point': [1, 1]}]},"
      "{'name': 'ghost', 'region': [4, 0, 4, 6]}]");

  fixture_paint(sheet, "########/##....##/#..##..#/#.####.#/##....#./.######.");
  return sheet;
}

Crowd *crowd_new(const HitloomSheet *sheet, const HitloomRules *rules,
                 const HitloomOptions *options, HitloomRect field) {
  Crowd *crowd = g_new(Crowd, 1);

  *crowd = (Crowd){NULL, sheet, rules, fixture_random(), field};
  crowd->events = g_array_new(FALSE, FALSE, sizeof(HitloomEvent));
  crowd_call(crowd, hitloom_world_new(rules, options, &crowd->world));
  return crowd;
}

void crowd_free(Crowd *crowd) {
  hitloom_world_free(crowd->world);
  g_array_unref(crowd->events);
  g_rand_free(crowd->random);
  g_free(crowd);
}

static bool one_in(Crowd *crowd, int chances) {
  return random_between(crowd->random, 1, chances) == 1;
}

HitloomVec2 crowd_place(Crowd *crowd) {
  HitloomRect field = crowd->field;
  double x = field.x + random_between(crowd->random, 0, (int)field.w);
  double y = field.y + random_between(crowd->random, 0, (int)field.h);

  if (!one_in(crowd, 4))
    return (HitloomVec2){x, y};
  x += g_rand_double(crowd->random);
  return (HitloomVec2){x, y + g_rand_double(crowd->random)};
}

static HitloomPose random_pose(Crowd *crowd) {
  HitloomVec2 place = crowd_place(crowd);
  HitloomPose pose = {place.x, place.y, .flip = random_between(crowd->random, 0, 3)};

  if (one_in(crowd, 4))
    pose.scale = random_between(crowd->random, 1, 12) / 4.0;
  if (one_in(crowd, 4))
    pose.angle = 30 * random_between(crowd->random, -12, 12);
  if (one_in(crowd, 30))
    pose.y = -pose.y - 5e5;
  return pose;
}

static const HitloomFrame *random_frame(Crowd *crowd) {
  int count = (int)hitloom_sheet_frame_count(crowd->sheet);

  return hitloom_sheet_frame(crowd->sheet, random_between(crowd->random, 0, count - 1));
}

static void add_person(Crowd *crowd) {
  Person person = {0, {sizeof person.desc, .layers = 3, .mask = 1}};

  person.desc.sprite.frame = random_frame(crowd);
  person.desc.sprite.pose = random_pose(crowd);
  person.desc.user = (uint64_t)g_rand_int(crowd->random) << 20;
  crowd_call(crowd, hitloom_world_add(crowd->world, &person.desc, &person.handle));

  size_t slot = person.handle % HITLOOM_MAX_SPRITES;

  g_assert_cmpuint(slot, <, CROWD_SLOTS);
  g_assert_cmpuint(crowd->people[slot].handle, ==, 0);
  crowd->people[slot] = person;
}

static void change_person(Crowd *crowd, Person *person) {
  HitloomMemberDesc *desc = &person->desc;
  HitloomPose *pose = &desc->sprite.pose;

  switch (random_between(crowd->random, 0, 11)) {
  case 0:
    assert_ok(hitloom_world_remove(crowd->world, person->handle));
    person->handle = 0;
    break;
  case 1:
    *pose = random_pose(crowd);
    assert_ok(hitloom_world_set_pose(crowd->world, person->handle, pose));
    break;
  case 2:
    desc->sprite.frame = random_frame(crowd);
    assert_ok(hitloom_world_set_frame(crowd->world, person->handle, desc->sprite.frame));
    break;
  case 3:
    desc->layers = random_between(crowd->random, 0, 3);
    desc->mask = random_between(crowd->random, 0, 3);
    assert_ok(hitloom_world_set_layers(crowd->world, person->handle, desc->layers, desc->mask));
    break;
  case 4:
    pose->x += random_between(crowd->random, -2, 2);
    assert_ok(hitloom_world_set_position(crowd->world, person->handle, pose->x, pose->y));
    break;
  default:
    break;
  }
}

void crowd_stir(Crowd *crowd) {
  HitloomHandle handles[CROWD_SLOTS];
  HitloomVec2 positions[CROWD_SLOTS];
  bool calm = crowd->ticks++ % 6 >= 2;
  size_t count = 0;

  for (Person *person = crowd->people; person < crowd->people + CROWD_SLOTS; person++) {
    if (calm && !one_in(crowd, 8))
      continue;
    if (person->handle != 0)
      change_person(crowd, person);
    if (person->handle != 0 && one_in(crowd, 2)) {
      person->desc.sprite.pose.y += random_between(crowd->random, -2, 2);
      handles[count] = person->handle;
      positions[count++] = (HitloomVec2){person->desc.sprite.pose.x, person->desc.sprite.pose.y};
    }
  }
  assert_ok(hitloom_world_set_positions(crowd->world, handles, positions, count));
  for (size_t vacant = CROWD_SLOTS - hitloom_world_count(crowd->world); vacant > 0; vacant--)
    if (!one_in(crowd, 3))
      add_person(crowd);
}

static bool hits(const Crowd *crowd, const Person *a, const Person *b) {
  bool one_way = crowd->rules->test == HITLOOM_TEST_LEADING_EDGE;
  HitloomVerdict verdict = {.hit = false};

  if (a->handle != 0 && b->handle != 0 &&
      (a->desc.mask & b->desc.layers || (!one_way && b->desc.mask & a->desc.layers)))
    assert_ok(hitloom_collide(&a->desc.sprite, &b->desc.sprite, crowd->rules, &verdict, NULL, 0));
  return verdict.hit;
}

/* `old` is the contact that these two slots had, or NULL. */
static void expect_pair(const Crowd *crowd, const Person *a, const Person *b,
                        const HitloomEvent *old, GArray *expected) {
  HitloomEvent event = {a->handle, b->handle, a->desc.user, b->desc.user, HITLOOM_PHASE_BEGIN};
  bool hit = hits(crowd, a, b);

  if (!hit && crowd->rules->test == HITLOOM_TEST_LEADING_EDGE && hits(crowd, b, a)) {
    event = (HitloomEvent){b->handle, a->handle, b->desc.user, a->desc.user, HITLOOM_PHASE_BEGIN};
    hit = true;
  }
  if (old != NULL && hit && MIN(old->a, old->b) == MIN(event.a, event.b) &&
      MAX(old->a, old->b) == MAX(event.a, event.b))
    event.phase = HITLOOM_PHASE_STAY;
  else if (old != NULL)
    g_array_append_vals(
        expected, &(HitloomEvent){old->a, old->b, old->user_a, old->user_b, HITLOOM_PHASE_END}, 1);
  if (hit)
    g_array_append_val(expected, event);
}

static GArray *expect_events(const Crowd *crowd) {
  GArray *expected = g_array_new(FALSE, FALSE, sizeof(HitloomEvent));
  g_autofree gconstpointer *old = g_new0(gconstpointer, (gsize)CROWD_SLOTS * CROWD_SLOTS);

  for (guint i = 0; i < crowd->events->len; i++) {
    const HitloomEvent *event = &g_array_index(crowd->events, HitloomEvent, i);
    size_t a = event->a % HITLOOM_MAX_SPRITES;
    size_t b = event->b % HITLOOM_MAX_SPRITES;

    if (event->phase != HITLOOM_PHASE_END)
      old[MIN(a, b) * CROWD_SLOTS + MAX(a, b)] = event;
  }
  for (size_t a = 0; a < CROWD_SLOTS; a++)
    for (size_t b = a + 1; b < CROWD_SLOTS; b++)
      expect_pair(crowd, &crowd->people[a], &crowd->people[b], old[a * CROWD_SLOTS + b], expected);
  return expected;
}

unsigned crowd_step(Crowd *crowd) {
  GArray *expected = expect_events(crowd);
  const HitloomEvent *events = NULL;
  size_t count = 0;
  unsigned phases = 0;

  crowd_call(crowd, hitloom_world_step(crowd->world, &events, &count));
  g_assert_cmpuint(count, ==, expected->len);
  for (size_t i = 0; i < count; i++) {
    const HitloomEvent *right = &g_array_index(expected, HitloomEvent, i);

    g_assert_cmpuint(events[i].a, ==, right->a);
    g_assert_cmpuint(events[i].b, ==, right->b);
    g_assert_cmpuint(events[i].user_a, ==, right->user_a);
    g_assert_cmpuint(events[i].user_b, ==, right->user_b);
    g_assert_cmpint(events[i].phase, ==, right->phase);
    phases |= 1U << right->phase;
  }
  g_array_unref(crowd->events);
  crowd->events = expected;
  return phases;
}
