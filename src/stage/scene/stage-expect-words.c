/* stage-expect-words.c: saying what was expected, and why it did not happen. */
#include "base/base-text.h"
#include "stage/scene/stage-expect.h"
#include "stage/scene/stage-log.h"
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

char *stage_bump_words(const StageBump *bump) {
  g_autofree char *a = name_side(bump->contact.a, bump->contact.part_a);
  g_autofree char *b = name_side(bump->contact.b, bump->contact.part_b);

  if (bump->pushed_out)
    return g_strdup_printf(_("%s was inside %s, and was pushed out by %s px"), a, b,
                           base_number(bump->depth).text);
  return g_strdup_printf(_("%s ran into %s, and was blocked"), a, b);
}

static gboolean is_tunnel(const StageRun *run, gint64 tick, const char *a, const char *b) {
  for (guint i = 0; i < run->tunnels->len; i++)
    if (g_array_index(run->tunnels, StageContact, i).end == tick &&
        stage_contact_is_between(&g_array_index(run->tunnels, StageContact, i), a, b))
      return TRUE;
  return FALSE;
}

static char *explain_verdict(const StageRun *run, gint64 tick, const StageExpectation *of) {
  g_autoptr(StageMoment) moment = stage_run_moment(run, tick);
  const StageFigure *a = stage_moment_find(moment, of->a), *b = stage_moment_find(moment, of->b);
  g_autoptr(StageVerdict) verdict =
      a != NULL && b != NULL ? stage_judge(&a->sprite, &b->sprite, &run->rules, NULL) : NULL;

  if (is_tunnel(run, tick, of->a, of->b))
    return g_strdup_printf(_("passed through between ticks %d and %d"), (int)tick - 1, (int)tick);
  return verdict != NULL ? stage_words_reason(verdict) : g_strdup(stage_words_outcome(!of->hit));
}

static char *explain_failure(const StageRun *run, const StageExpectation *of) {
  gint64 tick = stage_run_telling_tick(run, of);
  const StageBump *bump = stage_run_bump(run, tick, of->a, of->b);
  StageExpectation any_parts = {.tick = tick, .a = of->a, .b = of->b};
  g_autofree char *reason = bump != NULL ? stage_bump_words(bump) : explain_verdict(run, tick, of);

  if (of->hit && stage_expect_find_hit(run, &any_parts) >= 0)
    return g_strdup_printf(_("On tick %d, only other parts hit: %s"), (int)tick, reason);
  if (of->hit && of->tick < 0 && !is_tunnel(run, tick, of->a, of->b))
    return g_strdup_printf(_("On tick %d, when they are nearest: %s"), (int)tick, reason);
  return g_strdup_printf(_("On tick %d: %s"), (int)tick, reason);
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
