/* Which frame shows when. */
#include "lib/fixture.h"

#include <math.h>

static HitloomSheet *animate(const char *tick_rate, const char *animation) {
  g_autofree char *keys = g_strdup_printf("'tick_rate': %s, 'animations': [{'name': 'go', %s}],"
                                          "'frames': [{'name': 'a'}, {'name': 'b'}, {'name': 'c'}]",
                                          tick_rate, animation);

  return fixture_sheet(keys);
}

static char letter_of(const HitloomFrame *frame) {
  return (char)(frame != NULL ? hitloom_frame_desc(frame)->name[0] : '-');
}

/* `expected` has a frame's letter for each tick from `first`. */
static void check_ticks(const HitloomSheet *sheet, int64_t first, const char *expected) {
  const HitloomAnimation *animation = hitloom_sheet_find_animation(sheet, "go");
  g_autofree char *shown = g_strdup(expected);

  for (int i = 0; shown[i] != '\0'; i++)
    shown[i] = letter_of(hitloom_animation_frame_at_tick(animation, first + i));
  g_assert_cmpstr(shown, ==, expected);
}

static char at_ms(const HitloomSheet *sheet, double ms) {
  return letter_of(hitloom_animation_frame_at_ms(hitloom_sheet_animation(sheet, 0), ms));
}

static double duration_of(const HitloomSheet *sheet) {
  return hitloom_animation_duration(hitloom_sheet_animation(sheet, 0));
}

static void test_a_step_owns_its_first_moment(void) {
  g_autoptr(HitloomSheet) sheet =
      animate("60", "'loop': false, 'steps': [{'frame': 'a', 'ms': 50}, {'frame': 'c', 'ms': 0},"
                    "{'frame': 'b', 'ms': 25}]");

  g_assert_cmpfloat(duration_of(sheet), ==, 75);
  g_assert_cmpint(at_ms(sheet, -5), ==, 'a');
  g_assert_cmpint(at_ms(sheet, 49.999), ==, 'a');
  g_assert_cmpint(at_ms(sheet, 50), ==, 'b');
  g_assert_cmpint(at_ms(sheet, 1e12), ==, 'b');
  g_assert_cmpint(at_ms(sheet, NAN), ==, '-');
  g_assert_cmpint(at_ms(sheet, INFINITY), ==, '-');
  check_ticks(sheet, -1, "aaaabbbb");
}

static void test_loops(void) {
  static const char steps[] = "'steps': [{'frame': 'a', 'ticks': 2}, {'frame': 'b', 'ticks': 1},"
                              "{'frame': 'c', 'ms': 200}]";
  g_autofree char *by_number = g_strconcat("'loop_from': 1, ", steps, NULL);
  g_autofree char *by_name = g_strconcat("'loop_from': 'c', ", steps, NULL);
  g_autoptr(HitloomSheet) whole = animate("10", steps);
  g_autoptr(HitloomSheet) from_b = animate("10", by_number);
  g_autoptr(HitloomSheet) from_c = animate("10", by_name);

  g_assert_cmpfloat(duration_of(whole), ==, 500);
  check_ticks(whole, 0, "aabccaabcca");
  check_ticks(from_b, 0, "aabccbccbcc");
  check_ticks(from_c, 0, "aabcccccccc");
}

static void test_steps_that_share_a_frame_differ(void) {
  g_autoptr(HitloomSheet) sheet = animate(
      "10", "'loop_from': 1, 'steps': [{'frame': 'a', 'ticks': 1}, {'frame': 'a', 'ms': 200},"
            "{'frame': 'a', 'ticks': 1}]");
  const HitloomAnimation *animation = hitloom_sheet_animation(sheet, 0);
  static const size_t steps[] = {0, 1, 1, 2, 1, 1, 2};

  for (int tick = 0; tick < (int)G_N_ELEMENTS(steps); tick++) {
    g_assert_cmpuint(hitloom_animation_step_at_tick(animation, tick), ==, steps[tick]);
    g_assert_cmpuint(hitloom_animation_step_at_ms(animation, 100.0 * tick + 99), ==, steps[tick]);
  }
  g_assert_cmpuint(hitloom_animation_step_at_ms(animation, NAN), ==, 3);
  g_assert_cmpuint(hitloom_animation_step_at_tick(NULL, 5), ==, 0);
}

static void test_hold_for_ever(void) {
  g_autoptr(HitloomSheet) sheet =
      animate("60", "'steps': [{'frame': 'a', 'ticks': 1}, {'frame': 'b', 'ticks': -1},"
                    "{'frame': 'c', 'ticks': 1}]");

  g_assert_true(isinf(duration_of(sheet)));
  check_ticks(sheet, 0, "abbb");
  check_ticks(sheet, INT64_MAX - 2, "bb");
}

static void test_no_time_at_all(void) {
  g_autoptr(HitloomSheet) empty = animate("60", "'steps': []");
  g_autoptr(HitloomSheet) instant = animate("60", "'steps': [{'frame': 'a', 'ms': 0}]");

  check_ticks(empty, 0, "--");
  check_ticks(instant, -1, "aaa");
  g_assert_cmpfloat(duration_of(empty), ==, 0);
  g_assert_null(hitloom_animation_frame_at_ms(NULL, 0));
}

/* The rates are those of real machines, and most have no exact double. */
static void test_no_drift(void) {
  static const char *const rates[] = {"60", "144", "59.94", "60.0988", "59.7275", "23.976"};
  static const int64_t month_of_ms = INT64_C(1000) * 3600 * 24 * 30;

  for (size_t i = 0; i < G_N_ELEMENTS(rates); i++) {
    g_autoptr(HitloomSheet) ticks =
        animate(rates[i], "'steps': [{'frame': 'a', 'ticks': 1}, {'frame': 'b', 'ticks': 2}]");
    g_autoptr(HitloomSheet) ms =
        animate(rates[i], "'steps': [{'frame': 'a', 'ms': 70}, {'frame': 'b', 'ms': 30}]");

    check_ticks(ticks, 300000000, "abbabb");
    g_assert_cmpfloat(duration_of(ms), ==, 100);
    for (int64_t start = 0; start < month_of_ms; start = 2 * start + 100) {
      g_assert_cmpint(at_ms(ms, (double)start), ==, 'a');
      g_assert_cmpint(at_ms(ms, (double)start + 69), ==, 'a');
      g_assert_cmpint(at_ms(ms, (double)start + 70), ==, 'b');
    }
  }
}

static void test_ms_steps_by_tick(void) {
  g_autoptr(HitloomSheet) sheet =
      animate("60", "'steps': [{'frame': 'a', 'ms': 70}, {'frame': 'b', 'ms': 33}]");

  for (int64_t tick = 0; tick < 2000000000; tick += 1 + tick / 50)
    check_ticks(sheet, tick, tick * 1000 / 60 % 103 < 70 ? "a" : "b");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/animation/a-step-owns-its-first-moment", test_a_step_owns_its_first_moment);
  g_test_add_func("/animation/loops", test_loops);
  g_test_add_func("/animation/step-index", test_steps_that_share_a_frame_differ);
  g_test_add_func("/animation/hold-for-ever", test_hold_for_ever);
  g_test_add_func("/animation/no-time-at-all", test_no_time_at_all);
  g_test_add_func("/animation/no-drift", test_no_drift);
  g_test_add_func("/animation/ms-steps-by-tick", test_ms_steps_by_tick);
  return g_test_run();
}
