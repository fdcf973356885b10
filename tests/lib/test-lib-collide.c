/* The six tests, their rules, and the order of contacts. */
#include "lib/figure.h"

#include <math.h>

enum {
  CROWD = 5, /* shapes on a random frame */
  CROWD_PAIRS = CROWD * CROWD
};

static const char FIGHTER[] =
    "'parts': [{'name': 'head', 'priority': 1}, {'name': 'fist', 'kind': 'HIT'}], 'frames': ["
    "{'name': 'guard', 'shapes': [{'part': 'body', 'rect': [0, 10, 10, 20]},"
    "                             {'part': 'head', 'rect': [0, 0, 10, 10]}]},"
    "{'name': 'punch', 'shapes': [{'part': 'fist', 'rect': [0, 0, 8, 8]}]},"
    "{'name': 'empty'}]";

/* The shapes cover the left two columns of the art. */
static HitloomSheet *corner_sheet(void) {
  HitloomSheet *sheet = fixture_sheet("'images': [{'file': 'a.png'}], 'frames': [{'shapes': ["
                                      "{'part': 'top', 'rect': [0, 0, 2, 2]},"
                                      "{'part': 'foot', 'rect': [0, 2, 2, 2]}]}]");

  fixture_paint(sheet, "####./#..../#..../#....");
  return sheet;
}

static void test_six_tests(void) {
  /* A letter for each test, in order: H for a hit, t for a hit only with touching. */
  static const struct {
    double x, y;
    const char *verdicts;
  } cases[] = {{0, 0, "HHHHHt"}, {1, 0, "HHHHHH"},  {1, 1, "HH...H"},  {2, 0, "tHHt.t"},
               {3, 0, ".HH..."}, {3, 2, ".H...."},  {4, 0, ".t...."},  {5, 0, "......"},
               {0, 4, "tt...t"}, {-1, 1, "HHHHH."}, {1, -9, ".....H"}, {1, 5, "......"},
               {2, -1, "tHHt.t"}};
  g_autoptr(HitloomSheet) sheet = corner_sheet();

  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    HitloomSprite a = fixture_sprite(sheet, NULL, 0, 0);
    HitloomSprite b = fixture_sprite(sheet, NULL, cases[i].x, cases[i].y);
    char verdicts[7] = "";

    for (HitloomTest test = 0; hitloom_test_name(test) != NULL; test++) {
      bool strict = fixture_hit(a, b, RULES(.test = test));
      bool loose = fixture_hit(a, b, RULES(.test = test, .touching = true));

      verdicts[test] = ".t?H"[2 * strict + loose];
    }
    g_assert_cmpstr(verdicts, ==, cases[i].verdicts);
  }
}

static void test_contacts_of_each_test(void) {
  g_autoptr(HitloomSheet) sheet = corner_sheet();
  HitloomSprite a = fixture_sprite(sheet, NULL, 0, 0);
  HitloomSprite b = fixture_sprite(sheet, NULL, 1, 0);

  assert_verdict(a, b, NULL, "hit top>top:1 foot>foot:1");
  assert_verdict(a, b, RULES(.touching = true), "hit top>top:1 foot>foot:1 top>foot:0 foot>top:0");
  assert_verdict(a, b, RULES(.test = HITLOOM_TEST_BOUNDS), "hit bounds>bounds:3");
  assert_verdict(a, b, RULES(.test = HITLOOM_TEST_PIXELS), "hit");
  assert_verdict(a, b, RULES(.test = HITLOOM_TEST_SHAPES_THEN_PIXELS), "hit top>top:1 foot>foot:1");
  assert_verdict(a, b, RULES(.test = HITLOOM_TEST_PIXELS_IN_SHAPES), "hit top>top:1");
  assert_verdict(a, b, RULES(.test = HITLOOM_TEST_LEADING_EDGE), "hit");
}

