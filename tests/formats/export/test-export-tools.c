/* What exporters make their files with. */
#include "doc/doc-shape.h"
#include "formats/export/export.h"

#include <math.h>

static void test_numbers(void) {
  static const struct {
    double value;
    const char *text;
  } cases[] = {{0, "0"},
               {-0.0, "0"},
               {-1e-12, "0"},
               {100, "100"},
               {0.3 - 24, "-23.7"},
               {1.0 / 3, "0.333333333"},
               {1e-7, "0.0000001"},
               {1e9, "1000000000"},
               {999999.1 + 0.2, "999999.3"}};

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
    g_assert_cmpstr(export_number(cases[i].value).text, ==, cases[i].text);
}

static void test_json(void) {
  g_autofree char *word = g_strnfill(100, 'w');
  g_autoptr(json_t) value =
      json_pack("{s[] s{sf sf so} s[{ss} {ss}] ss}", "none", "flat", "tiny", 1e-12, "real", 2.0,
                "whole", export_json_number(2.0), "long", "a", word, "b", word, "text", "\"\\\n\t");
  g_autoptr(GString) text = export_json_text(value);
  g_autofree char *expected = g_strdup_printf(
      "{\n  \"none\": [],\n  \"flat\": {\"tiny\": 1e-12, \"real\": 2.0, \"whole\": 2},\n"
      "  \"long\": [\n    {\"a\": \"%s\"},\n    {\"b\": \"%s\"}\n  ],\n"
      "  \"text\": \"\\\"\\\\\\n\\u0009\"\n}\n",
      word, word);
  g_autoptr(json_t) again = json_loads(text->str, 0, NULL);

  g_assert_cmpstr(text->str, ==, expected);
  g_assert_true(json_equal(again, value));
}

static void test_identifiers(void) {
  static const char *const cases[][2] = {{"left arm", "left_arm"}, {"__a--b__", "a_b"},
                                         {"Tête", "Tete"},         {"頭", "u982d"},
                                         {"a頭b", "a_u982d_b"},    {"*/", "unnamed"}};

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *identifier = export_identifier(cases[i][0]);

    g_assert_cmpstr(identifier, ==, cases[i][1]);
  }
}

static void test_names_stay_apart(void) {
  static const char *const cases[][2] = {
      {"a", "a"}, {"a_2", "a_2"}, {"A", "A_3"}, {"a", "a_4"}, {"a_3", "a_3_2"}};
  g_autoptr(ExportNames) names = export_names_new();

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
    g_assert_cmpstr(export_names_take(names, cases[i][0]), ==, cases[i][1]);
}

static HitloomVec2 corner(const GArray *corners, guint index) {
  return g_array_index(corners, HitloomVec2, index % corners->len);
}

static double turn(HitloomVec2 a, HitloomVec2 b, HitloomVec2 c) {
  return (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x);
}

static double area(const GArray *corners) {
  double sum = 0;

  for (guint i = 2; i < corners->len; i++)
    sum += turn(corner(corners, 0), corner(corners, i - 1), corner(corners, i)) / 2;
  return sum;
}

/* All pieces turning one way, with the outline's area in all, means that they tile it. */
static guint check_pieces(const HitloomShape *shape, guint max_corners) {
  g_autoptr(GArray) outline = export_outline(shape, 0.1);
  g_autoptr(GPtrArray) pieces = export_convex_pieces(outline, max_corners);
  double sum = 0;

  for (guint i = 0; i < pieces->len; i++) {
    const GArray *piece = pieces->pdata[i];

    g_assert_cmpuint(piece->len, >=, 3);
    g_assert_cmpuint(piece->len, <=, max_corners);
    for (guint k = 0; k < piece->len; k++)
      g_assert_cmpfloat(turn(corner(piece, k), corner(piece, k + 1), corner(piece, k + 2)), >, 0);
    sum += area(piece);
  }
  g_assert_cmpfloat_with_epsilon(sum, area(outline), 1e-6);
  return pieces->len;
}

static void test_pieces(void) {
  static const HitloomVec2 ell[] = {{0, 0}, {0, 8}, {4, 8}, {8, 8}, {8, 6}, {2, 6}, {2, 0}};
  HitloomShape capsule = {HITLOOM_CAPSULE, .capsule = {{0, 0}, {7, 3}, 5}};

  g_assert_cmpuint(check_pieces(&(HitloomShape){HITLOOM_POLYGON, .polygon = {ell, 7}}, 8), ==, 2);
  g_assert_cmpuint(check_pieces(&(HitloomShape){HITLOOM_RECT, .rect = {1, 1, 2, 3}}, 8), ==, 1);
  g_assert_cmpuint(check_pieces(&capsule, 256), ==, 1);
  g_assert_cmpuint(check_pieces(&capsule, 8), ==, 3);
}

/* A small grid gives many corners in line. */
static void test_random_pieces(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(8);

  for (int simple = 0; simple < 1500;) {
    HitloomVec2 corners[10];
    HitloomShape shape = {HITLOOM_POLYGON, .polygon = {corners, g_rand_int_range(random, 4, 11)}};

    for (gsize i = 0; i < shape.polygon.count; i++)
      corners[i] = (HitloomVec2){g_rand_int_range(random, 0, 7), g_rand_int_range(random, 0, 7)};
    if (doc_shape_check(&shape, NULL))
      check_pieces(&shape, 3 + simple++ % 6);
  }
}

static void test_round_outline(void) {
  HitloomShape circle = {HITLOOM_CIRCLE, .circle = {{3, 4}, 20}};
  g_autoptr(GArray) outline = export_outline(&circle, 0.1);

  for (guint i = 0; i < outline->len; i++) {
    HitloomVec2 a = corner(outline, i);
    HitloomVec2 b = corner(outline, i + 1);

    g_assert_cmpfloat_with_epsilon(hypot(a.x - 3, a.y - 4), 20, 1e-4);
    g_assert_cmpfloat(hypot((a.x + b.x) / 2 - 3, (a.y + b.y) / 2 - 4), >=, 19.9);
  }
  g_assert_cmpuint(outline->len, ==, 32);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/export/numbers", test_numbers);
  g_test_add_func("/export/json", test_json);
  g_test_add_func("/export/identifiers", test_identifiers);
  g_test_add_func("/export/names-stay-apart", test_names_stay_apart);
  g_test_add_func("/export/pieces", test_pieces);
  g_test_add_func("/export/random-pieces", test_random_pieces);
  g_test_add_func("/export/round-outline", test_round_outline);
  return g_test_run();
}
