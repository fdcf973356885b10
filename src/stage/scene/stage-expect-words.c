/* stage-expect-words.c: saying what was expected, and why it did not happen. */
#include "base/base-text.h"
#include "stage/scene/stage-expect.h"
#include "stage/stage-words.h"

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

static char *explain_tick(const StageRun *run, gint64 tick, const char *a, const char *b) {
  g_autoptr(StageMoment) moment = stage_run_moment(run, tick);
  const StageFigure *one = stage_moment_find(moment, a), *other = stage_moment_find(moment, b);
  g_autoptr(StageVerdict) verdict =
      one != NULL && other != NULL ? stage_judge(&one->sprite, &other->sprite, &run->rules, NULL)
                                   : NULL;

  return verdict != NULL ? stage_words_reason(verdict) : g_strdup(stage_words_outcome(FALSE));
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
    *why =
        explain_tick(run, stage_run_telling_tick(run, expectation), expectation->a, expectation->b);
  return FALSE;
}
