/* Numbers and lists as people read and type them. */
#include "base/base-text.h"

static void test_numbers_are_short(void) {
  static const struct {
    double value;
    const char *text;
  } cases[] = {{0, "0"},           {-0.0, "0"},       {100, "100"},
               {2.5, "2.5"},       {1 / 3.0, "0.33"}, {9.999, "10"},
               {-12.25, "-12.25"}, {0.004, "0.004"},  {1e6, "1000000"}};

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    BaseNumber number = base_number(cases[i].value);

    g_assert_cmpstr(number.text, ==, cases[i].text);
  }
}

static void test_only_whole_decimals_parse(void) {
  static const char *const refused[] = {"",    " ",     "1,5",  "2px", "nan",
                                        "inf", "1e999", "0x10", "1 2"};
  double value = 0;

  g_assert_true(base_parse_number(" -1.5 ", &value));
  for (gsize i = 0; i < G_N_ELEMENTS(refused); i++)
    g_assert_false(base_parse_number(refused[i], &value));
  g_assert_cmpfloat(value, ==, -1.5);
}

static void test_typed_numbers_may_have_a_comma(void) {
  double value = 0;

  g_assert_true(base_parse_typed_number("-1,5", &value));
  g_assert_cmpfloat(value, ==, -1.5);
  g_assert_true(base_parse_typed_number("2.25", &value));
  g_assert_cmpfloat(value, ==, 2.25);
  g_assert_false(base_parse_typed_number("1.000,5", &value));
}

static void test_lists_are_trimmed(void) {
  g_auto(GStrv) items = base_split_list(" head , upper arm,,legs");
  g_auto(GStrv) none = base_split_list("  ");

  g_assert_cmpstrv(items, ((const char *[]){"head", "upper arm", "", "legs", NULL}));
  g_assert_null(none[0]);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/text/numbers-are-short", test_numbers_are_short);
  g_test_add_func("/text/only-whole-decimals-parse", test_only_whole_decimals_parse);
  g_test_add_func("/text/typed-numbers-may-have-a-comma", test_typed_numbers_may_have_a_comma);
  g_test_add_func("/text/lists-are-trimmed", test_lists_are_trimmed);
  return g_test_run();
}
