/* Fairness against brute force through the library's queries. */
#include "analysis/fairness/analysis-fairness.h"
#include "support/test-doc.h"

#include <math.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(HitloomSheet, hitloom_sheet_free)

enum {
  MARGIN = 6, /* offsets tried beyond the reported area */
  MAX_CORNERS = 9
};

static const char *const KINDS[] = {"hurt", "hit", "push"};

typedef struct {
  int width, height;
  double solid; /* the chance of a pixel, in an ellipse */
  HitloomVec2 origin;
  HitloomShape shapes[4];
  HitloomVec2 corners[4][MAX_CORNERS];
  int shape_count;
} Figure;

static HitloomSheet *build(const Figure *figure, GRand *random) {
  g_autofree guint8 *rgba = g_malloc0((gsize)4 * figure->width * figure->height);
  HitloomBuilder *builder = hitloom_builder_new(NULL);
  HitloomMask *mask = NULL;
  HitloomSheet *sheet = NULL;

  for (int y = 0; y < figure->height; y++)
    for (int x = 0; x < figure->width; x++)
      rgba[4 * (y * figure->width + x) + 3] =
          hypot((x + 0.5) / figure->width - 0.5, (y + 0.5) / figure->height - 0.5) < 0.5 &&
          g_rand_double(random) < figure->solid;
  hitloom_mask_new(&(HitloomPixels){rgba, figure->width, figure->height}, NULL, 1, NULL, &mask);
  for (size_t i = 0; i < G_N_ELEMENTS(KINDS); i++)
    hitloom_builder_add_part(builder,
                             &(HitloomPartDesc){sizeof(HitloomPartDesc), KINDS[i], KINDS[i]});
  hitloom_builder_add_frame(builder, &(HitloomFrameDesc){sizeof(HitloomFrameDesc), "f",
                                                         .origin = figure->origin, .mask = mask});
  for (int i = 0; i < figure->shape_count; i++)
    hitloom_builder_add_box(
        builder, &(HitloomBoxDesc){sizeof(HitloomBoxDesc), KINDS[i % 3], figure->shapes[i]});
  hitloom_mask_free(mask);
  g_assert_cmpint(hitloom_builder_finish(builder, &sheet, NULL), ==, HITLOOM_OK);
  return sheet;
}

/* In steps of 1 / `grain`. */
static double random_length(GRand *random, int grain, int most) {
  return g_rand_int_range(random, 1, most * grain + 1) / (double)grain;
}

static HitloomShape random_star(GRand *random, int grain, HitloomVec2 centre,
                                HitloomVec2 *corners) {
  HitloomShape star = {HITLOOM_POLYGON, .polygon = {corners}};

  do {
    double turn = g_rand_boolean(random) ? 2 * G_PI : -2 * G_PI;
    int count = g_rand_int_range(random, 3, MAX_CORNERS + 1);

    for (int i = 0; i < count; i++) {
      double reach = g_rand_double_range(random, 1, 7) * grain;

      corners[i] = (HitloomVec2){centre.x + round(reach * cos(turn * i / count)) / grain,
                                 centre.y + round(reach * sin(turn * i / count)) / grain};
    }
    star.polygon.count = count;
  } while (hitloom_shape_check(&star, NULL, NULL) != HITLOOM_OK);
  return star;
}

static HitloomShape random_shape(GRand *random, int grain, HitloomVec2 *corners) {
  HitloomVec2 at = {random_length(random, grain, 10) - 1, random_length(random, grain, 10) - 1};
  double across = random_length(random, grain, 8);
  double down = random_length(random, grain, 8);
  double radius = random_length(random, grain, 5);

  switch (g_rand_int_range(random, 0, 7)) {
  case 0:
    return (HitloomShape){HITLOOM_CIRCLE, .circle = {at, radius}};
  case 1:
    return (HitloomShape){HITLOOM_CAPSULE,
                          .capsule = {at, {across, g_rand_boolean(random) ? at.y : down}, radius}};
  case 2:
    return (HitloomShape){HITLOOM_POINT, .point = at};
  case 3:
  case 4:
    return random_star(random, grain, at, corners);
  default:
    return (HitloomShape){HITLOOM_RECT, .rect = {at.x, at.y, across, down}};
  }
}

static HitloomSheet *random_sheet(GRand *random, int grain) {
  static const double SOLID[] = {1, 1, 1, 0.9, 0.5, 0.1};
  Figure figure = {.solid = SOLID[g_rand_int_range(random, 0, G_N_ELEMENTS(SOLID))]};

  figure.width = g_rand_int_range(random, 1, g_rand_int_range(random, 0, 8) > 0 ? 14 : 80);
  figure.height = g_rand_int_range(random, 1, 14);
  figure.origin.x = random_length(random, grain, 8);
  figure.origin.y = random_length(random, grain, 8);
  figure.shape_count = g_rand_int_range(random, 0, 5);
  for (int i = 0; i < figure.shape_count; i++)
    figure.shapes[i] = random_shape(random, grain, figure.corners[i]);
  return build(&figure, random);
}

