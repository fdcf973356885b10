/* Relation, gap, depth and normal of two shapes, against the references in figure.h. */
#include "lib/figure.h"

#include <math.h>

static HitloomMeasure measure_shapes(HitloomShape a, HitloomShape b) {
  HitloomMeasure measure;

  assert_ok(hitloom_shapes_measure(&a, &b, &measure));
  g_assert_cmpint(hitloom_shapes_relate(&a, &b), ==, measure.relation);
  return measure;
}

/* With B moved by `distance` along `direction`. */
static HitloomMeasure measure_moved(const Figure *a, const Figure *b, HitloomVec2 direction,
                                    double distance) {
  HitloomVec2 corners_a[FIGURE_MAX_POINTS];
  HitloomVec2 corners_b[FIGURE_MAX_POINTS];
  HitloomVec2 moved_corners[HITLOOM_MAX_CORNERS];
  HitloomShape shape_b = figure_shape(b, corners_b);
  HitloomPose pose = {direction.x * distance, direction.y * distance};
  HitloomShape moved;

  assert_ok(hitloom_shape_pose(&shape_b, (HitloomVec2){0, 0}, &pose, moved_corners, &moved));
  return measure_shapes(figure_shape(a, corners_a), moved);
}

static HitloomMeasure measure_figures(const Figure *a, const Figure *b) {
  return measure_moved(a, b, (HitloomVec2){0, 0}, 0);
}

static HitloomRelation relate_figures(const Figure *a, const Figure *b) {
  HitloomVec2 corners_a[FIGURE_MAX_POINTS];
  HitloomVec2 corners_b[FIGURE_MAX_POINTS];
  HitloomShape shape_a = figure_shape(a, corners_a);
  HitloomShape shape_b = figure_shape(b, corners_b);

  return hitloom_shapes_relate(&shape_a, &shape_b);
}

static void test_relation_is_exact(void) {
  g_autoptr(GRand) random = fixture_random();
  int seen[2][3] = {{0}};

  for (int i = 0; i < 12000; i++) {
    FigurePair pair = figure_random_pair(random);
    HitloomRelation expected = figure_relate(&pair.a, &pair.b);
    Spot far = {random_between(random, -3900000, 3900000),
                random_between(random, -3900000, 3900000)};

    assert_of_pair(&pair, relate_figures(&pair.a, &pair.b) == expected);
    figure_move(&pair.a, far);
    figure_move(&pair.b, far);
    assert_of_pair(&pair, relate_figures(&pair.b, &pair.a) == expected);
    seen[figure_is_convex(&pair.a) && figure_is_convex(&pair.b)][expected]++;
  }
  for (HitloomRelation relation = HITLOOM_APART; relation <= HITLOOM_OVERLAPPING; relation++)
    g_assert_cmpint(MIN(seen[0][relation], seen[1][relation]), >, 150);
}

/* A corner as near to a 1,024 px edge as quarter pixels allow: 0.00004 px from it. */
static void test_nearest_miss_of_a_long_edge(void) {
  Figure wedge = {HITLOOM_POLYGON, 3, {{0, 0}, {4096, 4095}, {0, 4095}}};
  Figure outside = {HITLOOM_POLYGON, 3, {{4095, 4094}, {4095, 0}, {3000, 0}}};
  Figure inside = {HITLOOM_POLYGON, 4, {{1, 1}, {4000, 0}, {2000, -10}, {4000, -900}}};

  g_assert_cmpint(measure_figures(&wedge, &outside).relation, ==, HITLOOM_APART);
  g_assert_cmpint(measure_figures(&wedge, &inside).relation, ==, HITLOOM_OVERLAPPING);
  g_assert_cmpfloat(measure_figures(&wedge, &inside).depth, <, 1e-4);
}

static bool lies_on(const Figure *figure, HitloomVec2 point) {
  HitloomVec2 corners[FIGURE_MAX_POINTS];
  HitloomShape shape = figure_shape(figure, corners);
  HitloomShape speck = {HITLOOM_CIRCLE, .circle = {point, 1e-6}};

  return hitloom_shapes_relate(&shape, &speck) != HITLOOM_APART;
}

static void test_gap(void) {
  g_autoptr(GRand) random = fixture_random();

  for (int i = 0; i < 3000; i++) {
    FigurePair pair = figure_random_pair(random);
    HitloomMeasure measure = measure_figures(&pair.a, &pair.b);
    HitloomVec2 to = {measure.point.x + measure.gap * measure.normal.x,
                      measure.point.y + measure.gap * measure.normal.y};

    assert_of_pair(&pair, (measure.gap > 0) == (measure.relation == HITLOOM_APART));
    assert_of_pair(&pair, (measure.depth > 0) == (measure.relation == HITLOOM_OVERLAPPING));
    assert_of_pair(&pair, fabs(hypot(measure.normal.x, measure.normal.y) - 1) < 1e-12);
    if (measure.relation == HITLOOM_APART) {
      assert_of_pair(&pair, fabs(measure.gap - figure_gap(&pair.a, &pair.b)) < 1e-9);
      assert_of_pair(&pair, lies_on(&pair.a, measure.point) && lies_on(&pair.b, to));
    }
  }
}

