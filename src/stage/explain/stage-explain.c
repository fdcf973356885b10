#include "stage/explain/explain-case.h"

static StageExplanation *explain(const StageVerdict *verdict, const StageCircumstances *known,
                                 gboolean brief) {
  ExplainCase both = {.verdict = verdict,
                      .sprites = {&verdict->a, &verdict->b},
                      .names = {"A", "B"},
                      .out = explain_new(verdict->hit)};

  if (known != NULL)
    both.known = *known;
  for (int side = 0; side < 2; side++)
    if (both.known.now[side] != NULL && both.known.now[side]->name != NULL)
      both.names[side] = both.known.now[side]->name;
  if (!brief)
    explain_steps(&both);
  explain_set_cause(both.out, stage_words_cause(verdict, both.names));
  explain_find_cause(&both);
  if (brief)
    g_array_set_size(both.out->steps, 0);

  gboolean told_of_pixels =
      explain_cause_is(both.out, "forgiven") || explain_cause_is(both.out, "no-common-pixel");

  g_free(both.out->detail);
  both.out->detail =
      told_of_pixels ? stage_words_other_shapes(verdict) : stage_words_detail(verdict);
  return both.out;
}

StageExplanation *stage_explain(const StageVerdict *verdict,
                                const StageCircumstances *circumstances) {
  return explain(verdict, circumstances, FALSE);
}

StageExplanation *stage_explain_briefly(const StageVerdict *verdict,
                                        const StageCircumstances *circumstances) {
  return explain(verdict, circumstances, TRUE);
}

void stage_explanation_free(StageExplanation *explanation) {
  if (explanation == NULL)
    return;
  g_array_unref(explanation->steps);
  g_free(explanation->cause);
  g_free(explanation->detail);
  g_free(explanation);
}

char *stage_explanation_text(const StageExplanation *explanation, const char *indent) {
  static const char *const marks[] = {
      [STAGE_STEP_PASSED] = "✓", [STAGE_STEP_FAILED] = "✗", [STAGE_STEP_IGNORED] = "·"};
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < explanation->steps->len; i++) {
    const StageStep *step = &g_array_index(explanation->steps, StageStep, i);

    g_string_append_printf(text, "%s%*s%s %s\n", indent, 2 * (int)step->depth, "",
                           marks[step->result], step->text);
  }
  return g_string_free(text, FALSE);
}
