#include "analysis/checks/analysis-silence.h"
#include "analysis/checks/check.h"
#include "doc/doc-checks.h"

static const AnalysisCheckInfo checks[ANALYSIS_CHECKS] = {
    {"missing-art", N_("Missing art"),
     N_("Put the image back or mend its path, then run “hitloom sync”.")},
    {"stale-fingerprint", N_("Art has changed"),
     N_("Run “hitloom sync” to make the shapes follow the art.")},
    {"stale-mask", N_("Stale mask"), N_("Save the file, or run “hitloom format”.")},
    {"off-art", N_("Shape over no art"),
     N_("Move it onto the art, delete it, or make its kind “sensor”."), TRUE},
    {"uncovered", N_("Body left uncovered"), N_("Add a shape there, or fit the frame’s shapes.")},
    {"part-vanishes", N_("Part vanishes"), N_("Copy the part from the frame before.")},
    {"part-jumps", N_("Part jumps"), N_("Move it back in line with the frames on either side."),
     TRUE},
    {"hairline-gap", N_("Hairline gap"),
     N_("Extend one shape to meet the other, so that nothing thin slips through."), TRUE},
    {"push-size", N_("Push box changes size"),
     N_("Give it one size throughout, so that it does not shove what stands beside it."), TRUE},
    {"phantom-hits", N_("Phantom hits"),
     N_("Shrink or split the shapes, or use the test “shapes-then-pixels”.")},
};

const AnalysisCheckInfo *analysis_check_info(AnalysisCheck check) {
  return &checks[check];
}

/* ---- Finding ---- */

static gboolean judges_alike(const AnalysisReport *a, const AnalysisReport *b) {
  const Doc *ours = a->doc, *theirs = b->doc;
  gboolean alike = ours->pool == theirs->pool && a->budget == b->budget &&
                   ours->rules.test == theirs->rules.test &&
                   ours->rules.touching == theirs->rules.touching &&
                   hitloom_rules_same_pairs(&ours->rules, &theirs->rules);

  for (guint i = 0; alike && i < ours->parts->len; i++) {
    int twin = doc_find_part(theirs, doc_part(ours, i)->name);

    alike = twin < 0 || doc_part(theirs, twin)->kind == doc_part(ours, i)->kind;
  }
  return alike;
}

static gboolean check_each_frame(AnalysisReport *report, Checker *checker,
                                 const AnalysisCheckOptions *options) {
  const Doc *doc = report->doc;
  const AnalysisReport *earlier = options->earlier;
  guint known = earlier != NULL && judges_alike(report, earlier) ? earlier->doc->frames->len : 0;
  g_autoptr(CheckPhantoms) phantoms = check_phantoms_new(doc, report->budget, options);

  for (guint i = 0; i < doc->frames->len; i++) {
    if (g_cancellable_is_cancelled(options->cancellable))
      return FALSE;
    if (i < known && doc_frame(doc, i) == doc_frame(earlier->doc, i)) {
      g_ptr_array_add(report->own_findings, g_ptr_array_ref(earlier->own_findings->pdata[i]));
      continue;
    }
    checker->findings = check_findings_new();
    g_ptr_array_add(report->own_findings, checker->findings);
    check_cover(checker, i);
    check_gaps(checker, i);
    check_phantoms(checker, phantoms, i);
  }
  return TRUE;
}

/* ---- Grouping ---- */

static int compare_findings(gconstpointer first, gconstpointer second) {
  const AnalysisFinding *a = *(AnalysisFinding *const *)first;
  const AnalysisFinding *b = *(AnalysisFinding *const *)second;

  if (a->check != b->check)
    return (int)a->check - (int)b->check;
  return a->part != b->part ? g_strcmp0(a->part, b->part) : (int)a->frame - (int)b->frame;
}

static const AnalysisFinding *first_of(const AnalysisProblem *problem) {
  return problem->findings->pdata[0];
}

static const AnalysisFinding *last_of(const AnalysisProblem *problem) {
  return problem->findings->pdata[problem->findings->len - 1];
}

static int compare_problems(gconstpointer first, gconstpointer second) {
  const AnalysisFinding *a = first_of(*(AnalysisProblem *const *)first);
  const AnalysisFinding *b = first_of(*(AnalysisProblem *const *)second);

  return a->check != b->check ? (int)a->check - (int)b->check : (int)a->frame - (int)b->frame;
}

static void free_problem(gpointer data) {
  AnalysisProblem *problem = data;

  g_ptr_array_unref(problem->findings);
  g_free(problem->place);
  g_free(problem);
}