static void test_pixels_in_a_point(void) {
  g_autoptr(HitloomSheet) sheet = corner_sheet();
  g_autoptr(HitloomSheet) dot = fixture_sheet(
      "'images': [{'file': 'a.png'}], 'frames': [{'shapes': [{'point': [0.75, 0.5]}]}]");
  const HitloomRules *rules = RULES(.test = HITLOOM_TEST_PIXELS_IN_SHAPES);

  fixture_paint(dot, "#");
  assert_verdict(fixture_sprite(sheet, NULL, 0, 0), fixture_sprite(dot, NULL, 0, 3), rules,
                 "hit foot>body:0.5");
  assert_verdict(fixture_sprite(sheet, NULL, 0, 0), fixture_sprite(dot, NULL, 1, 3), rules, "miss");
}

static void test_leading_edge_follows_the_flip(void) {
  g_autoptr(HitloomSheet) sheet = fixture_sheet(FIGHTER);
  HitloomSprite runner = fixture_sprite(sheet, "guard", 0, 0);
  const HitloomRules *rules = RULES(.test = HITLOOM_TEST_LEADING_EDGE);

  runner.pose.flip = HITLOOM_FLIP_X;
  g_assert_true(fixture_hit(runner, fixture_sprite(sheet, "punch", -14, 25), rules));
  g_assert_false(fixture_hit(runner, fixture_sprite(sheet, "punch", -4, 25), rules));
}

static void test_pairs(void) {
  static const HitloomKindPair pairs[] = {{"Hurt", "hit"}};
  g_autoptr(HitloomSheet) fighter = fixture_sheet(FIGHTER);
  g_autoptr(HitloomSheet) corner = corner_sheet();
  HitloomSprite guard = fixture_sprite(fighter, "guard", 0, 0);
  HitloomSprite punch = fixture_sprite(fighter, "punch", 8, 0);
  HitloomSprite hurt = fixture_sprite(corner, NULL, 0, 0);
  HitloomRules rules = {sizeof rules, .touching = true, .pairs = pairs, .pair_count = 1};

  assert_verdict(guard, punch, &rules, "hit head>fist:2");
  assert_verdict(punch, guard, &rules, "hit fist>head:2");
  assert_verdict(punch, punch, &rules, "miss");
  assert_verdict(guard, punch, RULES(.pairs = pairs, .pair_count = 0), "miss");
  /* Only the tests that pair shapes off have kinds to go by. */
  for (rules.test = 0; hitloom_test_name(rules.test) != NULL; rules.test++)
    g_assert_cmpint(fixture_hit(hurt, hurt, &rules), ==,
                    rules.test == HITLOOM_TEST_BOUNDS || rules.test == HITLOOM_TEST_PIXELS ||
                        rules.test == HITLOOM_TEST_LEADING_EDGE);
}

static void test_nothing_to_hit(void) {
  g_autoptr(HitloomSheet) corner = corner_sheet();
  g_autoptr(HitloomSheet) blank = fixture_sheet("'images': [{'file': 'a.png'}], 'frames': [{}]");
  HitloomSprite a = fixture_sprite(corner, NULL, 0, 0);
  HitloomSprite b = fixture_sprite(blank, NULL, 0, 0);
  HitloomNearest nearest;

  fixture_paint(blank, "../..");
  for (HitloomTest test = 0; hitloom_test_name(test) != NULL; test++) {
    b.pose.angle = 30 * test;
    assert_verdict(a, b, RULES(.test = test, .touching = true), "miss");
    assert_verdict(b, a, RULES(.test = test, .touching = true), "miss");
    assert_ok(hitloom_nearest(&a, &b, RULES(.test = test), &nearest));
    g_assert_false(nearest.found);
  }
}

