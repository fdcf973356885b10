/* Checking again after edits, and stopping. tests/cli/test_check.py has the checks one by one. */
#include "analysis/checks/analysis-checks.h"
#include "doc/doc-checks.h"
#include "doc/edit.h"
#include "formats/formats.h"
#include "support/test-doc.h"

static Doc *open_fighter(void) {
  g_autofree char *path = g_build_filename(g_getenv("HITLOOM_SOURCE_DIR"), "data", "samples",
                                           "fighter.hitloom.json", NULL);
  Doc *doc = formats_open(path, NULL, NULL);

  g_assert_nonnull(doc);
  return doc;
}

static char *describe(const AnalysisReport *report) {
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < report->problems->len; i++) {
    const AnalysisProblem *problem = report->problems->pdata[i];

    g_string_append_printf(text, "%s: %s\n", problem->place, problem->worst->message);
  }
  return g_string_free(text, FALSE);
}

static void edit_at_random(Doc *draft, GRand *random, int round) {
  static const char *const kinds[] = {"hurt", "push", "sensor"};
  guint frame = g_rand_int_range(random, 0, (int)draft->frames->len);
  g_autoptr(DocIds) ids = doc_ids_new_one(doc_frame_box(doc_frame(draft, frame), 0)->id);
  HitloomVec2 offset = {g_rand_int_range(random, -30, 30), g_rand_int_range(random, -1, 2)};

  if (round % 8 == 2)
    g_assert_true(edit_set_kind(draft, "head", kinds[g_rand_int_range(random, 0, 3)], NULL));
  else if (round % 8 == 5)
    doc_set_phantom_budget(draft, doc_phantom_budget(draft, NULL) < 0 ? 5 : -1);
  else
    g_assert_true(edit_move(draft, frame, ids, offset, NULL));
}

static void test_reuse_changes_nothing(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(4);
  g_autoptr(Doc) fighter = open_fighter();
  g_autoptr(AnalysisReport) report = analysis_check(fighter, &(AnalysisCheckOptions){0});
  guint reused = 0, found = 0;

  for (int round = 0; round < 20; round++) {
    g_autoptr(AnalysisReport) earlier = report;
    g_autoptr(Doc) draft = doc_draft(earlier->doc);

    edit_at_random(draft, random, round);
    report = analysis_check(draft, &(AnalysisCheckOptions){.earlier = earlier});

    g_autoptr(AnalysisReport) fresh = analysis_check(draft, &(AnalysisCheckOptions){0});
    g_autofree char *got = describe(report);
    g_autofree char *expected = describe(fresh);

    g_assert_cmpstr(got, ==, expected);
    reused += report->own_findings->pdata[0] == earlier->own_findings->pdata[0];
    found += report->problems->len;
  }
  g_assert_cmpuint(reused, >, 10);
  g_assert_cmpuint(found, >, 20);
}

static void test_cancelled(void) {
  g_autoptr(Doc) fighter = open_fighter();
  g_autoptr(GCancellable) cancellable = g_cancellable_new();

  g_cancellable_cancel(cancellable);
  g_assert_null(analysis_check(fighter, &(AnalysisCheckOptions){.cancellable = cancellable}));
}

static void test_silence_keeps_other_keys(void) {
  g_autoptr(Doc) doc = test_doc_new("body rect 0 0 4 4");
  const char *keys = doc_with_silence(doc, "{\"x-id\": 1.50}", "later", TRUE);

  keys = doc_with_silence(doc, keys, "off-art", TRUE);
  g_assert_cmpstr(keys, ==, "{\"x-id\": 1.50, \"silenced_checks\": [\"later\", \"off-art\"]}");
  keys = doc_with_silence(doc, doc_with_silence(doc, keys, "later", FALSE), "off-art", FALSE);
  g_assert_cmpstr(keys, ==, "{\"x-id\": 1.50}");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/checks/reuse-changes-nothing", test_reuse_changes_nothing);
  g_test_add_func("/checks/cancelled", test_cancelled);
  g_test_add_func("/checks/silence-keeps-other-keys", test_silence_keeps_other_keys);
  return g_test_run();
}
