/* Shrinking and growing: seams, pins, percentages and every type of shape. */
#include "doc/edit-shrink.h"
#include "support/test-doc.h"

#include <math.h>

typedef struct {
  const char *name;
  EditShrink shrink;
  const char *before, *after;
} Case;

#define STACK "a rect 0 0 10 10; b rect 0 10 10 10; c rect 0 20 10 10"
#define DUMBBELL "a polygon 0 0 10 0 10 3 20 3 20 0 30 0 30 10 20 10 20 7 10 7 10 10 0 10"
#define SLOT "a polygon 0 0 10 0 10 20 14 20 14 0 24 0 24 30 0 30"

static const Case CASES[] = {
    {"alone", {2}, "a rect 1 1 10 8", "a rect 3 3 6 4"},
    {"decimals-stay-tidy", {0.1}, "a rect 0.2 0.2 10 8", "a rect 0.3 0.3 9.8 7.8"},
    {"by-zero", {0}, DUMBBELL, DUMBBELL},
    {"seam-along", {2}, STACK, "a rect 2 2 6 8; b rect 2 10 6 10; c rect 2 20 6 8"},
    {"seam-upright", {1}, "a rect 0 0 5 9; b rect 5 0 5 9", "a rect 1 1 4 7; b rect 5 1 4 7"},
    {"seam-in-part", {1}, "a rect 0 0 6 6; b rect 5 6 6 6", "a rect 1 1 4 5; b rect 6 6 4 5"},
    {"seam-inside", {1}, "a rect 3 0 4 8; b rect 0 6 10 9", "a rect 3 1 4 7; b rect 1 6 8 8"},
    {"seam-at-decimals",
     {1},
     "a rect 0 0.1 9 4.1; b rect 0 4.2 9 5",
     "a rect 1 1.1 7 3.1; b rect 1 4.2 7 4"},
    {"seam-far-out",
     {1},
     "a rect 0 999980 9 5; b rect 0 999985 9 5",
     "a rect 1 999981 7 4; b rect 1 999985 7 4"},
    {"seam-in-circle", {1}, "a circle 5 0 4; b rect 0 2 10 9", "a circle 5 0 3; b rect 1 2 8 8"},
    {"seam-along-capsule",
     {1},
     "a capsule 0 0 9 0 3; b rect 0 3 9 9",
     "a capsule 0 0 9 0 2; b rect 1 3 7 8"},
    {"flush-edges-are-outer",
     {1},
     "a rect 0 0 9 9; b rect 0 5 9 9",
     "a rect 1 1 7 8; b rect 1 5 7 8"},
    {"tangent-is-no-seam",
     {1},
     "a circle 5 0 4; b rect 0 4 10 9",
     "a circle 5 0 3; b rect 1 5 8 7"},
    {"corner-is-no-seam", {1}, "a rect 0 0 5 5; b rect 5 5 5 5", "a rect 1 1 3 3; b rect 6 6 3 3"},
    {"gap-is-no-seam",
     {1},
     "a rect 0 0 5 5; b rect 0 5.25 5 5",
     "a rect 1 1 3 3; b rect 1 6.25 3 3"},
    {"point-is-no-seam", {1}, "a rect 0 0 5 5; b point 2 5", "a rect 1 1 3 3; b point 2 5"},
    {"wholly-inside", {1}, "a rect 0 0 20 20; b rect 5 5 5 5", "a rect 1 1 18 18; b rect 6 6 3 3"},
    {"inside-and-flush",
     {1},
     "a rect 0 0 20 20; b rect 0 0 5 5",
     "a rect 1 1 18 18; b rect 1 1 3 3"},
    {"inside-a-circle", {1}, "a circle 0 0 20; b rect 0 0 5 5", "a circle 0 0 19; b rect 1 1 3 3"},
    {"twins", {1}, "a rect 0 0 5 5; b rect 0 0 5 5", "a rect 1 1 3 3; b rect 1 1 3 3"},
    {"other-kind", {1}, "a rect 0 0 5 5; fist rect 5 0 5 5", "a rect 1 1 3 3; fist rect 6 1 3 3"},
    {"separate", {2, .separate = TRUE}, STACK, "a rect 2 2 6 6; b rect 2 12 6 6; c rect 2 22 6 6"},
    {"keep-bottom",
     {2, .keep = DOC_SIDE_BOTTOM},
     STACK,
     "a rect 2 2 6 8; b rect 2 10 6 10; c rect 2 20 6 10"},
    {"keep-both-sides",
     {2, .keep = DOC_SIDE_LEFT | DOC_SIDE_RIGHT},
     "a rect 0 0 9 9",
     "a rect 0 2 9 5"},
    {"percent", {10, .percent = TRUE}, "a rect 0 0 100 30", "a rect 5 1.5 90 27"},
    {"percent-whole",
     {10, .percent = TRUE, .whole = TRUE},
     "a rect 0 0 100 24",
     "a rect 5 1 90 22"},
    {"percent-of-circle", {25, .percent = TRUE}, "a circle 0 0 8", "a circle 0 0 6"},
    {"grow", {-2}, STACK, "a rect -2 -2 14 12; b rect -2 10 14 10; c rect -2 20 14 12"},
    {"grow-percent", {-50, .percent = TRUE}, "a rect 0 0 8 4", "a rect -2 -1 12 6"},
    {"one-pixel-left", {50}, "a rect 0 0 9 4", "a rect 4 1 1 1"},
    {"one-pixel-at-seam", {50}, "a rect 0 0 5 5; b rect 0 5 5 5", "a rect 2 4 1 1; b rect 2 5 1 1"},
    {"already-thin",
     {2},
     "a rect 0 0 0.5 9; b circle 9 0 0.25",
     "a rect 0 2 0.5 5; b circle 9 0 0.25"},
    {"round-one-pixel-left",
     {50},
     "a circle 0 0 4; b capsule 0 0 9 0 3",
     "a circle 0 0 0.5; b capsule 0 0 9 0 0.5"},
    {"round-grow",
     {-1},
     "a circle 0 0 4; b capsule 0 0 9 0 3",
     "a circle 0 0 5; b capsule 0 0 9 0 4"},
    {"circle-keeps-bottom", {1, .keep = DOC_SIDE_BOTTOM}, "a circle 0 0 4", "a circle 0 1 3"},
    {"polygon", {1}, "a polygon 0 0 12 0 0 9", "a polygon 1 1 9 1 1 7"},
    {"polygon-other-winding", {1}, "a polygon 0 9 12 0 0 0", "a polygon 1 7 9 1 1 1"},
    {"polygon-keeps-left",
     {1, .keep = DOC_SIDE_LEFT},
     "a polygon 0 0 12 0 0 9",
     "a polygon 0 1 8 1 0 7"},
    {"polygon-one-pixel-left", {50}, "a polygon 0 0 9 0 9 5 0 5", "a polygon 2 2 7 2 7 3 2 3"},
    {"concave", {1}, "a polygon 0 0 4 0 4 6 9 6 9 10 0 10", "a polygon 1 1 3 1 3 7 8 7 8 9 1 9"},
    {"edge-collapses", {3}, "a polygon 1 0 20 0 20 20 0 20 0 1", "a polygon 3 3 17 3 17 17 3 17"},
    {"thin-neck-holds",
     {4},
     DUMBBELL,
     "a polygon 1.5 1.5 8.5 1.5 8.5 4.5 21.5 4.5 21.5 1.5 28.5 1.5 28.5 8.5 21.5 8.5 21.5 5.5 8.5 "
     "5.5 8.5 8.5 1.5 8.5"},
    {"growth-narrows-slot",
     {-1},
     SLOT,
     "a polygon -1 -1 11 -1 11 19 13 19 13 -1 25 -1 25 31 -1 31"},
    {"growth-fills-slot", {-3}, SLOT, "a polygon -3 -3 12 -3 27 -3 27 33 -3 33"},
};

