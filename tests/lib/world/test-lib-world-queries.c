/* Point, area and ray queries, against a test of every shape. */
#include "lib/world/crowd.h"

enum {
  MAX_HITS = 3 * CROWD_SLOTS
};

typedef struct {
  HitloomShape shape; /* about 0, 0; a point for a ray */
  HitloomVec2 at, to;
  bool is_ray;
  HitloomFilter filter;
} Probe;

static Probe random_probe(Crowd *crowd) {
  static const HitloomShape shapes[] = {{HITLOOM_POINT, .point = {0, 0}},
                                        {HITLOOM_POINT, .point = {0, 0}},
                                        {HITLOOM_RECT, .rect = {-5, -900, 10, 1800}},
                                        {HITLOOM_CIRCLE, .circle = {{1, 2}, 9}}};
  int sort = random_between(crowd->random, 0, G_N_ELEMENTS(shapes) - 1);
  Probe probe = {shapes[sort], crowd_place(crowd), .is_ray = sort == 0, {sizeof probe.filter}};

  probe.to = crowd_place(crowd);
  if (g_rand_boolean(crowd->random)) {
    probe.filter.mask = random_between(crowd->random, 0, 3);
    probe.filter.kind = g_rand_boolean(crowd->random) ? "Hurt" : NULL;
    probe.filter.skip = crowd->people[random_between(crowd->random, 0, CROWD_SLOTS - 1)].handle;
  }
  return probe;
}

static void expect_shape(const Crowd *crowd, const Probe *probe, const Person *person,
                         const HitloomShape *shape, const HitloomBox *box, GArray *expected) {
  const HitloomSprite *sprite = &person->desc.sprite;
  HitloomVec2 move = {probe->to.x - probe->at.x, probe->to.y - probe->at.y};
  HitloomVec2 corners[2][HITLOOM_MAX_CORNERS];
  HitloomImpact impact = {.hit = false};
  HitloomShape ours;
  HitloomShape theirs;

  assert_ok(hitloom_shape_pose(&probe->shape, (HitloomVec2){0, 0},
                               &(HitloomPose){probe->at.x, probe->at.y}, corners[0], &ours));
  assert_ok(hitloom_shape_pose(shape, hitloom_frame_desc(sprite->frame)->origin, &sprite->pose,
                               corners[1], &theirs));
  if (probe->is_ray)
    assert_ok(hitloom_shapes_sweep(&ours, move, &theirs, (HitloomVec2){0, 0},
                                   crowd->rules->touching, &impact));
  else
    impact.hit =
        hitloom_shapes_relate(&ours, &theirs) + crowd->rules->touching >= HITLOOM_OVERLAPPING;

  HitloomWorldHit hit = {person->handle,
                         person->desc.user,
                         box != NULL ? hitloom_box_desc(box)->part : "bounds",
                         box,
                         impact.time,
                         impact.point,
                         {-impact.normal.x, -impact.normal.y}};

  if (impact.hit)
    g_array_append_val(expected, hit);
}

static void expect_person(const Crowd *crowd, const Probe *probe, const Person *person,
                          GArray *expected) {
  const HitloomFrame *frame = person->desc.sprite.frame;
  HitloomArea area = hitloom_frame_desc(frame)->bounds;
  HitloomShape bounds = {HITLOOM_RECT, .rect = {area.x, area.y, area.w, area.h}};

  if (crowd->rules->test == HITLOOM_TEST_BOUNDS || crowd->rules->test == HITLOOM_TEST_PIXELS) {
    if (area.w > 0)
      expect_shape(crowd, probe, person, &bounds, NULL, expected);
    return;
  }
  for (int priority = 1; priority >= 0; priority--)
    for (size_t i = 0; i < hitloom_frame_box_count(frame); i++) {
      const HitloomBox *box = hitloom_frame_box(frame, i);
      const HitloomPartDesc *part = hitloom_part_desc(hitloom_box_part(box));

      if (part->priority == priority &&
          (probe->filter.kind == NULL || g_str_equal(part->kind, "hurt")))
        expect_shape(crowd, probe, person, &hitloom_box_desc(box)->shape, box, expected);
    }
}

static int compare_times(gconstpointer one, gconstpointer other) {
  double ours = ((const HitloomWorldHit *)one)->time;
  double theirs = ((const HitloomWorldHit *)other)->time;

  return (ours > theirs) - (ours < theirs);
}