static void test_missing_pixels_are_an_error(void) {
  g_autoptr(HitloomSheet) bare = fixture_sheet(FIGHTER);
  g_autoptr(HitloomSheet) bounded = fixture_sheet("'frames': [{'bounds': [0, 0, 4, 4]}]");
  g_autoptr(HitloomSheet) corner = corner_sheet();
  HitloomSprite far = fixture_sprite(bare, NULL, 900, 0);
  HitloomSprite near = fixture_sprite(corner, NULL, 0, 0);
  HitloomVerdict verdict;

  for (HitloomTest test = HITLOOM_TEST_BOUNDS; test <= HITLOOM_TEST_PIXELS_IN_SHAPES; test++) {
    g_assert_cmpint(hitloom_collide(&near, &far, RULES(.test = test), &verdict, NULL, 0), ==,
                    HITLOOM_ERROR_NO_PIXELS);
    g_assert_cmpint(hitloom_collide(&far, &near, RULES(.test = test), &verdict, NULL, 0), ==,
                    HITLOOM_ERROR_NO_PIXELS);
  }
  g_assert_cmpint(hitloom_count_pixels(&near, &far, &(uint64_t){0}), ==, HITLOOM_ERROR_NO_PIXELS);
  assert_verdict(near, fixture_sprite(bounded, NULL, 3, 0), RULES(.test = HITLOOM_TEST_BOUNDS),
                 "hit bounds>bounds:1");
}

/* Of two boxes edge to edge, from sheets with these rules. */
static HitloomStatus collide_by_sheets(const char *rules_a, const char *rules_b,
                                       const HitloomRules *given, bool *hit) {
  g_autofree char *keys_a = g_strdup_printf("'rules': %s, %s", rules_a, FIGHTER);
  g_autofree char *keys_b = g_strdup_printf("'rules': %s, %s", rules_b, FIGHTER);
  g_autoptr(HitloomSheet) sheet_a = fixture_sheet(keys_a);
  g_autoptr(HitloomSheet) sheet_b = fixture_sheet(keys_b);
  HitloomSprite a = fixture_sprite(sheet_a, "guard", 0, 0);
  HitloomSprite b = fixture_sprite(sheet_b, "punch", 10, 0);
  HitloomVerdict verdict;
  HitloomStatus status = hitloom_collide(&a, &b, given, &verdict, NULL, 0);

  *hit = verdict.hit;
  return status;
}

static void test_rules_from_sheets(void) {
  static const struct {
    const char *one, *other;
    HitloomStatus status;
    bool hit;
  } cases[] = {
      {"null", "null", HITLOOM_OK, false},
      {"{'touching': true}", "null", HITLOOM_OK, true},
      {"{'touching': true, 'pairs': [['hit', 'hurt'], ['a', 'b']]}",
       "{'touching': true, 'pairs': [['B', 'a'], ['hurt', 'hit']]}", HITLOOM_OK, true},
      {"{'touching': true}", "{}", HITLOOM_ERROR_RULES_DIFFER, false},
      {"{'test': 'leading-edge'}", "{}", HITLOOM_ERROR_RULES_DIFFER, false},
      {"{'pairs': []}", "{}", HITLOOM_ERROR_RULES_DIFFER, false},
  };
  bool hit = false;

  for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_assert_cmpint(collide_by_sheets(cases[i].one, cases[i].other, NULL, &hit), ==,
                    cases[i].status);
    g_assert_cmpint(hit, ==, cases[i].hit);
    g_assert_cmpint(collide_by_sheets(cases[i].other, cases[i].one, NULL, &hit), ==,
                    cases[i].status);
    g_assert_cmpint(hit, ==, cases[i].hit);
    assert_ok(collide_by_sheets(cases[i].one, cases[i].other, RULES(.touching = true), &hit));
    g_assert_true(hit);
  }
}