static Doc *shrunk(const Doc *doc, const EditShrink *shrink) {
  Doc *draft = doc_draft(doc);
  g_autoptr(DocIds) ids = test_doc_all(doc);
  g_autoptr(GError) error = NULL;

  edit_shrink(draft, 0, ids, shrink, &error);
  g_assert_no_error(error);
  return draft;
}

static const HitloomShape *shape_at(const Doc *doc, guint index) {
  return &doc_frame_box(doc_frame(doc, 0), index)->desc.shape;
}

static void test_case(gconstpointer data) {
  const Case *wanted = data;
  g_autoptr(Doc) doc = test_doc_new(wanted->before);
  g_autoptr(Doc) draft = shrunk(doc, &wanted->shrink);

  test_assert_shapes(draft, wanted->after);
  test_assert_shapes(doc, wanted->before);
}

static void test_unselected_shapes_make_no_seam(void) {
  g_autoptr(Doc) doc = test_doc_new(STACK);
  g_autoptr(DocIds) middle = doc_ids_new_one(test_doc_id(doc, 1));

  g_assert_true(edit_shrink(doc, 0, middle, &(EditShrink){2}, NULL));
  test_assert_shapes(doc, "a rect 0 0 10 10; b rect 2 12 6 6; c rect 0 20 10 10");
}

