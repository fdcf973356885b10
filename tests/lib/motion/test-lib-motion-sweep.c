/* Sweeps, against stepping along the move. */
#include "lib/figure.h"
#include "lib/motion/level.h"

enum {
  STEPS = 32
};

static HitloomImpact sweep_figures(const Figure *a, Spot move_a, const Figure *b, Spot move_b,
                                   bool touching) {
  HitloomVec2 corners[2][FIGURE_MAX_POINTS];
  HitloomShape shapes[2] = {figure_shape(a, corners[0]), figure_shape(b, corners[1])};
  HitloomImpact impact;

  assert_ok(hitloom_shapes_sweep(&shapes[0], VEC((double)move_a.x / 4, (double)move_a.y / 4),
                                 &shapes[1], VEC((double)move_b.x / 4, (double)move_b.y / 4),
                                 touching, &impact));
  return impact;
}

/* With A moved by `share` of `move`. */
static HitloomMeasure measure_along(const FigurePair *pair, Spot move, double share) {
  HitloomVec2 corners[3][HITLOOM_MAX_CORNERS];
  HitloomShape a = figure_shape(&pair->a, corners[0]);
  HitloomShape b = figure_shape(&pair->b, corners[1]);
  HitloomPose pose = {.x = (double)move.x / 4 * share, .y = (double)move.y / 4 * share};
  HitloomMeasure measure;

  assert_ok(hitloom_shape_pose(&a, VEC(0, 0), &pose, corners[2], &a));
  assert_ok(hitloom_shapes_measure(&a, &b, &measure));
  return measure;
}

/* Steps of a power of two are exact, so even a graze at one of them must be found. */
static void check_against_steps(const FigurePair *pair, Spot move, bool touching) {
  HitloomRelation enough = touching ? HITLOOM_TOUCHING : HITLOOM_OVERLAPPING;
  HitloomImpact impact = sweep_figures(&pair->a, move, &pair->b, (Spot){0, 0}, touching);
  HitloomImpact swapped = sweep_figures(&pair->b, (Spot){0, 0}, &pair->a, move, touching);

  for (int step = 0; step <= STEPS; step++)
    if (measure_along(pair, move, (double)step / STEPS).relation >= enough) {
      assert_of_pair(pair, impact.hit && impact.time <= (double)step / STEPS + 1e-9);
      break;
    }
  assert_of_pair(pair, swapped.hit == impact.hit && fabs(swapped.time - impact.time) < 1e-9);
  if (!impact.hit || measure_along(pair, move, 0).relation >= enough)
    return;

  HitloomMeasure then = measure_along(pair, move, impact.time);
  HitloomMeasure after = measure_along(pair, move, impact.time + 1.0 / (1 << 20));

  assert_of_pair(pair, then.gap < 1e-6);
  assert_of_pair(pair, measure_along(pair, move, MAX(impact.time - 1e-7, 0)).depth < 1e-9);
  assert_of_pair(pair, touching || after.relation == HITLOOM_OVERLAPPING);
  assert_of_pair(pair, impact.normal.x * (double)move.x + impact.normal.y * (double)move.y > -1e-6);
  assert_of_pair(
      pair, hypot(impact.normal.x + swapped.normal.x, impact.normal.y + swapped.normal.y) < 1e-6);
}

/* Moves from corner to corner and along edges are the hard ones. */
static Spot random_way(GRand *random, const FigurePair *pair) {
  const Figure *figures[] = {&pair->a, &pair->b};
  const Figure *one = figures[random_between(random, 0, 1)];
  const Figure *other = figures[random_between(random, 0, 1)];
  Spot from = one->points[random_between(random, 0, one->count - 1)];
  Spot to = other->points[random_between(random, 0, other->count - 1)];

  return (Spot){to.x - from.x, to.y - from.y};
}

static void test_agrees_with_stepping(void) {
  g_autoptr(GRand) random = fixture_random();

  for (int i = 0; i < 12000; i++) {
    FigurePair pair = figure_random_pair(random);
    Spot way = random_way(random, &pair);
    int back = random_between(random, 0, 4);
    int length = 1 << random_between(random, 0, 3);

    figure_move(&pair.a, (Spot){-back * way.x, -back * way.y});
    check_against_steps(&pair, (Spot){length * way.x, length * way.y}, i % 2);
  }
}

