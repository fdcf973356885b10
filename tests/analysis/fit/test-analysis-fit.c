/* Fitting one mask: known answers, brute force, and the promises that hold for any art. */
#include "analysis/fit/analysis-fit.h"
#include "analysis/fit/analysis-thin.h"
#include "formats/formats.h"
#include "support/test-doc.h"
#include "support/test-paths.h"

#include <math.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(HitloomMask, hitloom_mask_free)

/* Takes `picture`. */
static HitloomMask *mask_of(BasePicture *picture) {
  HitloomPixels pixels = base_picture_pixels(picture);
  HitloomMask *mask = NULL;

  g_assert_cmpint(hitloom_mask_new(&pixels, NULL, 128, NULL, &mask), ==, HITLOOM_OK);
  base_picture_unref(picture);
  return mask;
}

/* The library's own word on whether a pixel is covered. */
static gboolean covers(const HitloomShape *shapes, guint count, int x, int y) {
  HitloomShape centre = {HITLOOM_POINT, .point = {x + 0.5, y + 0.5}};

  for (guint i = 0; i < count; i++)
    if (hitloom_shapes_relate(&shapes[i], &centre) != HITLOOM_APART)
      return TRUE;
  return FALSE;
}

static HitloomMask *paint(const HitloomShape *shapes, guint count, int side) {
  BasePicture *picture = base_picture_new(side, side);

  for (int y = 0; y < side; y++)
    for (int x = 0; x < side; x++)
      base_picture_at(picture, x, y)[3] = covers(shapes, count, x, y) ? 255 : 0;
  return mask_of(picture);
}

/* Discs that add and erase, with a few pixels flipped: islands, holes, pinches and specks. */
static HitloomMask *random_mask(GRand *random, int side) {
  BasePicture *picture = base_picture_new(side, side);

  for (int disc = 0; disc < 7; disc++) {
    int cx = g_rand_int_range(random, 0, side);
    int cy = g_rand_int_range(random, 0, side);
    double radius = g_rand_double_range(random, 0, side / 3.0);

    for (int i = 0; i < side * side; i++)
      if (hypot(i % side - cx, floor((double)i / side) - cy) <= radius)
        picture->rgba[4 * i + 3] = disc % 4 == 3 ? 0 : 255;
  }
  for (int flips = g_rand_int_range(random, 0, 3) * side / 2; flips > 0; flips--)
    picture->rgba[4 * g_rand_int_range(random, 0, side * side) + 3] ^= 255;
  picture->rgba[4 * g_rand_int_range(random, 0, side * side) + 3] = 255;
  return mask_of(picture);
}

static AnalysisCover cover_of(const HitloomMask *mask, const GArray *shapes) {
  return analysis_cover(mask, (gpointer)shapes->data, shapes->len);
}

static AnalysisCover fit_and_cover(const HitloomMask *mask, AnalysisFit fit) {
  g_autoptr(GArray) shapes = analysis_fit_mask(mask, &fit);

  return cover_of(mask, shapes);
}

static void assert_fit(const char *rows, AnalysisFit fit, const char *expected) {
  g_autoptr(Doc) doc = test_doc_new("");
  g_autoptr(GArray) frames = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(guint)), 1);

  test_doc_set_art(doc, rows);
  fit.parts = (const char *const[]){"a", NULL};

  g_autoptr(GArray) fits = analysis_fit(doc, frames, &fit, NULL);

  g_assert_true(edit_fit(doc, fits, NULL));
  test_assert_shapes(doc, expected);
}

static void test_known_answers(void) {
  const char *tee = "######|######|..##..|..##..|..##..|..##..|..##..";
  const char *armed = ".......#|.###....|.#######|.###....";

  assert_fit(tee, (AnalysisFit){ANALYSIS_FIT_BOXES, .count = 16}, "a rect 0 0 6 2; a rect 2 2 2 5");
  assert_fit(tee, (AnalysisFit){ANALYSIS_FIT_BOXES, .count = 1, .bias = -1}, "a rect 2 0 2 7");
  assert_fit(tee, (AnalysisFit){ANALYSIS_FIT_BOXES, .count = 1, .bias = 1}, "a rect 0 0 6 7");
  assert_fit(armed, (AnalysisFit){ANALYSIS_FIT_BOUNDS}, "a rect 1 0 7 4");
  assert_fit(armed, (AnalysisFit){ANALYSIS_FIT_BOUNDS, .thin = 1}, "a rect 1 1 3 3");
  assert_fit(armed, (AnalysisFit){ANALYSIS_FIT_BOUNDS, .thin = 50}, "a rect 1 1 3 3");
  /* A hole is filled, each island has a polygon, and a speck has none. */
  assert_fit("#####..###..#|#...#..###...|#...#..###...|#...#........|#####........",
             (AnalysisFit){ANALYSIS_FIT_POLYGON, .count = 8},
             "a polygon 0 0 5 0 5 5 0 5; a polygon 7 0 10 0 10 3 7 3");
}