static void test_narrow_notch_means_not_inside(void) {
  g_autoptr(Doc) doc =
      test_doc_new("a rect 10 10 160 20; b polygon 0 0 13 0 13 15 14 15 14 0 200 0 200 50 0 50");
  g_autoptr(Doc) draft = shrunk(doc, &(EditShrink){1});

  g_assert_true(doc_shape_equal(shape_at(draft, 0), shape_at(doc, 0)));
}

static void test_growth_stops_before_closing_a_ring(void) {
  g_autoptr(Doc) doc = test_doc_new("a polygon 0 0 18 0 18 5 5 5 5 35 35 35 35 5 22 5 22 0 40 0 "
                                    "40 40 0 40");
  g_autoptr(Doc) draft = shrunk(doc, &(EditShrink){-5});

  g_assert_cmpfloat(hitloom_shape_bounds(shape_at(draft, 0)).x, ==, -1.99);
}

static void test_growth_past_the_limit_is_refused(void) {
  g_autoptr(Doc) doc = test_doc_new("a rect 0 0 5 5");
  g_autoptr(DocIds) ids = test_doc_all(doc);
  g_autoptr(GError) error = NULL;

  g_assert_false(edit_shrink(doc, 0, ids, &(EditShrink){-2e6}, &error));
  test_assert_refused(&error, "not possible");
}

/* Whole-pixel corners at random distances round a centre; NULL if they happen to cross. */
static Doc *random_star(GRand *random) {
  g_autoptr(Doc) doc = test_doc_new("");
  HitloomVec2 corners[12];
  int count = g_rand_int_range(random, 3, G_N_ELEMENTS(corners) + 1);
  HitloomShape star = {.type = HITLOOM_POLYGON, .polygon = {corners, count}};

  for (int i = 0; i < count; i++) {
    double angle = 2 * G_PI * (i + g_rand_double(random)) / count;
    double radius = g_rand_double_range(random, 3, 30);

    corners[i] = (HitloomVec2){round(radius * cos(angle)), round(radius * sin(angle))};
  }
  return edit_add_box(doc, 0, "a", &star, NULL) != 0 ? g_steal_pointer(&doc) : NULL;
}

static void assert_within(const HitloomShape *inner, const HitloomShape *outer) {
  for (gsize i = 0; i < inner->polygon.count; i++) {
    HitloomVec2 from = inner->polygon.corners[i];
    HitloomVec2 to = inner->polygon.corners[(i + 1) % inner->polygon.count];

    for (int step = 0; step < 8; step++) {
      HitloomShape dot = {
          .type = HITLOOM_CIRCLE,
          .circle = {{from.x + (to.x - from.x) * step / 8, from.y + (to.y - from.y) * step / 8},
                     0.001}};

      g_assert_cmpint(hitloom_shapes_relate(outer, &dot), ==, HITLOOM_OVERLAPPING);
    }
  }
}

static void test_polygons_shrink_inward_and_grow_outward(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(7);
  int changed = 0;

  for (int i = 0; i < 1000; i++) {
    g_autoptr(Doc) doc = random_star(random);
    EditShrink shrink = {g_rand_int_range(random, 1, 12) * (i % 2 == 0 ? 1 : -1)};

    if (doc == NULL)
      continue;

    g_autoptr(Doc) draft = shrunk(doc, &shrink);

    assert_within(shape_at(i % 2 == 0 ? draft : doc, 0), shape_at(i % 2 == 0 ? doc : draft, 0));
    changed += !doc_unchanged(draft, doc);
  }
  g_assert_cmpint(changed, >, 900);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
    g_autofree char *path = g_strconcat("/shrink/", CASES[i].name, NULL);

    g_test_add_data_func(path, &CASES[i], test_case);
  }
  g_test_add_func("/shrink/unselected-shapes-make-no-seam", test_unselected_shapes_make_no_seam);
  g_test_add_func("/shrink/narrow-notch-means-not-inside", test_narrow_notch_means_not_inside);
  g_test_add_func("/shrink/growth-stops-before-closing-a-ring",
                  test_growth_stops_before_closing_a_ring);
  g_test_add_func("/shrink/growth-past-the-limit-is-refused",
                  test_growth_past_the_limit_is_refused);
  g_test_add_func("/shrink/polygons-shrink-inward-and-grow-outward",
                  test_polygons_shrink_inward_and_grow_outward);
  return g_test_run();
}