static void test_bad_arguments(void) {
  g_autoptr(HitloomSheet) sheet = fixture_sheet(FIGHTER);
  HitloomSprite a = fixture_sprite(sheet, NULL, 0, 0);
  HitloomSprite lost = {hitloom_sheet_find_frame(sheet, "no such frame")};
  HitloomVerdict verdict = {.hit = true};
  HitloomStatus statuses[] = {hitloom_collide(&a, NULL, NULL, &verdict, NULL, 0),
                              hitloom_collide(&lost, &a, NULL, &verdict, NULL, 0),
                              hitloom_collide(&a, &a, NULL, NULL, NULL, 0),
                              hitloom_collide(&a, &a, NULL, &verdict, NULL, 1),
                              hitloom_collide(&a, &a, RULES(.test = 6), &verdict, NULL, 0),
                              hitloom_collide(&a, &a, RULES(.pair_count = 1), &verdict, NULL, 0),
                              hitloom_collide(&a, &a, &(HitloomRules){0}, &verdict, NULL, 0),
                              hitloom_nearest(&a, &a, NULL, NULL),
                              hitloom_count_pixels(&a, NULL, &(uint64_t){0})};

  for (size_t i = 0; i < G_N_ELEMENTS(statuses); i++)
    g_assert_cmpint(statuses[i], ==, HITLOOM_ERROR_INVALID);
  g_assert_false(verdict.hit);
}

static void test_priority_comes_before_depth(void) {
  g_autoptr(HitloomSheet) sheet = fixture_sheet(FIGHTER);

  assert_verdict(fixture_sprite(sheet, "guard", 0, 0), fixture_sprite(sheet, "punch", 5, 9), NULL,
                 "hit head>fist:1 body>fist:5");
}

/* Small shapes on a coarse grid, so that depths tie and some shapes are twins. */
static HitloomSheet *random_crowd(GRand *random, const char *frame) {
  static const char *const parts[] = {"low", "middle", "high"};
  HitloomBuilder *builder = hitloom_builder_new(NULL);

  hitloom_builder_add_part(builder, SIZED(HitloomPartDesc, .name = "high", .priority = 1));
  hitloom_builder_add_frame(builder, SIZED(HitloomFrameDesc, .name = frame));
  for (int i = 0; i < CROWD; i++) {
    Figure outline = figure_random_outline(random);
    HitloomVec2 corners[FIGURE_MAX_POINTS];
    HitloomShape shape = figure_shape(&outline, corners);

    if (!figure_is_simple(&outline))
      shape = i % 2 == 0 ? (HitloomShape){HITLOOM_RECT, .rect = {corners[0].x, corners[0].y, 2, 2}}
                         : (HitloomShape){HITLOOM_CIRCLE, .circle = {corners[0], 1}};
    hitloom_builder_add_box(
        builder,
        SIZED(HitloomBoxDesc, .part = parts[random_between(random, 0, 2)], .shape = shape));
  }
  return fixture_finish(builder);
}

static int summed_priority(const HitloomContact *contact) {
  return hitloom_part_desc(hitloom_box_part(contact->box_a))->priority +
         hitloom_part_desc(hitloom_box_part(contact->box_b))->priority;
}

static void check_order(const HitloomContact *contacts, size_t count) {
  for (size_t i = 1; i < count; i++) {
    g_assert_cmpint(summed_priority(&contacts[i - 1]), >=, summed_priority(&contacts[i]));
    if (summed_priority(&contacts[i - 1]) == summed_priority(&contacts[i]))
      g_assert_cmpfloat(contacts[i - 1].depth, >=, contacts[i].depth);
  }
}

static void check_swapped(const HitloomContact *contact, const HitloomContact *swapped) {
  g_assert_true(contact->box_a == swapped->box_b && contact->box_b == swapped->box_a);
  g_assert_cmpstr(contact->part_a, ==, swapped->part_b);
  g_assert_cmpstr(contact->part_b, ==, swapped->part_a);
  g_assert_cmpfloat(contact->depth, ==, swapped->depth);
  g_assert_cmpfloat(contact->normal.x, ==, -swapped->normal.x);
  g_assert_cmpfloat(contact->normal.y, ==, -swapped->normal.y);
}