static HitloomSprite random_sprite(GRand *random, const HitloomSheet *sheet, gboolean turned) {
  static const double SCALES[] = {1, 1, 0.5, 1.5, 0.7};
  static const double ANGLES[] = {0, 0, 90, 180, -90, 45, 30, 200.5};
  HitloomSprite sprite = {hitloom_sheet_frame(sheet, 0), {3.25, -7.5}};

  sprite.pose.flip = g_rand_int_range(random, 0, 4);
  if (turned) {
    sprite.pose.scale = SCALES[g_rand_int_range(random, 0, G_N_ELEMENTS(SCALES))];
    sprite.pose.angle = ANGLES[g_rand_int_range(random, 0, G_N_ELEMENTS(ANGLES))];
  }
  return sprite;
}

static AnalysisOutcome judge(HitloomSprite a, HitloomSprite b, const HitloomRules *rules,
                             AnalysisOffset at, guint64 *shared) {
  HitloomVerdict verdict;

  a.pose.x = a.pose.y = 0;
  b.pose.x = at.x;
  b.pose.y = at.y;
  g_assert_cmpint(hitloom_collide(&a, &b, rules, &verdict, NULL, 0), ==, HITLOOM_OK);
  g_assert_cmpint(hitloom_count_pixels(&a, &b, shared), ==, HITLOOM_OK);
  if (!verdict.hit)
    return *shared > 0 ? ANALYSIS_FORGIVEN : ANALYSIS_CLEAR;
  if (*shared == 0)
    return ANALYSIS_PHANTOM;
  return *shared < 4 ? ANALYSIS_GRAZE : ANALYSIS_AGREED;
}

static AnalysisOutcome outcome_at(const AnalysisFairness *fairness, int x, int y) {
  HitloomArea area = fairness->area;

  if (x < area.x || y < area.y || x >= area.x + area.w || y >= area.y + area.h)
    return ANALYSIS_CLEAR;
  return fairness->outcomes[(y - area.y) * area.w + x - area.x];
}

/* By the map, once that has been checked. */
static double gap_at(const AnalysisFairness *fairness, AnalysisOffset from) {
  HitloomArea area = fairness->area;
  int least = G_MAXINT;

  for (int y = area.y; y < area.y + area.h; y++)
    for (int x = area.x; x < area.x + area.w; x++) {
      int distance = (x - from.x) * (x - from.x) + (y - from.y) * (y - from.y);

      if (distance < least && outcome_at(fairness, x, y) != ANALYSIS_CLEAR &&
          outcome_at(fairness, x, y) != ANALYSIS_PHANTOM)
        least = distance;
    }
  return sqrt(least);
}

static void check_worst_gap(const AnalysisFairness *found) {
  HitloomArea area = found->area;
  double worst = 0;

  if (found->phantom > 0)
    g_assert_cmpint(outcome_at(found, found->worst_at.x, found->worst_at.y), ==, ANALYSIS_PHANTOM);
  if (found->pixel_hits == 0) {
    g_assert_cmpfloat(found->worst_gap, <, 0);
    return;
  }
  for (int y = area.y; y < area.y + area.h; y++)
    for (int x = area.x; x < area.x + area.w; x++)
      if (outcome_at(found, x, y) == ANALYSIS_PHANTOM)
        worst = fmax(worst, gap_at(found, (AnalysisOffset){x, y}));
  g_assert_cmpfloat(found->worst_gap, ==, worst);
  if (found->phantom > 0)
    g_assert_cmpfloat(gap_at(found, found->worst_at), ==, worst);
}

static void check_against_brute_force(HitloomSprite a, HitloomSprite b, const HitloomRules *rules) {
  g_autoptr(AnalysisFairness) found = analysis_fairness(&a, &b, rules, ANALYSIS_MAP, NULL);
  g_autoptr(AnalysisFairness) brief = analysis_fairness(&a, &b, rules, ANALYSIS_GAPS, NULL);
  HitloomArea area = found->area;
  guint64 tally[ANALYSIS_FORGIVEN + 1] = {0};
  guint64 least = G_MAXUINT64;
  guint64 shared = 0;

  for (int y = area.y - MARGIN; y < area.y + area.h + MARGIN; y++)
    for (int x = area.x - MARGIN; x < area.x + area.w + MARGIN; x++) {
      AnalysisOutcome outcome = judge(a, b, rules, (AnalysisOffset){x, y}, &shared);

      g_assert_cmpint(outcome_at(found, x, y), ==, outcome);
      tally[outcome]++;
      if (outcome != ANALYSIS_CLEAR && outcome != ANALYSIS_FORGIVEN)
        least = MIN(least, shared);
    }

  guint64 both = tally[ANALYSIS_AGREED] + tally[ANALYSIS_GRAZE];

  g_assert_cmpuint(found->pixel_hits, ==, both + tally[ANALYSIS_FORGIVEN]);
  g_assert_cmpuint(found->hits, ==, both + tally[ANALYSIS_PHANTOM]);
  g_assert_cmpuint(found->phantom, ==, tally[ANALYSIS_PHANTOM]);
  g_assert_cmpuint(found->forgiven, ==, tally[ANALYSIS_FORGIVEN]);
  g_assert_cmpuint(found->grazes, ==, tally[ANALYSIS_GRAZE]);
  if (found->hits > 0) {
    judge(a, b, rules, found->least_at, &shared);
    g_assert_cmpuint(found->least_pixels, ==, least);
    g_assert_cmpuint(shared, ==, least);
  }
  check_worst_gap(found);
  g_assert_cmpuint(brief->phantom, ==, found->phantom);
  g_assert_cmpfloat(brief->worst_gap, ==, found->worst_gap);
}