static double gap_to_point(const Figure *figure, Spot move, const HitloomImpact *impact) {
  HitloomVec2 corners[FIGURE_MAX_POINTS];
  HitloomShape shape = figure_shape(figure, corners);
  HitloomShape point = {.type = HITLOOM_POINT,
                        .point = {impact->point.x - (double)move.x / 4 * impact->time,
                                  impact->point.y - (double)move.y / 4 * impact->time}};
  HitloomMeasure measure;

  assert_ok(hitloom_shapes_measure(&shape, &point, &measure));
  return measure.gap;
}

static void test_the_point_is_in_both(void) {
  g_autoptr(GRand) random = fixture_random();

  for (int i = 0; i < 5000; i++) {
    FigurePair pair = figure_random_pair(random);
    Spot moves[] = {random_way(random, &pair), random_way(random, &pair)};
    HitloomImpact impact = sweep_figures(&pair.a, moves[0], &pair.b, moves[1], i % 2);

    assert_of_pair(&pair, !impact.hit || gap_to_point(&pair.a, moves[0], &impact) < 1e-6);
    assert_of_pair(&pair, !impact.hit || gap_to_point(&pair.b, moves[1], &impact) < 1e-6);
  }
}

static HitloomSprite random_sprite(GRand *random, const Level *level) {
  HitloomSprite sprite = {hitloom_sheet_frame(level->cast, random_between(random, 0, 9)),
                          {g_rand_double_range(random, -30, 30),
                           g_rand_double_range(random, -30, 30),
                           g_rand_double_range(random, 0.5, 3), g_rand_double_range(random, 0, 360),
                           random_between(random, 0, 3)}};

  return sprite;
}

static HitloomSprite moved(HitloomSprite sprite, HitloomVec2 move, double time) {
  sprite.pose.x += move.x * time;
  sprite.pose.y += move.y * time;
  return sprite;
}

static void test_posed_sprites(void) {
  g_autoptr(GRand) random = fixture_random();
  g_autoptr(Level) level = level_new(".");
  int hits = 0;

  for (int i = 0; i < 2000; i++) {
    HitloomSprite a = random_sprite(random, level);
    HitloomSprite b = random_sprite(random, level);
    HitloomVec2 move_a = {g_rand_double_range(random, -90, 90), g_rand_double_range(random, -9, 9)};
    HitloomVec2 move_b = {g_rand_double_range(random, -9, 9), g_rand_double_range(random, -90, 90)};
    HitloomSweepVerdict verdict;

    assert_ok(hitloom_sweep(&a, move_a, &b, move_b, NULL, &verdict, NULL, 0));
    for (int step = 0; step <= STEPS; step++) {
      double time = (verdict.hit ? verdict.time - 1e-7 : 1) * step / STEPS;

      g_assert_true(time <= 0 ||
                    !fixture_hit(moved(a, move_a, time), moved(b, move_b, time), NULL));
    }
    hits += verdict.time > 0;
    g_assert_true(!verdict.hit || fixture_hit(moved(a, move_a, verdict.time + 1e-7),
                                              moved(b, move_b, verdict.time + 1e-7), NULL));
  }
  g_assert_cmpint(hits, >, 100);
}

static void test_sliding_hits_only_if_touching_counts(void) {
  HitloomShape floor = {.type = HITLOOM_RECT, .rect = {10, 0, 10, 10}};
  HitloomShape sliders[] = {{.type = HITLOOM_RECT, .rect = {-2, -2, 2, 2}},
                            {.type = HITLOOM_CIRCLE, .circle = {{0, -2}, 2}},
                            {.type = HITLOOM_POINT}};
  HitloomImpact impact;

  for (size_t i = 0; i < G_N_ELEMENTS(sliders); i++) {
    assert_ok(hitloom_shapes_sweep(&sliders[i], VEC(40, 0), &floor, VEC(0, 0), false, &impact));
    g_assert_false(impact.hit);
    assert_ok(hitloom_shapes_sweep(&sliders[i], VEC(40, 0), &floor, VEC(0, 0), true, &impact));
    g_assert_cmpfloat(impact.time, ==, 0.25);
  }
}

