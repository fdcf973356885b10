/* The short cuts of hitloom_shapes_relate(), against the general way and against each other. */
#include "lib/figure.h"
#include "sketch.h"

static HitloomRelation relate_generally(const HitloomShape *a, const HitloomShape *b) {
  Core core_a;
  Core core_b;

  g_assert_true(hitloom_core_init(&core_a, a) && hitloom_core_init(&core_b, b));
  return hitloom_cores_relate(&core_a, &core_b);
}

static bool can_sketch(const Figure *figure) {
  return figure->type == HITLOOM_POLYGON && figure->count <= SKETCH_CORNERS;
}

/* The figures are full of shared edges, tangents and misses by a quarter pixel. */
static void test_same_as_the_general_way(void) {
  g_autoptr(GRand) random = fixture_random();
  int seen[HITLOOM_POINT + 1][3] = {{0}};

  for (int i = 0; i < 40000; i++) {
    FigurePair pair = figure_random_pair(random);
    HitloomVec2 corners[2][FIGURE_MAX_POINTS];
    HitloomShape a = figure_shape(&pair.a, corners[0]);
    HitloomShape b = figure_shape(&pair.b, corners[1]);
    HitloomRelation expected = relate_generally(&a, &b);

    assert_of_pair(&pair, hitloom_shapes_relate(&a, &b) == expected);
    assert_of_pair(&pair, hitloom_shapes_meet(&a, &b) == (expected != HITLOOM_APART));
    if (can_sketch(&pair.a) && can_sketch(&pair.b))
      assert_of_pair(&pair, sketch_findings(&a.polygon, &b.polygon) ==
                                hitloom_sketch_portable(&a.polygon, &b.polygon));
    seen[a.type][expected] += a.type == b.type;
  }
  for (HitloomShapeType type = HITLOOM_RECT; type <= HITLOOM_POLYGON; type++)
    for (HitloomRelation relation = HITLOOM_APART; relation <= HITLOOM_OVERLAPPING; relation++)
      g_assert_cmpint(seen[type][relation], >, 10);
}

static HitloomPolygon regular_polygon(int count, double radius, HitloomVec2 center, double turn,
                                      HitloomVec2 *corners) {
  for (int i = 0; i < count; i++)
    corners[i] = (HitloomVec2){center.x + radius * cos(turn + 2 * G_PI * i / count),
                               center.y + radius * sin(turn + 2 * G_PI * i / count)};
  return (HitloomPolygon){corners, (size_t)count};
}

/* A corner of B points at the middle of an edge of A, `gap` away. */
static void check_corner_to_edge(GRand *random, double gap, int expected) {
  int count = g_rand_int_range(random, 3, SKETCH_CORNERS + 1);
  double turn = g_rand_double_range(random, 0, 2 * G_PI);
  double distance = 500 * cos(G_PI / count) + gap + 300;
  HitloomVec2 center = {g_rand_double_range(random, -1e6, 1e6), 1e6};
  HitloomVec2 corners[2][SKETCH_CORNERS];
  HitloomShape a = {HITLOOM_POLYGON, .polygon = regular_polygon(count, 500, center,
                                                                turn + G_PI / count, corners[0])};
  HitloomShape b = {.type = HITLOOM_POLYGON};

  center = vec_add(center, vec_scale((HitloomVec2){cos(turn), sin(turn)}, distance));
  b.polygon = regular_polygon(g_rand_int_range(random, 3, SKETCH_CORNERS + 1), 300, center,
                              turn + G_PI, corners[1]);
  g_assert_cmpint(sketch_findings(&a.polygon, &b.polygon), ==, expected);
  g_assert_cmpint(hitloom_sketch_portable(&a.polygon, &b.polygon), ==, expected);
  g_assert_cmpint(hitloom_shapes_relate(&a, &b), ==, gap > 0 ? HITLOOM_APART : HITLOOM_OVERLAPPING);
}

static void test_sketches_settle_all_but_close_calls(void) {
  g_autoptr(GRand) random = fixture_random();

  for (int i = 0; i < 2000; i++) {
    check_corner_to_edge(random, 0.25, SKETCH_MAY_BE_APART | SKETCH_APART);
    check_corner_to_edge(random, 1e-6, SKETCH_MAY_BE_APART);
    check_corner_to_edge(random, -1e-6, SKETCH_MAY_BE_APART);
    check_corner_to_edge(random, -0.25, 0);
  }
}

/* Rounding puts the ends of each on either side of the other's line. */
static void test_capsules_in_line_do_not_cross(void) {
  for (int tenths = 0; tenths < 3600; tenths++) {
    HitloomVec2 way = {cos(tenths * G_PI / 1800), sin(tenths * G_PI / 1800)};
    HitloomShape a = {HITLOOM_CAPSULE, .capsule = {vec_scale(way, -31), vec_scale(way, 7), 2}};
    HitloomShape b = {HITLOOM_CAPSULE, .capsule = {vec_scale(way, 13), vec_scale(way, 59), 3}};

    g_assert_cmpint(hitloom_shapes_relate(&a, &b), ==, HITLOOM_APART);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/short-cuts/same-as-the-general-way", test_same_as_the_general_way);
  g_test_add_func("/short-cuts/close-calls", test_sketches_settle_all_but_close_calls);
  g_test_add_func("/short-cuts/capsules-in-line", test_capsules_in_line_do_not_cross);
  return g_test_run();
}