/* Tenths are not exact in binary, so their ties hang on rounding. `-m slow` tries many more. */
static void test_equals_brute_force(gconstpointer data) {
  static const HitloomKindPair PAIRS[] = {{"hit", "hurt"}, {"push", "push"}};
  static const int GRAINS[] = {1, 2, 4, 10};
  g_autoptr(GRand) random = g_rand_new_with_seed(4 + GPOINTER_TO_INT(data));

  for (int i = 0; i < (g_test_slow() ? 8000 : 200); i++) {
    g_autoptr(HitloomSheet) sheet_a = random_sheet(random, GRAINS[i % 4]);
    g_autoptr(HitloomSheet) sheet_b = random_sheet(random, GRAINS[i % 4]);
    HitloomSprite a = random_sprite(random, sheet_a, i % 3 == 0);
    HitloomSprite b = random_sprite(random, sheet_b, i % 3 == 0);
    HitloomRules rules = {sizeof rules, GPOINTER_TO_INT(data), .touching = g_rand_boolean(random)};

    if (i % 5 == 0) {
      rules.pairs = PAIRS;
      rules.pair_count = G_N_ELEMENTS(PAIRS);
    }
    check_against_brute_force(a, b, &rules);
  }
}

static HitloomSheet *disc_with(HitloomRect rect) {
  g_autoptr(GRand) random = g_rand_new_with_seed(1);

  return build(&(Figure){40, 40, 1, .shapes = {{HITLOOM_RECT, .rect = rect}}, .shape_count = 1},
               random);
}

static void assert_refused(HitloomSprite a, HitloomSprite b, HitloomTest test, const char *words) {
  g_autoptr(GError) error = NULL;
  HitloomRules rules = {sizeof rules, test};

  g_assert_null(analysis_fairness(&a, &b, &rules, ANALYSIS_MAP, &error));
  test_assert_refused(&error, words);
}

static void test_refusals(void) {
  static const char BARE[] = "{\"hitloom\": 1, \"frames\": [{\"name\": \"bare\"}]}";
  g_autoptr(HitloomSheet) plain = disc_with((HitloomRect){0, 0, 40, 40});
  g_autoptr(HitloomSheet) huge = disc_with((HitloomRect){-400000, -400000, 900000, 900000});
  g_autoptr(HitloomSheet) far = disc_with((HitloomRect){900000, 0, 4, 4});
  g_autoptr(HitloomSheet) bare = NULL;
  HitloomSprite disc = {hitloom_sheet_frame(plain, 0)};
  HitloomSprite vast = {hitloom_sheet_frame(huge, 0)};

  hitloom_sheet_load(BARE, sizeof BARE - 1, NULL, &bare, NULL);
  assert_refused(disc, disc, HITLOOM_TEST_LEADING_EDGE, "unbounded");
  assert_refused(disc, vast, HITLOOM_TEST_SHAPES, "Part “hurt” of frame “f”");
  assert_refused((HitloomSprite){hitloom_sheet_frame(far, 0)}, disc, HITLOOM_TEST_SHAPES, "“hurt”");
  assert_refused(disc, (HitloomSprite){disc.frame, {.scale = 1024}}, HITLOOM_TEST_PIXELS,
                 "art of frame “f” is too large");
  assert_refused(disc, (HitloomSprite){hitloom_sheet_frame(bare, 0)}, HITLOOM_TEST_SHAPES,
                 "“bare” has no art");
  /* These hit only where pixels do, so the shape's size does no harm. */
  check_against_brute_force(disc, vast,
                            &(HitloomRules){sizeof(HitloomRules), HITLOOM_TEST_SHAPES_THEN_PIXELS});
  check_against_brute_force(vast, disc,
                            &(HitloomRules){sizeof(HitloomRules), HITLOOM_TEST_PIXELS_IN_SHAPES});
}

static void test_wide_gaps(void) {
  g_autoptr(HitloomSheet) loose = disc_with((HitloomRect){-9, 3, 70, 30});
  HitloomSprite disc = {hitloom_sheet_frame(loose, 0)};

  check_against_brute_force(disc, disc, &(HitloomRules){sizeof(HitloomRules)});
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  for (HitloomTest test = HITLOOM_TEST_SHAPES; test < HITLOOM_TEST_LEADING_EDGE; test++) {
    g_autofree char *path = g_strconcat("/fairness/brute-force/", hitloom_test_name(test), NULL);

    g_test_add_data_func(path, GINT_TO_POINTER(test), test_equals_brute_force);
  }
  g_test_add_func("/fairness/refusals", test_refusals);
  g_test_add_func("/fairness/wide-gaps", test_wide_gaps);
  return g_test_run();
}