static void test_depth_is_the_way_out(void) {
  g_autoptr(GRand) random = fixture_random();

  for (int i = 0; i < 3000; i++) {
    FigurePair pair = figure_random_pair(random);
    HitloomMeasure measure = measure_figures(&pair.a, &pair.b);

    if (measure.relation == HITLOOM_APART)
      continue;

    HitloomMeasure out = measure_moved(&pair.a, &pair.b, measure.normal, measure.depth);

    assert_of_pair(&pair, out.depth < 1e-4 && out.gap < 1e-4);
    if (figure_is_convex(&pair.a) && figure_is_convex(&pair.b)) {
      assert_of_pair(&pair, fabs(measure.depth - figure_hull_depth(&pair.a, &pair.b)) < 1e-9);
      out = measure_moved(&pair.a, &pair.b, measure.normal, measure.depth + 1);
      assert_of_pair(&pair, fabs(out.gap - 1) < 1e-9);
    }
  }
}

/* Whenever a quarter-pixel step ends a concave overlap, the depth is of that order. */
static void test_a_graze_is_shallow(void) {
  g_autoptr(GRand) random = fixture_random();
  int grazes = 0;

  for (int i = 0; i < 12000; i++) {
    FigurePair pair = figure_random_pair(random);
    Spot step = {random_between(random, -1, 1), random_between(random, -1, 1)};

    if (figure_is_convex(&pair.a) || relate_figures(&pair.a, &pair.b) != HITLOOM_TOUCHING)
      continue;
    figure_move(&pair.b, step);
    grazes += relate_figures(&pair.a, &pair.b) == HITLOOM_OVERLAPPING;
    assert_of_pair(&pair, measure_figures(&pair.a, &pair.b).depth < 0.5);
  }
  g_assert_cmpint(grazes, >, 40);
}

/* Tries moves in all directions, looking for a shorter way out than the library's. */
static void test_concave_depth_is_short(void) {
  g_autoptr(GRand) random = fixture_random();

  for (int i = 0; i < 1200; i++) {
    FigurePair pair = figure_random_pair(random);
    double quarters = 4 * measure_figures(&pair.a, &pair.b).depth;

    for (int tries = 0; tries < 100 && quarters > 0 && !figure_is_convex(&pair.a); tries++) {
      int reach = (int)quarters;
      Spot move = {random_between(random, -reach, reach), random_between(random, -reach, reach)};
      Figure moved = pair.b;

      figure_move(&moved, move);
      if (hypot((double)move.x, (double)move.y) < quarters * 8 / 9 - 1e-6)
        assert_of_pair(&pair, relate_figures(&pair.a, &moved) == HITLOOM_OVERLAPPING);
    }
  }
}

/* A jagged disc, with as many corners as a polygon may have. */
static HitloomShape jagged_disc(HitloomVec2 center, HitloomVec2 corners[HITLOOM_MAX_CORNERS]) {
  for (int i = 0; i < HITLOOM_MAX_CORNERS; i++) {
    double angle = 2 * G_PI * i / HITLOOM_MAX_CORNERS;
    double radius = i % 2 == 0 ? 100 : 98;

    corners[i] = (HitloomVec2){center.x + radius * cos(angle), center.y + radius * sin(angle)};
  }
  return (HitloomShape){HITLOOM_POLYGON, .polygon = {corners, HITLOOM_MAX_CORNERS}};
}

static void test_intricate_outlines(void) {
  HitloomVec2 corners_a[HITLOOM_MAX_CORNERS];
  HitloomVec2 corners_b[HITLOOM_MAX_CORNERS];
  HitloomShape a = jagged_disc((HitloomVec2){0, 0}, corners_a);

  for (int x = 197; x > 0; x -= 60) {
    HitloomMeasure measure = measure_shapes(a, jagged_disc((HitloomVec2){x, 3}, corners_b));
    HitloomVec2 out = {x + measure.depth * measure.normal.x, 3 + measure.depth * measure.normal.y};

    g_assert_cmpint(measure.relation, ==, HITLOOM_OVERLAPPING);
    g_assert_cmpfloat(measure.depth, <, 201 - x);
    g_assert_cmpfloat(measure_shapes(a, jagged_disc(out, corners_b)).depth, <, 1e-4);
  }
}

static void check_way_out(HitloomShape a, HitloomShape b, double depth, double x, double y) {
  HitloomMeasure measure = measure_shapes(a, b);

  g_assert_cmpfloat_with_epsilon(measure.depth, depth, 1e-9);
  g_assert_cmpfloat_with_epsilon(measure.normal.x, x, 1e-9);
  g_assert_cmpfloat_with_epsilon(measure.normal.y, y, 1e-9);
}

