/* The contacts of each tick, against brute force. */
#include "lib/world/crowd.h"
#include "world/world.h"

enum {
  ALL_PHASES = 1 << HITLOOM_PHASE_BEGIN | 1 << HITLOOM_PHASE_STAY | 1 << HITLOOM_PHASE_END,
  THREADS = 4
};

static void check_ticks(Crowd *crowd, int ticks) {
  unsigned phases = 0;

  for (int tick = 0; tick < ticks; tick++) {
    crowd_stir(crowd);
    phases |= crowd_step(crowd);
  }
  g_assert_cmphex(phases, ==, ALL_PHASES);
}

static void test_equals_brute_force(gconstpointer test) {
  static const HitloomKindPair pairs[] = {{"HIT", "hurt"}};
  static const HitloomRect fields[] = {
      {-40, -40, 80, 80}, {0, 0, 6, 1500}, {-999999000, 9e8, 99, 50}};
  g_autoptr(HitloomSheet) sheet = crowd_sheet();

  for (size_t i = 0; i < 3 * G_N_ELEMENTS(fields); i++) {
    const HitloomRules *rules = RULES(.test = GPOINTER_TO_INT(test), .touching = i % 3 == 1,
                                      .pairs = i % 3 == 2 ? pairs : NULL, .pair_count = i % 3 == 2);
    g_autoptr(Crowd) crowd = crowd_new(sheet, rules, NULL, fields[i / 3]);

    check_ticks(crowd, 8);
  }
}

static void test_every_kernel_equals_brute_force(void) {
  static const HitloomRect fields[] = {
      {0, 0, 3, 3}, {0, 0, 60, 60}, {0, 0, 900, 4}, {0, 0, 4, 3000}};
  g_autoptr(HitloomSheet) sheet = crowd_sheet();
  const HitloomRules *rules = RULES(.touching = true);

  for (size_t kernel = 0; hitloom_strip_kernel(kernel) != NULL; kernel++)
    for (size_t i = 0; i < G_N_ELEMENTS(fields); i++) {
      g_autoptr(Crowd) crowd = crowd_new(sheet, rules, NULL, fields[i]);

      crowd->world->kernel = hitloom_strip_kernel(kernel);
      check_ticks(crowd, 8);
    }
}

/* Squares on a lattice each overlap the eight around them, and no other. */
static void test_a_large_world(void) {
  const size_t side = 150;
  HitloomShape square = {.type = HITLOOM_RECT, .rect = {0, 0, 11, 11}};
  g_autoptr(HitloomSheet) sheet = fixture_shape_sheet(&square, (HitloomVec2){0, 0});
  g_autoptr(HitloomWorld) world = NULL;
  const HitloomEvent *events = NULL;
  HitloomHandle handle = 0;
  size_t count = 0;

  assert_ok(hitloom_world_new(NULL, NULL, &world));
  for (size_t i = 0; i < side * side; i++) {
    size_t cell = i * 7919 % (side * side);
    size_t row = cell / side;
    HitloomSprite sprite =
        fixture_sprite(sheet, NULL, (double)(cell % side * 10), (double)row * 10);

    assert_ok(hitloom_world_add(world, SIZED(HitloomMemberDesc, sprite), &handle));
  }
  for (size_t kernel = 0; hitloom_strip_kernel(kernel) != NULL; kernel++) {
    world->kernel = hitloom_strip_kernel(kernel);
    world->has_strips = false;
    assert_ok(hitloom_world_step(world, &events, &count));
    g_assert_cmpuint(count, ==, 2 * (side - 1) * (2 * side - 1));
    for (size_t i = 1; i < count; i++) {
      g_assert_cmpint(events[i].phase, ==, kernel == 0 ? HITLOOM_PHASE_BEGIN : HITLOOM_PHASE_STAY);
      g_assert_true(events[i - 1].a < events[i].a ||
                    (events[i - 1].a == events[i].a && events[i - 1].b < events[i].b));
    }
  }
}

static void test_a_contact_names_its_parts_and_ends_on_removal(void) {
  g_autoptr(HitloomSheet) sheet = crowd_sheet();
  g_autoptr(HitloomWorld) world = NULL;
  HitloomMemberDesc boxer = {sizeof boxer, fixture_sprite(sheet, "boxer", 4, 6), .user = 7};
  HitloomMemberDesc crate = {sizeof crate, fixture_sprite(sheet, "crate", 8, 0), .user = 8};
  const HitloomEvent *events = NULL;
  HitloomHandle a = 0;
  HitloomHandle b = 0;
  HitloomVerdict verdict;
  HitloomContact contact;
  size_t count = 0;

  assert_ok(hitloom_world_new(NULL, NULL, &world));
  assert_ok(hitloom_world_add(world, &boxer, &a));
  assert_ok(hitloom_world_add(world, &crate, &b));
  assert_ok(hitloom_world_step(world, &events, &count));
  g_assert_cmpuint(count, ==, 1);
  assert_ok(hitloom_world_collide(world, events->a, events->b, &verdict, &contact, 1));
  g_assert_cmpstr(contact.part_a, ==, "fist");
  g_assert_true(contact.depth == 2 && contact.normal.x == 1);

  assert_ok(hitloom_world_remove(world, a));
  assert_ok(hitloom_world_remove(world, b));
  assert_ok(hitloom_world_step(world, &events, &count));
  g_assert_cmpuint(count, ==, 1);
  g_assert_true(events->phase == HITLOOM_PHASE_END && events->a == a && events->user_b == 8);
  assert_ok(hitloom_world_step(world, &events, &count));
  g_assert_cmpuint(count, ==, 0);
}

static gpointer play_alone(gpointer sheet) {
  const HitloomRules *rules = RULES(.test = HITLOOM_TEST_PIXELS_IN_SHAPES);
  g_autoptr(Crowd) crowd = crowd_new(sheet, rules, NULL, (HitloomRect){0, 0, 60, 60});

  check_ticks(crowd, 12);
  return NULL;
}

static void test_threads_share_a_sheet(void) {
  g_autoptr(HitloomSheet) sheet = crowd_sheet();
  GThread *threads[THREADS];

  for (int i = 0; i < THREADS; i++)
    threads[i] = g_thread_new("world", play_alone, sheet);
  for (int i = 0; i < THREADS; i++)
    g_thread_join(threads[i]);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  for (HitloomTest test = 0; hitloom_test_name(test) != NULL; test++) {
    g_autofree char *path = g_strconcat("/world/brute-force/", hitloom_test_name(test), NULL);

    g_test_add_data_func(path, GINT_TO_POINTER(test), test_equals_brute_force);
  }
  g_test_add_func("/world/kernels", test_every_kernel_equals_brute_force);
  g_test_add_func("/world/large", test_a_large_world);
  g_test_add_func("/world/parts-and-removal", test_a_contact_names_its_parts_and_ends_on_removal);
  g_test_add_func("/world/threads-share-a-sheet", test_threads_share_a_sheet);
  return g_test_run();
}