static void check_nearest(HitloomSprite a, HitloomSprite b, double deepest) {
  HitloomNearest nearest;
  HitloomNearest swapped;

  assert_ok(hitloom_nearest(&a, &b, NULL, &nearest));
  assert_ok(hitloom_nearest(&b, &a, NULL, &swapped));
  g_assert_cmpfloat(nearest.measure.depth, ==, deepest);
  g_assert_true(nearest.box_a == swapped.box_b && nearest.box_b == swapped.box_a);
  g_assert_cmpfloat(nearest.measure.gap, ==, swapped.measure.gap);
  g_assert_cmpfloat(nearest.measure.normal.x, ==, -swapped.measure.normal.x);
}

static void test_order_survives_swaps_and_small_buffers(void) {
  g_autoptr(GRand) random = fixture_random();

  for (int i = 0; i < 400; i++) {
    g_autoptr(HitloomSheet) sheet_a = random_crowd(random, "one");
    g_autoptr(HitloomSheet) sheet_b = random_crowd(random, "other");
    HitloomSprite a = fixture_sprite(sheet_a, NULL, 0, 0);
    HitloomSprite b = fixture_sprite(sheet_b, NULL, i % 7 - 3, i % 3 - 1);
    const HitloomRules *rules = RULES(.touching = i % 2 == 0);
    size_t capacity = (size_t)random_between(random, 1, CROWD_PAIRS);
    g_autofree HitloomContact *few = g_new(HitloomContact, capacity);
    HitloomContact all[CROWD_PAIRS];
    HitloomVerdict verdict;
    HitloomVerdict swapped;
    double deepest = 0;

    b.pose.angle = i % 5 == 0 ? 20 : 0;
    assert_ok(hitloom_collide(&a, &b, rules, &verdict, all, CROWD_PAIRS));
    assert_ok(hitloom_collide(&b, &a, rules, &swapped, few, capacity));
    g_assert_cmpuint(swapped.contact_total, ==, verdict.contact_count);
    g_assert_cmpuint(swapped.contact_count, ==, MIN(capacity, verdict.contact_count));
    check_order(all, verdict.contact_count);
    for (size_t j = 0; j < swapped.contact_count; j++)
      check_swapped(&all[j], &few[j]);
    for (size_t j = 0; j < verdict.contact_count; j++)
      deepest = fmax(deepest, all[j].depth);
    check_nearest(a, b, deepest);
  }
}

static void test_nearest(void) {
  g_autoptr(HitloomSheet) sheet = fixture_sheet(FIGHTER);
  HitloomSprite guard = fixture_sprite(sheet, "guard", 0, 0);
  HitloomSprite punch = fixture_sprite(sheet, "punch", 13, -12);
  HitloomNearest nearest;

  assert_ok(hitloom_nearest(&guard, &punch, NULL, &nearest));
  g_assert_cmpstr(hitloom_box_desc(nearest.box_a)->part, ==, "head");
  g_assert_cmpfloat(nearest.measure.gap, ==, 5);
  g_assert_cmpfloat_with_epsilon(nearest.measure.point.x, 10, 1e-12);
  g_assert_cmpfloat_with_epsilon(nearest.measure.point.y, 0, 1e-12);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/collide/six-tests", test_six_tests);
  g_test_add_func("/collide/contacts-of-each-test", test_contacts_of_each_test);
  g_test_add_func("/collide/pixels-in-a-point", test_pixels_in_a_point);
  g_test_add_func("/collide/leading-edge-follows-the-flip", test_leading_edge_follows_the_flip);
  g_test_add_func("/collide/pairs", test_pairs);
  g_test_add_func("/collide/nothing-to-hit", test_nothing_to_hit);
  g_test_add_func("/collide/missing-pixels-are-an-error", test_missing_pixels_are_an_error);
  g_test_add_func("/collide/rules-from-sheets", test_rules_from_sheets);
  g_test_add_func("/collide/bad-arguments", test_bad_arguments);
  g_test_add_func("/collide/priority-comes-before-depth", test_priority_comes_before_depth);
  g_test_add_func("/collide/order-survives-swaps", test_order_survives_swaps_and_small_buffers);
  g_test_add_func("/collide/nearest", test_nearest);
  return g_test_run();
}
