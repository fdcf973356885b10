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

/* stage_explain_tick() takes a scene's actors in their own order, and `leading-edge` heeds the
 * expectation's. */
static StageExplanation *explain_in_order(const StageRun *run, gint64 tick,
                                          const StageExpectation *of) {
  g_autoptr(StageMoment) moment = stage_run_moment(run, tick);
  const StageFigure *a = stage_moment_find(moment, of->a), *b = stage_moment_find(moment, of->b);
  gboolean reversed = run->scene != NULL && run->rules.test == HITLOOM_TEST_LEADING_EDGE &&
                      a != NULL && b != NULL && b < a &&
                      stage_run_bump(run, tick, of->a, of->b) == NULL;
  g_autoptr(StageVerdict) verdict =
      reversed ? stage_judge(&a->sprite, &b->sprite, &run->rules, NULL) : NULL;

  if (verdict == NULL)
    return stage_explain_tick(run, tick, of->a, of->b);
  return stage_explain(verdict, &(StageCircumstances){.now = {a, b}, .tick = tick});
}

static char *explain_failure(const StageRun *run, const StageExpectation *of) {
  gint64 tick = stage_run_telling_tick(run, of);
  g_autoptr(StageExplanation) explanation = explain_in_order(run, tick, of);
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