static gboolean is_solid_square(const HitloomMask *mask, int x, int y, int side) {
  for (int i = 0; i < side * side; i++)
    if (!hitloom_mask_get(mask, x + i % side, y + i / side))
      return FALSE;
  return TRUE;
}

static void test_thin_keeps_the_squares(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(1);

  for (int round = 0; round < 12; round++) {
    int side = round % 3 + 1;
    g_autoptr(HitloomMask) mask = random_mask(random, 32);
    g_autoptr(HitloomMask) thick = analysis_without_thin(mask, side - 1);

    for (int at = 0; at < 32 * 32; at++) {
      gboolean held = FALSE;

      for (int i = 0; i < side * side; i++)
        held |= is_solid_square(mask, at % 32 - i % side, at / 32 - i / side, side);
      g_assert_cmpint(hitloom_mask_get(thick, at % 32, at / 32), ==, held);
    }
  }
}

static void test_one_box_is_the_best(void) {
  enum {
    SIDE = 12
  };
  g_autoptr(GRand) random = g_rand_new_with_seed(2);

  for (int round = 0; round < 20; round++) {
    g_autoptr(HitloomMask) mask = random_mask(random, SIDE);
    AnalysisCover fitted = fit_and_cover(mask, (AnalysisFit){ANALYSIS_FIT_BOXES, .count = 1});
    double best = 0;

    for (int corner = 0; corner < SIDE * SIDE; corner++)
      for (int size = 0; size < SIDE * SIDE; size++) {
        int w = size % SIDE + 1;
        int area = w * (size / SIDE + 1);
        int solid = 0;

        for (int i = 0; i < area; i++)
          solid += hitloom_mask_get(mask, corner % SIDE + i % w, corner / SIDE + i / w);
        best = MAX(best, solid / (double)(fitted.solid + area - solid));
      }
    g_assert_cmpfloat_with_epsilon(analysis_iou(fitted), best, 1e-12);
  }
}

static void test_recovers_what_was_painted(void) {
  const HitloomShape cross[] = {{HITLOOM_RECT, .rect = {7, 101, 283, 37}},
                                {HITLOOM_RECT, .rect = {113, 3, 41, 291}}};
  const HitloomShape disc = {HITLOOM_CIRCLE, .circle = {{30, 28}, 17}};
  const HitloomShape slanted = {HITLOOM_CAPSULE, .capsule = {{15, 48}, {47, 14}, 8}};
  const HitloomVec2 corners[] = {{4, 4}, {60, 10}, {30, 28}, {56, 58}, {8, 50}};
  const HitloomShape dented = {HITLOOM_POLYGON, .polygon = {corners, 5}};
  const struct {
    const HitloomShape *shapes;
    guint count;
    int side;
    AnalysisFit fit;
    double iou;
  } cases[] = {{cross, 2, 300, {ANALYSIS_FIT_BOXES, .count = 2}, 1},
               {&disc, 1, 64, {ANALYSIS_FIT_CIRCLE}, 1},
               {&slanted, 1, 64, {ANALYSIS_FIT_CAPSULE}, 0.99},
               {&dented, 1, 64, {ANALYSIS_FIT_POLYGON, .count = 5}, 0.98}};

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(HitloomMask) mask = paint(cases[i].shapes, cases[i].count, cases[i].side);

    g_assert_cmpfloat(analysis_iou(fit_and_cover(mask, cases[i].fit)), >=, cases[i].iou);
  }
}

static void assert_polygon(HitloomPolygon polygon, const AnalysisFit *fit) {
  g_assert_cmpuint(polygon.count, <=, fit->count);
  for (size_t i = 0; i < polygon.count && fit->convex; i++) {
    HitloomVec2 a = polygon.corners[i];
    HitloomVec2 b = polygon.corners[(i + 1) % polygon.count];
    HitloomVec2 c = polygon.corners[(i + 2) % polygon.count];

    g_assert_cmpfloat((b.x - a.x) * (c.y - b.y), >=, (b.y - a.y) * (c.x - b.x));
  }
}