static size_t ask(const Crowd *crowd, const Probe *probe, HitloomWorldHit *hits, size_t capacity) {
  const HitloomFilter *filter = &probe->filter;
  HitloomPose pose = {probe->at.x, probe->at.y};
  size_t total = 0;

  if (probe->is_ray)
    assert_ok(hitloom_world_query_ray(crowd->world, probe->at, probe->to, filter, hits, capacity,
                                      &total));
  else if (probe->shape.type == HITLOOM_POINT)
    assert_ok(
        hitloom_world_query_point(crowd->world, pose.x, pose.y, filter, hits, capacity, &total));
  else
    assert_ok(hitloom_world_query_area(crowd->world, &probe->shape, &pose, filter, hits, capacity,
                                       &total));
  return total;
}

/* Returns how many hits there were. */
static size_t check_probe(Crowd *crowd) {
  g_autoptr(GArray) expected = g_array_new(FALSE, FALSE, sizeof(HitloomWorldHit));
  size_t capacity = g_rand_boolean(crowd->random) ? MAX_HITS : random_between(crowd->random, 0, 5);
  Probe probe = random_probe(crowd);
  HitloomWorldHit hits[MAX_HITS];

  for (const Person *person = crowd->people; person < crowd->people + CROWD_SLOTS; person++)
    if (person->handle != 0 && person->handle != probe.filter.skip &&
        person->desc.layers & (probe.filter.mask != 0 ? probe.filter.mask : UINT32_MAX))
      expect_person(crowd, &probe, person, expected);
  g_array_sort(expected, compare_times); /* stable */
  g_assert_cmpuint(ask(crowd, &probe, hits, capacity), ==, expected->len);
  for (size_t i = 0; i < MIN(capacity, expected->len); i++) {
    const HitloomWorldHit *right = &g_array_index(expected, HitloomWorldHit, i);

    g_assert_true(hits[i].handle == right->handle && hits[i].user == right->user);
    g_assert_true(hits[i].box == right->box && hits[i].time == right->time);
    g_assert_true(hits[i].point.x == right->point.x && hits[i].point.y == right->point.y);
    g_assert_true(hits[i].normal.x == right->normal.x && hits[i].normal.y == right->normal.y);
    g_assert_cmpstr(hits[i].part, ==, right->part);
  }
  return expected->len;
}

/* Asks before a step, after it, and after a removal that follows it. */
static size_t check_tick(Crowd *crowd) {
  Person *leaver = &crowd->people[random_between(crowd->random, 0, CROWD_SLOTS - 1)];
  size_t found = 0;

  crowd_stir(crowd);
  for (int i = 0; i < 40; i++) {
    if (i == 10)
      crowd_step(crowd);
    if (i == 30 && hitloom_world_remove(crowd->world, leaver->handle) == HITLOOM_OK)
      leaver->handle = 0;
    found += check_probe(crowd);
  }
  return found;
}

static void test_equals_brute_force(void) {
  static const HitloomRect fields[] = {{-30, -30, 60, 60}, {0, 0, 6, 3000}, {9e8, -9e4, 70, 70}};
  g_autoptr(HitloomSheet) sheet = crowd_sheet();

  for (HitloomTest test = 0; hitloom_test_name(test) != NULL; test++)
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(fields); i++) {
      const HitloomRules *rules = RULES(.test = test, .touching = i % 2);
      g_autoptr(Crowd) crowd = crowd_new(sheet, rules, NULL, fields[i / 2]);
      size_t found = 0;

      for (int tick = 0; tick < 4; tick++)
        found += check_tick(crowd);
      g_assert_cmpuint(found, >, 100);
    }
}

static void test_a_ray_gives_its_first_hit(void) {
  g_autoptr(HitloomSheet) sheet = crowd_sheet();
  g_autoptr(HitloomWorld) world = NULL;
  HitloomWorldHit hit;
  HitloomHandle far = 0;
  HitloomHandle near = 0;
  size_t total = 0;

  assert_ok(hitloom_world_new(NULL, NULL, &world));
  assert_ok(hitloom_world_add(world, SIZED(HitloomMemberDesc, fixture_sprite(sheet, "pole", 50, 0)),
                              &far));
  assert_ok(hitloom_world_add(
      world, SIZED(HitloomMemberDesc, fixture_sprite(sheet, "crate", 25, 0)), &near));
  assert_ok(hitloom_world_query_ray(world, (HitloomVec2){0, 3}, (HitloomVec2){100, 3}, NULL, &hit,
                                    1, &total));
  g_assert_cmpuint(total, ==, 2);
  g_assert_cmpuint(hit.handle, ==, near);
  g_assert_cmpstr(hit.part, ==, "body");
  g_assert_true(hit.time == 0.25 && hit.point.x == 25 && hit.point.y == 3);
  g_assert_true(hit.normal.x == -1 && hit.normal.y == 0);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/world/queries/brute-force", test_equals_brute_force);
  g_test_add_func("/world/queries/first-hit", test_a_ray_gives_its_first_hit);
  return g_test_run();
}
