/* Shapes under flips, scale and angle. */
#include "lib/figure.h"

#include <math.h>

static void check_point(HitloomPose pose, double x, double y, double tolerance) {
  HitloomShape point = {HITLOOM_POINT, .point = {13, 21}};
  HitloomVec2 corners[HITLOOM_MAX_CORNERS];
  HitloomShape posed;

  assert_ok(hitloom_shape_pose(&point, (HitloomVec2){10, 20}, &pose, corners, &posed));
  g_assert_cmpfloat(hypot(posed.point.x - x, posed.point.y - y), <=, tolerance);
}

static void test_flip_then_scale_then_turn(void) {
  check_point((HitloomPose){100, 200}, 103, 201, 0);
  check_point((HitloomPose){.flip = HITLOOM_FLIP_X}, -3, 1, 0);
  check_point((HitloomPose){.flip = HITLOOM_FLIP_Y}, 3, -1, 0);
  check_point((HitloomPose){.scale = 2.5}, 7.5, 2.5, 0);
  check_point((HitloomPose){.angle = 90}, -1, 3, 0);
  check_point((HitloomPose){.angle = -90}, 1, -3, 0);
  check_point((HitloomPose){.angle = 360e9 + 180}, -3, -1, 0);
  check_point((HitloomPose){100, 200, 2, 90, HITLOOM_FLIP_X}, 98, 194, 0);
  for (int degrees = -730; degrees <= 730; degrees += 5) {
    double angle = degrees * G_PI / 180;

    check_point((HitloomPose){.angle = degrees}, 3 * cos(angle) - sin(angle),
                3 * sin(angle) + cos(angle), 1e-12);
  }
}

static void test_a_turned_rect(void) {
  HitloomShape rect = {HITLOOM_RECT, .rect = {1, 2, 6, 4}};
  HitloomVec2 origin = {0, 0};
  HitloomVec2 corners[HITLOOM_MAX_CORNERS];
  HitloomShape posed;

  assert_ok(hitloom_shape_pose(&rect, origin, &(HitloomPose){.angle = 90}, corners, &posed));
  g_assert_cmpint(posed.type, ==, HITLOOM_RECT);
  g_assert_true(posed.rect.x == -6 && posed.rect.y == 1 && posed.rect.w == 4 && posed.rect.h == 6);
  assert_ok(hitloom_shape_pose(&rect, origin, &(HitloomPose){.angle = 45}, corners, &posed));
  g_assert_cmpint(posed.type, ==, HITLOOM_POLYGON);
  g_assert_cmpfloat_with_epsilon(hitloom_shape_bounds(&posed).w, 10 / G_SQRT2, 1e-12);
}

static void test_bad_poses_are_refused(void) {
  static const HitloomPose bad[] = {{.x = NAN},      {.y = 2e9},          {.scale = -1},
                                    {.scale = 1025}, {.angle = INFINITY}, {.flip = 4}};
  g_autoptr(HitloomSheet) sheet = fixture_sheet("'frames': [{'shapes': [{'rect': [0, 0, 1, 1]}]}]");
  HitloomSprite good = fixture_sprite(sheet, NULL, 0, 0);
  HitloomVerdict verdict;

  for (size_t i = 0; i < G_N_ELEMENTS(bad); i++) {
    HitloomSprite sprite = {good.frame, bad[i]};

    g_assert_cmpint(hitloom_collide(&good, &sprite, NULL, &verdict, NULL, 0), ==,
                    HITLOOM_ERROR_INVALID);
    g_assert_false(hitloom_sprite_outer_box(&sprite, &(HitloomRect){0}));
  }
}

/* Measures the pair with both under `pose`. B is drawn about another origin, and stands where
 * that makes no difference but for rounding. */
static HitloomMeasure measure_posed(const FigurePair *pair, HitloomPose pose,
                                    HitloomVec2 origin_b) {
  HitloomVec2 corners[HITLOOM_MAX_CORNERS];
  HitloomShape shape = figure_shape(&pair->a, corners);
  g_autoptr(HitloomSheet) sheet_a = fixture_shape_sheet(&shape, (HitloomVec2){0, 0});

  shape = figure_shape(&pair->b, corners);

  g_autoptr(HitloomSheet) sheet_b = fixture_shape_sheet(&shape, origin_b);
  HitloomSprite a = {hitloom_sheet_frame(sheet_a, 0), pose};
  HitloomSprite b = {hitloom_sheet_frame(sheet_b, 0), pose};
  HitloomNearest nearest;

  assert_ok(hitloom_shape_pose(&(HitloomShape){HITLOOM_POINT, .point = origin_b},
                               (HitloomVec2){0, 0}, &pose, corners, &shape));
  b.pose.x = shape.point.x;
  b.pose.y = shape.point.y;
  assert_ok(hitloom_nearest(&a, &b, NULL, &nearest));
  assert_of_pair(pair, fixture_hit(a, b, RULES(.touching = false)) ==
                           (nearest.measure.relation == HITLOOM_OVERLAPPING));
  assert_of_pair(pair, fixture_hit(b, a, RULES(.touching = true)) ==
                           (nearest.measure.relation != HITLOOM_APART));
  return nearest.measure;
}

