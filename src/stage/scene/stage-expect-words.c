/* stage-expect-words.c: saying what was expected, and why it did not happen. */
#include "base/base-text.h"
#include "stage/explain/stage-explain.h"
#include "stage/scene/stage-expect.h"

static char *name_side(const char *actor, const char *part) {
  return g_strjoin(".", actor, part, NULL);
}

char *stage_expectation_words(const StageExpectation *expectation) {
  g_autofree char *a = name_side(expectation->a, expectation->part_a);
  g_autofree char *b = name_side(expectation->b, expectation->part_b);

  if (expectation->tick < 0)
    return g_strdup_printf(expectation->hit ? _("%s hits %s") : _("%s never hits %s"), a, b);
  return g_strdup_printf(expectation->hit ? _("%s hits %s on tick %d")
                                          : _("%s misses %s on tick %d"),
                         a, b, (int)expectation->tick);
}

static char *explain_failure(const StageRun *run, const StageExpectation *of) {
  gint64 tick = stage_run_telling_tick(run, of);
  g_autoptr(StageExplanation) explanation = stage_explain_tick(run, tick, of->a, of->b);
  g_autofree char *steps = stage_explanation_text(explanation, "  ");
  const char *format = _("On tick %d: %s");

  if (of->hit && explanation->hit)
    format = _("On tick %d, only other parts hit: %s");
  else if (of->hit && of->tick < 0 && !g_str_equal(explanation->cause_id, "tunnelled"))
    format = _("On tick %d, when they are nearest: %s");

  g_autofree char *cause = g_strdup_printf(format, (int)tick, explanation->cause);

  return g_strchomp(g_strjoin("\n", cause, steps, NULL));
}

gboolean stage_run_meets(const StageRun *run, const StageExpectation *expectation, char **why) {
  g_autoptr(GError) error = NULL;

  if (why != NULL)
    *why = NULL;
  if (!stage_run_can_test(run, expectation, &error)) {
    if (why != NULL)
      *why = g_strdup(error->message);
    return FALSE;
  }
  if ((stage_expect_find_hit(run, expectation) >= 0) == !!expectation->hit)
    return TRUE;
  if (why != NULL)
    *why = explain_failure(run, expectation);
  return FALSE;
}