static void test_inside_a_cup(void) {
  static const HitloomVec2 corners[] = {{0, 0},  {10, 0},  {10, 90},   {90, 90},
                                        {90, 0}, {100, 0}, {100, 100}, {0, 100}};
  HitloomShape cup = {HITLOOM_POLYGON, .polygon = {corners, G_N_ELEMENTS(corners)}};

  g_assert_cmpfloat(
      measure_shapes(cup, (HitloomShape){HITLOOM_CIRCLE, .circle = {{50, 60}, 5}}).gap, ==, 25);
  check_way_out(cup, (HitloomShape){HITLOOM_CIRCLE, .circle = {{14, 50}, 5}}, 1, 1, 0);
  check_way_out(cup, (HitloomShape){HITLOOM_CIRCLE, .circle = {{15, 50}, 5}}, 0, 1, 0);
  check_way_out(cup, (HitloomShape){HITLOOM_RECT, .rect = {40, 82, 10, 10}}, 2, 0, -1);
  check_way_out(cup, (HitloomShape){HITLOOM_POINT, .point = {93, 50}}, 3, -1, 0);
  /* Against the wall and the floor at once. */
  check_way_out(cup, (HitloomShape){HITLOOM_CIRCLE, .circle = {{14, 86}, 5}}, G_SQRT2, G_SQRT2 / 2,
                -G_SQRT2 / 2);
  check_way_out(cup, (HitloomShape){HITLOOM_RECT, .rect = {7, 84, 10, 10}}, 5, 0.6, -0.8);
  /* Just as wide as the cup. */
  check_way_out(cup, (HitloomShape){HITLOOM_RECT, .rect = {9, 40, 80, 10}}, 1, 1, 0);
  check_way_out(cup, (HitloomShape){HITLOOM_CIRCLE, .circle = {{49, 45}, 40}}, 1, 1, 0);
}

static void test_simple_polygons_are_told_from_tangled(void) {
  g_autoptr(GRand) random = fixture_random();

  for (int i = 0; i < 5000; i++) {
    Figure outline = figure_random_outline(random);
    HitloomVec2 corners[FIGURE_MAX_POINTS];
    HitloomShape shape = figure_shape(&outline, corners);
    bool accepted = hitloom_shape_check(&shape, NULL, NULL) == HITLOOM_OK;

    assert_of_pair((&(FigurePair){outline, outline}), accepted == figure_is_simple(&outline));
  }
}

static void test_bad_shapes_do_not_crash(void) {
  static const HitloomVec2 flat[] = {{0, 0}, {0, 0}, {0, 0}, {5, 5}};
  static const HitloomVec2 bow[] = {{0, 0}, {9, 9}, {9, 0}, {0, 9}};
  static const HitloomShape bad[] = {
      {HITLOOM_RECT, .rect = {0, 0, -4, 0}},       {HITLOOM_RECT, .rect = {NAN, 0, 4, 4}},
      {HITLOOM_CIRCLE, .circle = {{1, 1}, -1}},    {HITLOOM_CIRCLE, .circle = {{1, 1}, INFINITY}},
      {HITLOOM_POINT, .point = {1e300, -1e300}},   {HITLOOM_POLYGON, .polygon = {NULL, 3}},
      {HITLOOM_POLYGON, .polygon = {flat, 4}},     {HITLOOM_POLYGON, .polygon = {bow, 4}},
      {HITLOOM_POLYGON, .polygon = {bow, 100000}}, {HITLOOM_POINT + 1}};
  HitloomMeasure measure;

  for (size_t i = 0; i < G_N_ELEMENTS(bad); i++) {
    g_assert_cmpint(hitloom_shape_check(&bad[i], NULL, NULL), !=, HITLOOM_OK);
    for (size_t j = 0; j < G_N_ELEMENTS(bad); j++) {
      g_assert_cmpuint((guint)hitloom_shapes_relate(&bad[i], &bad[j]), <=, HITLOOM_OVERLAPPING);
      g_assert_cmpuint((guint)hitloom_shapes_measure(&bad[i], &bad[j], &measure), <=,
                       HITLOOM_ERROR_INVALID);
    }
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/shapes/relation-is-exact", test_relation_is_exact);
  g_test_add_func("/shapes/nearest-miss-of-a-long-edge", test_nearest_miss_of_a_long_edge);
  g_test_add_func("/shapes/gap", test_gap);
  g_test_add_func("/shapes/depth-is-the-way-out", test_depth_is_the_way_out);
  g_test_add_func("/shapes/a-graze-is-shallow", test_a_graze_is_shallow);
  g_test_add_func("/shapes/concave-depth-is-short", test_concave_depth_is_short);
  g_test_add_func("/shapes/intricate-outlines", test_intricate_outlines);
  g_test_add_func("/shapes/inside-a-cup", test_inside_a_cup);
  g_test_add_func("/shapes/simple-or-tangled", test_simple_polygons_are_told_from_tangled);
  g_test_add_func("/shapes/bad-shapes-do-not-crash", test_bad_shapes_do_not_crash);
  return g_test_run();
}