static HitloomPose random_pose(GRand *random, double scale, double angle) {
  int reach = g_rand_boolean(random) ? 4000 : 0; /* rounding is finest near 0,0 */
  double x = random_between(random, -reach, reach) / 4.0;
  double y = random_between(random, -reach, reach) / 4.0;

  return (HitloomPose){x, y, scale, angle, (HitloomFlip)random_between(random, 0, 3)};
}

static void test_right_angles_are_exact(void) {
  g_autoptr(GRand) random = fixture_random();

  for (int i = 0; i < 2000; i++) {
    FigurePair pair = figure_random_pair(random);
    HitloomPose pose = random_pose(random, 0.5 * (1 << i % 3), 90 * (i % 17 - 8));

    assert_of_pair(&pair, measure_posed(&pair, pose, (HitloomVec2){7.25, -300}).relation ==
                              figure_relate(&pair.a, &pair.b));
  }
}

/* Turning leaves shared edges and corners a rounding error apart. That may turn a touch into
 * the slightest gap or overlap, but nothing more. */
static void test_any_angle_is_robust(void) {
  g_autoptr(GRand) random = fixture_random();

  for (int i = 0; i < 4000; i++) {
    FigurePair pair = figure_random_pair(random);
    HitloomRelation upright = figure_relate(&pair.a, &pair.b);
    HitloomPose pose = random_pose(random, 1, g_rand_double_range(random, -360, 360));
    HitloomMeasure turned = measure_posed(&pair, pose, (HitloomVec2){i % 5, i % 3});

    if (upright == HITLOOM_TOUCHING)
      assert_of_pair(&pair, turned.gap + turned.depth < 1e-4);
    else
      assert_of_pair(&pair, turned.relation == upright);
    if (upright == HITLOOM_OVERLAPPING)
      assert_of_pair(&pair, turned.depth > 1e-5);
  }
}

/* Twins that slide along an edge have no corner well inside each other, and no edges that
 * cross by more than rounding. */
static void test_sliding_along_a_shared_edge(void) {
  static const Figure figures[] = {
      {HITLOOM_RECT, 4, {{0, 0}, {160, 0}, {160, 40}, {0, 40}}},
      {HITLOOM_POLYGON, 6, {{0, 0}, {160, 0}, {200, 40}, {160, 80}, {0, 80}, {40, 40}}},
      {HITLOOM_POLYGON, 6, {{0, 0}, {160, 0}, {160, 40}, {80, 40}, {80, 80}, {0, 80}}},
      {HITLOOM_POLYGON, 5, {{0, 0}, {160, 0}, {160, 80}, {0, 80}, {120, 40}}}};
  g_autoptr(GRand) random = fixture_random();

  for (int i = 0; i < 2000; i++) {
    FigurePair pair = {figures[i % G_N_ELEMENTS(figures)], figures[i % G_N_ELEMENTS(figures)]};
    int slide = 20 * random_between(random, 0, 4);
    HitloomPose pose = random_pose(random, 1, g_rand_double_range(random, 0, 360));

    figure_move(&pair.b, (Spot){slide, 0});
    assert_of_pair(&pair, measure_posed(&pair, pose, (HitloomVec2){slide / 4.0, i % 3}).depth > 1);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/pose/flip-then-scale-then-turn", test_flip_then_scale_then_turn);
  g_test_add_func("/pose/a-turned-rect", test_a_turned_rect);
  g_test_add_func("/pose/bad-poses-are-refused", test_bad_poses_are_refused);
  g_test_add_func("/pose/right-angles-are-exact", test_right_angles_are_exact);
  g_test_add_func("/pose/any-angle-is-robust", test_any_angle_is_robust);
  g_test_add_func("/pose/sliding-along-a-shared-edge", test_sliding_along_a_shared_edge);
  return g_test_run();
}