/* One command mends all that is stale or missing, so those frames need not be neighbours. */
static gboolean continues(const AnalysisFinding *last, const AnalysisFinding *next) {
  return next->check == last->check && next->part == last->part &&
         (next->frame <= last->frame + 1 || next->check <= ANALYSIS_STALE_MASK);
}

static void add_to_problems(GPtrArray *problems, AnalysisFinding *finding) {
  AnalysisProblem *problem = problems->len > 0 ? problems->pdata[problems->len - 1] : NULL;

  if (problem == NULL || !continues(last_of(problem), finding)) {
    problem = g_new(AnalysisProblem, 1);
    *problem = (AnalysisProblem){g_ptr_array_new(), finding, 1};
    g_ptr_array_add(problems, problem);
  } else {
    problem->frame_count += finding->frame != last_of(problem)->frame;
  }
  if (finding->severity > problem->worst->severity)
    problem->worst = finding;
  g_ptr_array_add(problem->findings, finding);
}

static char *describe_place(const Doc *doc, const AnalysisProblem *problem) {
  const char *first = doc_frame(doc, first_of(problem)->frame)->desc.name;
  const char *last = doc_frame(doc, last_of(problem)->frame)->desc.name;

  if (problem->frame_count == 1)
    return g_strdup(first);
  return g_strdup_printf(
      ngettext("%u frame, %s to %s", "%u frames, %s to %s", problem->frame_count),
      problem->frame_count, first, last);
}

static void finish_problems(const Doc *doc, GPtrArray *problems) {
  g_ptr_array_sort(problems, compare_problems);
  for (guint i = 0; i < problems->len; i++)
    ((AnalysisProblem *)problems->pdata[i])->place = describe_place(doc, problems->pdata[i]);
}

static void group_findings(AnalysisReport *report) {
  g_autoptr(GPtrArray) all = g_ptr_array_new();

  g_ptr_array_extend(all, report->other_findings, NULL, NULL);
  for (guint i = 0; i < report->own_findings->len; i++)
    g_ptr_array_extend(all, report->own_findings->pdata[i], NULL, NULL);
  g_ptr_array_sort(all, compare_findings);
  for (guint i = 0; i < all->len; i++)
    add_to_problems(analysis_is_silenced(report->doc, all->pdata[i]) ? report->silenced
                                                                     : report->problems,
                    all->pdata[i]);
  finish_problems(report->doc, report->problems);
  finish_problems(report->doc, report->silenced);
}

/* ---- The report ---- */

static AnalysisReport *report_new(const Doc *doc, const AnalysisCheckOptions *options) {
  AnalysisReport *report = g_atomic_rc_box_new0(AnalysisReport);
  gboolean well_formed = TRUE;
  double own_budget = doc_phantom_budget(doc, &well_formed);

  report->doc = doc_ref(doc);
  report->problems = g_ptr_array_new_with_free_func(free_problem);
  report->silenced = g_ptr_array_new_with_free_func(free_problem);
  report->warnings = g_ptr_array_new_with_free_func(g_free);
  report->budget = options->has_budget ? options->budget : own_budget;
  report->own_findings = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
  report->other_findings = check_findings_new();
  if (!well_formed)
    base_warn(report->warnings, _("“%s” needs a number of pixels, 0 or more"), DOC_BUDGET_KEY);
  analysis_vet_silences(doc, report->warnings);
  return report;
}

AnalysisReport *analysis_check(const Doc *doc, const AnalysisCheckOptions *options) {
  g_autoptr(AnalysisReport) report = report_new(doc, options);
  g_autoptr(GHashTable) roles = check_roles_new(doc);
  Checker checker = {doc, roles};

  if (!check_each_frame(report, &checker, options))
    return NULL;
  checker.findings = report->other_findings;
  check_stale(&checker, options->stored);
  check_unboxed(&checker);
  check_motion(&checker, options->cancellable);
  if (g_cancellable_is_cancelled(options->cancellable))
    return NULL;
  group_findings(report);
  return g_steal_pointer(&report);
}

AnalysisReport *analysis_report_ref(AnalysisReport *report) {
  return g_atomic_rc_box_acquire(report);
}

static void clear_report(gpointer data) {
  AnalysisReport *report = data;

  g_ptr_array_unref(report->problems);
  g_ptr_array_unref(report->silenced);
  g_ptr_array_unref(report->warnings);
  g_ptr_array_unref(report->own_findings);
  g_ptr_array_unref(report->other_findings);
  doc_unref(report->doc);
}

void analysis_report_unref(AnalysisReport *report) {
  g_atomic_rc_box_release_full(report, clear_report);
}