static void test_parts_and_rules(void) {
  g_autoptr(Level) level = level_new(".");
  HitloomSprite a = level_sprite(level, "boxer", 0, 0);
  HitloomSprite b = level_sprite(level, "boxer", 34, 0);
  HitloomRules *pushes = RULES(.pairs = &(HitloomKindPair){"push", "push"}, .pair_count = 1);
  HitloomSweepVerdict verdict;
  HitloomContact contacts[4];

  assert_ok(hitloom_sweep(&a, VEC(64, 0), &b, VEC(0, 0), NULL, &verdict, contacts, 4));
  g_assert_cmpfloat(verdict.time, ==, 20.0 / 64);
  g_assert_cmpuint(verdict.contact_total, ==, 1);
  g_assert_cmpstr(contacts[0].part_a, ==, "fist");
  g_assert_cmpstr(contacts[0].part_b, ==, "feet");
  assert_vec(contacts[0].normal, 1, 0);
  assert_ok(hitloom_sweep(&a, VEC(64, 0), &b, VEC(0, 0), pushes, &verdict, contacts, 4));
  g_assert_cmpfloat(verdict.time, ==, 26.0 / 64);
  assert_ok(hitloom_sweep(&a, VEC(64, 0), &b, VEC(0, 0), RULES(.test = HITLOOM_TEST_BOUNDS),
                          &verdict, contacts, 4));
  g_assert_cmpfloat(verdict.time, ==, 0.5);
  g_assert_cmpstr(contacts[0].part_a, ==, "bounds");
  b.pose = (HitloomPose){.y = -30, .flip = HITLOOM_FLIP_X};
  assert_ok(hitloom_sweep(&a, VEC(0, 0), &b, VEC(0, 36), NULL, &verdict, contacts, 4));
  g_assert_cmpfloat(verdict.time, ==, 0.5);
  assert_vec(contacts[0].normal, 0, -1);
}

static void test_errors(void) {
  g_autoptr(Level) level = level_new(".");
  HitloomSprite a = level_sprite(level, "box", 0, 0);
  HitloomShape lost = {.type = HITLOOM_POINT, .point = {NAN, 0}};
  HitloomVec2 still = {0, 0};
  HitloomSweepVerdict verdict;
  HitloomImpact impact;

  g_assert_cmpint(hitloom_sweep(&a, VEC(NAN, 0), &a, still, NULL, &verdict, NULL, 0), ==,
                  HITLOOM_ERROR_INVALID);
  g_assert_cmpint(hitloom_sweep(&a, still, NULL, still, NULL, &verdict, NULL, 0), ==,
                  HITLOOM_ERROR_INVALID);
  g_assert_cmpint(hitloom_sweep(&a, still, &a, still, NULL, &verdict, NULL, 1), ==,
                  HITLOOM_ERROR_INVALID);
  g_assert_cmpint(
      hitloom_sweep(&a, still, &a, still, RULES(.test = HITLOOM_TEST_PIXELS), &verdict, NULL, 0),
      ==, HITLOOM_ERROR_CANNOT_SWEEP);
  g_assert_cmpint(
      hitloom_sweep(&a, still, &a, still, RULES(.test = HITLOOM_TEST_BOUNDS), &verdict, NULL, 0),
      ==, HITLOOM_ERROR_NO_PIXELS);
  g_assert_cmpint(hitloom_shapes_sweep(&lost, still, &lost, still, false, &impact), ==,
                  HITLOOM_ERROR_INVALID);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/sweep/sliding", test_sliding_hits_only_if_touching_counts);
  g_test_add_func("/sweep/parts-and-rules", test_parts_and_rules);
  g_test_add_func("/sweep/errors", test_errors);
  g_test_add_func("/sweep/posed-sprites", test_posed_sprites);
  g_test_add_func("/sweep/point-is-in-both", test_the_point_is_in_both);
  g_test_add_func("/sweep/agrees-with-stepping", test_agrees_with_stepping);
  return g_test_run();
}
