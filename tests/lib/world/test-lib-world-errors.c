/* Bad arguments, stale handles, rules that differ, and the caller's allocator. */
#include "lib/world/crowd.h"

#include <math.h>

#define assert_status(call, expected) g_assert_cmpint((call), ==, HITLOOM_ERROR_##expected)

typedef struct {
  int calls, live;
  int refuse; /* this call, counted from 1 */
} Ledger;

static void *ledger_allocate(void *user, size_t bytes) {
  Ledger *ledger = user;

  if (++ledger->calls == ledger->refuse)
    return NULL;
  ledger->live++;
  return memset(g_malloc(bytes), 0xA5, bytes);
}

static void ledger_release(void *user, void *block) {
  ((Ledger *)user)->live--;
  g_free(block);
}

static HitloomOptions ledger_options(Ledger *ledger) {
  return (HitloomOptions){sizeof(HitloomOptions), .allocate = ledger_allocate,
                          .release = ledger_release, .user = ledger};
}

static void test_each_allocation_may_fail(void) {
  g_autoptr(HitloomSheet) sheet = crowd_sheet();
  const HitloomKindPair pairs[] = {{"hurt", "hurt"}};
  const HitloomRules *rules = RULES(.pairs = pairs, .pair_count = 1);
  Ledger ledger = {0};

  while (ledger.calls >= ledger.refuse) {
    ledger = (Ledger){.refuse = ledger.refuse + 1};

    HitloomOptions options = ledger_options(&ledger);
    Crowd *crowd = crowd_new(sheet, rules, &options, (HitloomRect){0, 0, 60, 60});

    for (int tick = 0; tick < 5; tick++) {
      crowd_stir(crowd);
      crowd_step(crowd);
    }
    g_assert_cmpint(crowd->refusals, ==, ledger.calls >= ledger.refuse);
    crowd_free(crowd);
    g_assert_cmpint(ledger.live, ==, 0);
  }
  g_assert_cmpint(ledger.calls, >, 20);
}

static HitloomStatus add(HitloomWorld *world, const HitloomSheet *sheet, HitloomHandle *handle) {
  return hitloom_world_add(world, SIZED(HitloomMemberDesc, fixture_sprite(sheet, NULL, 1, 2)),
                           handle);
}

/* Sprites drift along a ring, all of them or a few, and each tick one is replaced. */
static void test_a_steady_tick_allocates_nothing(void) {
  g_autoptr(HitloomSheet) sheet = crowd_sheet();
  Ledger ledger = {0};
  HitloomOptions options = ledger_options(&ledger);
  g_autoptr(HitloomWorld) world = NULL;
  HitloomHandle handles[CROWD_SLOTS] = {0};
  const HitloomEvent *events = NULL;
  size_t count = 0;

  assert_ok(hitloom_world_new(NULL, &options, &world));
  for (int i = 0; i < CROWD_SLOTS; i++)
    assert_ok(add(world, sheet, &handles[i]));
  for (int tick = 0; tick < 200; tick++) {
    ledger.calls = tick == 12 ? 0 : ledger.calls;
    assert_ok(hitloom_world_remove(world, handles[0]));
    assert_ok(add(world, sheet, &handles[0]));
    for (int i = 0; i < CROWD_SLOTS; i += tick % 6 < 2 ? 1 : 10) {
      double turn = 2 * G_PI * i / CROWD_SLOTS + tick * 0.01;

      assert_ok(hitloom_world_set_position(world, handles[i], 60 * cos(turn), 60 * sin(turn)));
    }
    assert_ok(hitloom_world_step(world, &events, &count));
    g_assert_cmpuint(count, >, CROWD_SLOTS);
  }
  g_assert_cmpint(ledger.calls, ==, 0);
}

