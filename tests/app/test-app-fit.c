/* The fit's preview, which is worked out in the background. */
#include "app/fit/app-fit.h"
#include "rig.h"

#define ART ".AA.|.AA.|.AA."

static AnalysisFit bounds_of(const char *const *parts) {
  return (AnalysisFit){.method = ANALYSIS_FIT_BOUNDS, .parts = parts};
}

static void count_shown(gpointer state, AnalysisCover cover, const char *refusal) {
  g_assert_null(refusal);
  ++*(int *)state;
}

static void test_only_the_last_request_is_shown(void) {
  g_autoptr(Rig) rig = rig_with_art("", ART);
  int shown = 0;
  AppFitPreview *preview = app_fit_preview_new(rig->editor, count_shown, &shown);
  AnalysisFit first = bounds_of((const char *[]){"first", NULL});
  AnalysisFit last = bounds_of((const char *[]){"last", NULL});

  app_fit_preview_request(preview, &first);
  app_fit_preview_request(preview, &last);
  while (shown == 0)
    g_main_context_iteration(NULL, TRUE);
  rig_assert_shapes(rig, "last rect 1 0 2 3");
  app_fit_preview_free(preview);
}

static void test_warns_of_a_part_that_stays(void) {
  g_autoptr(Rig) rig = rig_with_art("head rect 1 0 2 1; body rect 1 1 2 2", ART);
  AnalysisFit one = bounds_of((const char *[]){"body", NULL});
  AnalysisFit both = bounds_of((const char *[]){"head", "body", NULL});
  AnalysisFit attack = {.method = ANALYSIS_FIT_ATTACK, .parts = (const char *[]){"fist", NULL}};
  g_autofree char *warning = app_fit_describe_overlap(rig->editor, &one);

  g_assert_cmpstr(warning, ==, "This fits the whole figure, and “head” stays under it.");
  g_assert_null(app_fit_describe_overlap(rig->editor, &both));
  g_assert_null(app_fit_describe_overlap(rig->editor, &attack));
}

static void test_lists_body_parts(void) {
  static const char *const CASES[][2] = {
      {"legs rect 0 8 4 4; head rect 0 0 4 4; body rect 0 4 4 4", "head, body, legs"},
      {"body rect 0 0 4 4", NULL},
      {"head rect 0 0 4 4; body rect 0 4 4 4; body rect 0 8 4 4", NULL},
      {"head circle 2 2 2; body rect 0 4 4 4", NULL},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
    g_autoptr(Rig) rig = rig_new(CASES[i][0]);
    g_autofree char *list = app_fit_list_body_parts(rig->editor);

    g_assert_cmpstr(list, ==, CASES[i][1]);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/fit/last-request", test_only_the_last_request_is_shown);
  g_test_add_func("/fit/overlap", test_warns_of_a_part_that_stays);
  g_test_add_func("/fit/body-parts", test_lists_body_parts);
  return g_test_run();
}