static void assert_cover_is_counted_right(const HitloomMask *mask, const GArray *shapes, int side) {
  AnalysisCover told = cover_of(mask, shapes);
  AnalysisCover counted = {0};

  for (int y = -3 * side; y < 4 * side; y++)
    for (int x = -3 * side; x < 4 * side; x++) {
      gboolean solid = hitloom_mask_get(mask, x, y);
      gboolean covered = covers((gpointer)shapes->data, shapes->len, x, y);

      counted.solid += solid;
      counted.covered += solid && covered;
      counted.spilled += !solid && covered;
    }
  g_assert_cmpmem(&told, sizeof told, &counted, sizeof counted);
}

static void assert_promises(const HitloomMask *mask, const AnalysisFit *fit, int side) {
  g_autoptr(GArray) shapes = analysis_fit_mask(mask, fit);
  g_autoptr(GArray) again = analysis_fit_mask(mask, fit);
  AnalysisCover cover = cover_of(mask, shapes);

  g_assert_cmpint(cover.covered, >, 0);
  g_assert_true(fit->bias > -1 || cover.spilled == 0);
  g_assert_true(fit->bias < 1 || cover.covered == cover.solid);
  g_assert_cmpuint(shapes->len, <=, fit->method == ANALYSIS_FIT_BOXES ? fit->count : 16);
  g_assert_cmpuint(shapes->len, ==, again->len);
  for (guint i = 0; i < shapes->len; i++) {
    const HitloomShape *shape = &g_array_index(shapes, HitloomShape, i);

    g_assert_true(doc_shape_check(shape, NULL));
    g_assert_true(doc_shape_equal(shape, &g_array_index(again, HitloomShape, i)));
    if (shape->type == HITLOOM_POLYGON)
      assert_polygon(shape->polygon, fit);
  }
  if (side <= 12)
    assert_cover_is_counted_right(mask, shapes, side);
}

static void test_promises(void) {
  static const AnalysisMethod methods[] = {ANALYSIS_FIT_BOXES, ANALYSIS_FIT_CIRCLE,
                                           ANALYSIS_FIT_CAPSULE, ANALYSIS_FIT_POLYGON,
                                           ANALYSIS_FIT_POLYGON};
  static const double biases[] = {-1, -0.6, 0, 1};
  g_autoptr(GRand) random = g_rand_new_with_seed(3);

  for (int round = 0; round < (g_test_thorough() ? 4000 : 400); round++) {
    int side = round % 29 == 0 ? 140 : g_rand_int_range(random, 1, 36);
    g_autoptr(HitloomMask) mask = random_mask(random, side);
    AnalysisFit fit = {methods[round % 5], .count = g_rand_int_range(random, 3, 17),
                       .bias = biases[round % 4], .convex = round % 5 == 4};

    assert_promises(mask, &fit, side);
  }
}

static void test_corpus(void) {
  static const struct {
    guint boxes;
    double iou;
  } targets[] = {{1, 0.72}, {2, 0.79}, {3, 0.825}, {4, 0.85}, {6, 0.88}};
  g_autofree char *folder = test_shared_path("corpus/sheets/kenney-characters");
  double sums[G_N_ELEMENTS(targets)] = {0};
  int count = 0;

  if (folder == NULL)
    return;

  g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);

  for (const char *name = g_dir_read_name(files); name != NULL; name = g_dir_read_name(files)) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autoptr(Doc) doc = g_str_has_suffix(name, ".png") ? formats_open(path, NULL, NULL) : NULL;

    count += doc != NULL;
    for (gsize i = 0; i < G_N_ELEMENTS(targets) && doc != NULL; i++)
      sums[i] +=
          analysis_iou(fit_and_cover(doc_frame(doc, 0)->desc.mask,
                                     (AnalysisFit){ANALYSIS_FIT_BOXES, .count = targets[i].boxes}));
  }
  g_assert_cmpint(count, ==, 30);
  for (gsize i = 0; i < G_N_ELEMENTS(targets); i++) {
    g_test_message("%u boxes: mean IoU %.4f", targets[i].boxes, sums[i] / count);
    g_assert_cmpfloat(sums[i] / count, >=, targets[i].iou);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/fit/known-answers", test_known_answers);
  g_test_add_func("/fit/thin-keeps-the-squares", test_thin_keeps_the_squares);
  g_test_add_func("/fit/one-box-is-the-best", test_one_box_is_the_best);
  g_test_add_func("/fit/recovers-what-was-painted", test_recovers_what_was_painted);
  g_test_add_func("/fit/promises", test_promises);
  g_test_add_func("/fit/corpus", test_corpus);
  return g_test_run();
}