static void assert_stale(HitloomWorld *world, HitloomHandle stale, HitloomHandle live) {
  HitloomMemberDesc desc = {sizeof desc};
  HitloomVerdict verdict;

  assert_ok(hitloom_world_get(world, live, &desc));
  assert_status(hitloom_world_get(world, stale, &desc), STALE);
  assert_status(hitloom_world_set_position(world, stale, 0, 0), STALE);
  assert_status(hitloom_world_set_pose(world, stale, &desc.sprite.pose), STALE);
  assert_status(hitloom_world_set_frame(world, stale, desc.sprite.frame), STALE);
  assert_status(hitloom_world_set_layers(world, stale, 1, 1), STALE);
  assert_status(hitloom_world_collide(world, live, stale, &verdict, NULL, 0), STALE);
  assert_status(hitloom_world_collide(world, stale, live, &verdict, NULL, 0), STALE);
  assert_status(hitloom_world_remove(world, stale), STALE);
}

static void test_stale_handles(void) {
  g_autoptr(HitloomSheet) sheet = crowd_sheet();
  g_autoptr(HitloomWorld) world = NULL;
  HitloomHandle live = 0;
  HitloomHandle old = 0;
  HitloomHandle heir = 0;

  assert_ok(hitloom_world_new(NULL, NULL, &world));
  assert_ok(add(world, sheet, &live));
  assert_ok(add(world, sheet, &old));
  assert_ok(hitloom_world_remove(world, old));
  assert_stale(world, old, live);
  assert_stale(world, old | (uint64_t)1 << 63, live);
  assert_ok(add(world, sheet, &heir));
  g_assert_cmpuint(heir % HITLOOM_MAX_SPRITES, ==, old % HITLOOM_MAX_SPRITES);
  assert_stale(world, old, heir);
  assert_stale(world, 0, live);
  assert_stale(world, heir + 1, live);
  assert_stale(world, UINT64_MAX, live);
  g_assert_cmpuint(hitloom_world_count(world), ==, 2);
}

static void test_bad_values_change_nothing(void) {
  const double bad[] = {NAN, INFINITY, -2e9};
  g_autoptr(HitloomSheet) sheet = crowd_sheet();
  g_autoptr(HitloomWorld) world = NULL;
  HitloomMemberDesc desc = {sizeof desc};
  HitloomHandle handle = 0;
  HitloomHandle other = 0;
  size_t total = 0;

  assert_ok(hitloom_world_new(NULL, NULL, &world));
  assert_ok(add(world, sheet, &handle));
  for (size_t i = 0; i < G_N_ELEMENTS(bad); i++) {
    const HitloomHandle twice[] = {handle, handle};
    const HitloomVec2 positions[] = {{5, 5}, {0, bad[i]}};
    HitloomShape area = {.type = HITLOOM_CIRCLE, .circle = {{0, 0}, bad[i]}};

    desc.sprite = fixture_sprite(sheet, NULL, bad[i], 0);
    assert_status(hitloom_world_add(world, &desc, &other), INVALID);
    assert_status(hitloom_world_set_position(world, handle, bad[i], 0), INVALID);
    assert_status(hitloom_world_set_positions(world, twice, positions, 2), INVALID);
    assert_status(hitloom_world_set_pose(world, handle, &(HitloomPose){.scale = bad[i]}), INVALID);
    assert_status(hitloom_world_query_point(world, 0, bad[i], NULL, NULL, 0, &total), INVALID);
    assert_status(hitloom_world_query_ray(world, positions[0], positions[1], NULL, NULL, 0, &total),
                  INVALID);
    g_assert_cmpint(hitloom_world_query_area(world, &area, NULL, NULL, NULL, 0, &total), !=, 0);
  }
  assert_ok(hitloom_world_get(world, handle, &desc));
  g_assert_true(desc.sprite.pose.x == 1 && desc.sprite.pose.y == 2 && desc.sprite.pose.scale == 0);
  g_assert_cmpuint(hitloom_world_count(world), ==, 1);
}

static void test_null_arguments(void) {
  g_autoptr(HitloomWorld) world = NULL;
  const HitloomEvent *events = NULL;
  HitloomHandle handle = 0;
  size_t count = 0;

  assert_status(hitloom_world_new(NULL, NULL, NULL), INVALID);
  assert_status(hitloom_world_new(RULES(.test = 99), NULL, &world), INVALID);
  assert_status(hitloom_world_step(NULL, &events, &count), INVALID);
  assert_status(hitloom_world_remove(NULL, 1), INVALID);
  assert_status(hitloom_world_query_point(NULL, 0, 0, NULL, NULL, 0, &count), INVALID);
  assert_ok(hitloom_world_new(NULL, NULL, &world));
  assert_status(hitloom_world_add(world, NULL, &handle), INVALID);
  assert_status(hitloom_world_add(world, SIZED(HitloomMemberDesc), &handle), INVALID);
  assert_status(hitloom_world_set_positions(world, NULL, NULL, 1), INVALID);
  assert_status(hitloom_world_step(world, NULL, &count), INVALID);
  assert_status(hitloom_world_query_point(world, 0, 0, NULL, NULL, 1, &count), INVALID);
  assert_status(hitloom_world_query_area(world, NULL, NULL, NULL, NULL, 0, &count), INVALID);
  assert_ok(hitloom_world_step(world, &events, &count));
  assert_ok(hitloom_world_query_point(world, 0, 0, NULL, NULL, 0, &count));
}

static void test_rules_come_from_sheets(void) {
  g_autoptr(HitloomSheet) plain =
      fixture_sheet("'frames': [{'name': 'a', 'bounds': [0, 0, 4, 4]}]");
  g_autoptr(HitloomSheet) bare = fixture_sheet("'frames': [{'name': 'a'}]");
  g_autoptr(HitloomSheet) touchy =
      fixture_sheet("'rules': {'touching': true}, 'frames': [{'name': 'a'}]");
  g_autoptr(HitloomSheet) boxy = fixture_sheet(
      "'rules': {'test': 'bounds'}, 'frames': [{'name': 'a', 'bounds': [3, 3, 4, 4]}]");
  g_autoptr(HitloomWorld) world = NULL;
  g_autoptr(HitloomWorld) ruled = NULL;
  const HitloomEvent *events = NULL;
  HitloomHandle handle = 0;
  HitloomHandle other = 0;
  size_t count = 0;

  assert_ok(hitloom_world_new(NULL, NULL, &world));
  assert_ok(add(world, bare, &handle));
  assert_status(add(world, boxy, &other), NO_PIXELS);
  assert_ok(hitloom_world_set_frame(world, handle, hitloom_sheet_frame(plain, 0)));
  assert_ok(add(world, boxy, &other));
  g_assert_cmpint(hitloom_world_rules(world)->test, ==, HITLOOM_TEST_BOUNDS);
  assert_status(add(world, touchy, &other), RULES_DIFFER);
  assert_status(hitloom_world_set_frame(world, handle, hitloom_sheet_frame(bare, 0)), NO_PIXELS);
  assert_ok(hitloom_world_step(world, &events, &count));
  g_assert_cmpuint(count, ==, 1);

  assert_ok(hitloom_world_new(RULES(), NULL, &ruled));
  assert_ok(add(ruled, boxy, &other));
  assert_ok(add(ruled, touchy, &other));
  g_assert_false(hitloom_world_rules(ruled)->touching);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/world/each-allocation-may-fail", test_each_allocation_may_fail);
  g_test_add_func("/world/steady-tick", test_a_steady_tick_allocates_nothing);
  g_test_add_func("/world/stale-handles", test_stale_handles);
  g_test_add_func("/world/bad-values", test_bad_values_change_nothing);
  g_test_add_func("/world/null-arguments", test_null_arguments);
  g_test_add_func("/world/rules-from-sheets", test_rules_come_from_sheets);
  return g_test_run();
}
