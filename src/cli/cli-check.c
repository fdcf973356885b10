/* cli-check.c: `hitloom check`. */
#include "analysis/checks/analysis-checks.h"
#include "cli/cli-command.h"
#include "cli/cli-document.h"
#include "cli/cli-json.h"
#include "cli/cli-message.h"
#include "cli/cli-values.h"
#include "formats/format-hitloom.h"

#include <stdio.h>

static struct {
  char *budget;
  char **against;
  gboolean show_silenced, json;
} flags;

static const GOptionEntry options[] = {
    {"phantom-budget", 0, 0, G_OPTION_ARG_STRING, &flags.budget,
     N_("Widest phantom hit to allow (default: the file’s)"), N_("PX")},
    {"against", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &flags.against,
     N_("Measure phantom hits against this file; repeatable"), N_("OTHER")},
    {"show-silenced", 0, 0, G_OPTION_ARG_NONE, &flags.show_silenced,
     N_("List the silenced problems too")},
    {"json", 0, 0, G_OPTION_ARG_NONE, &flags.json, N_("Print a line of JSON for each file")},
    {NULL},
};

static json_t *finding_json(const Doc *doc, const AnalysisFinding *finding) {
  const DocFrame *frame = doc_frame(doc, finding->frame);
  json_t *shapes = json_array();

  for (guint i = 0; i < finding->boxes->len; i++)
    json_array_append_new(
        shapes, json_integer(doc_frame_find_box(frame, g_array_index(finding->boxes, DocId, i))));
  return json_pack("{ss so so}", "frame", frame->desc.name, "shapes", shapes, "message",
                   cli_json_text(finding->message));
}

static json_t *problems_json(const Doc *doc, const GPtrArray *problems) {
  json_t *list = json_array();

  for (guint i = 0; i < problems->len; i++) {
    const AnalysisProblem *problem = problems->pdata[i];
    const AnalysisFinding *worst = problem->worst;
    const AnalysisCheckInfo *check = analysis_check_info(worst->check);
    json_t *places = json_array();

    for (guint j = 0; j < problem->findings->len; j++)
      json_array_append_new(places, finding_json(doc, problem->findings->pdata[j]));
    json_array_append_new(
        list, json_pack("{ss ss? ss so ss so}", "check", check->id, "part", worst->part, "frame",
                        doc_frame(doc, worst->frame)->desc.name, "message",
                        cli_json_text(worst->message), "mend", _(check->mend), "places", places));
  }
  return list;
}

static void print_problem(const char *name, const Doc *doc, const AnalysisProblem *problem,
                          gboolean silenced) {
  const AnalysisCheckInfo *check = analysis_check_info(problem->worst->check);

  printf(silenced ? _("%s: %s: %s [%s, silenced]\n") : _("%s: %s: %s [%s]\n"), name, problem->place,
         _(check->title), check->id);
  if (problem->frame_count > 1)
    printf("  %s: %s\n", doc_frame(doc, problem->worst->frame)->desc.name, problem->worst->message);
  else
    printf("  %s\n", problem->worst->message);
  if (!silenced)
    printf("  %s\n", _(check->mend));
}

static void print_report(const char *name, const AnalysisReport *report) {
  guint count = report->problems->len, silenced = report->silenced->len;

  for (guint i = 0; i < count; i++)
    print_problem(name, report->doc, report->problems->pdata[i], FALSE);
  for (guint i = 0; i < silenced && flags.show_silenced; i++)
    print_problem(name, report->doc, report->silenced->pdata[i], TRUE);
  if (count == 0)
    printf(_("%s: no problems"), name);
  else
    printf(ngettext("%s: %u problem", "%s: %u problems", count), name, count);
  if (silenced > 0)
    printf(ngettext(" (%u silenced)", " (%u silenced)", silenced), silenced);
  putchar('\n');
}

static AnalysisReport *check_file(const char *path, const char *name, AnalysisCheckOptions how,
                                  GError **error) {
  g_autoptr(Doc) doc = cli_document_open_for_writing(path, error);
  g_autoptr(Doc) stored = doc != NULL ? format_hitloom_read(path, NULL, error) : NULL;

  if (stored == NULL)
    return NULL;
  how.stored = stored;

  g_autoptr(AnalysisReport) report = analysis_check(doc, &how);

  for (guint i = 0; i < report->warnings->len; i++)
    cli_warn("%s: %s", name, (const char *)report->warnings->pdata[i]);
  if (how.opponent_count > 0 && report->budget < 0) {
    base_fail(error, _("%s: --against needs --phantom-budget, or “phantom_budget” in the file"),
              name);
    return NULL;
  }
  return g_steal_pointer(&report);
}

static gboolean check_files(char **files, const AnalysisCheckOptions *how, GError **error) {
  guint count = g_strv_length(files), failures = 0;
  gboolean passed = TRUE;

  for (guint i = 0; i < count; i++) {
    g_autofree char *name = g_filename_display_name(files[i]);
    g_autoptr(GError) failure = NULL;
    g_autoptr(AnalysisReport) report = check_file(files[i], name, *how, &failure);

    if (report == NULL && flags.json)
      cli_json_print(json_pack("{ss so}", "file", name, "error", cli_json_text(failure->message)));
    if (report == NULL && count == 1) {
      g_propagate_error(error, g_steal_pointer(&failure));
      return FALSE;
    }
    if (report == NULL)
      cli_print_error(failure);
    else if (flags.json)
      cli_json_print(json_pack("{ss so so}", "file", name, "problems",
                               problems_json(report->doc, report->problems), "silenced",
                               problems_json(report->doc, report->silenced)));
    else
      print_report(name, report);
    failures += report == NULL;
    passed &= report != NULL && report->problems->len == 0;
    (void)fflush(stdout); /* so that a log keeps each file's warnings beside its problems */
  }
  if (failures == 0)
    return passed;
  return base_fail(error,
                   ngettext("%u of the %u files could not be checked",
                            "%u of the %u files could not be checked", failures),
                   failures, count);
}

static void clear_opponent(gpointer data) {
  doc_unref(((AnalysisOpponent *)data)->doc);
  g_free((char *)((AnalysisOpponent *)data)->name);
}

static gboolean add_opponent(GArray *opponents, const char *path, GError **error) {
  const Doc *doc = cli_document_open(path, error);

  if (doc == NULL)
    return FALSE;
  g_array_append_vals(opponents, &(AnalysisOpponent){doc, g_filename_display_name(path)}, 1);
  for (guint i = 0; i < doc->frames->len; i++)
    if (doc_frame(doc, i)->desc.bounds.w > 0 && doc_frame(doc, i)->desc.mask != NULL)
      return TRUE;
  base_fail(error, _("There is no art to measure phantom hits against"));
  return cli_blame_file(error, path);
}

static gboolean run(char **files, GError **error) {
  g_autoptr(GArray) opponents = g_array_new(FALSE, FALSE, sizeof(AnalysisOpponent));
  AnalysisCheckOptions how = {.has_budget = flags.budget != NULL};

  g_array_set_clear_func(opponents, clear_opponent);
  if (!cli_read_number("--phantom-budget", flags.budget, &how.budget, error))
    return FALSE;
  if (how.budget < 0)
    return cli_fail_usage(error, _("--phantom-budget needs a number of pixels, 0 or more"));
  for (guint i = 0; flags.against != NULL && flags.against[i] != NULL; i++)
    if (!add_opponent(opponents, flags.against[i], error))
      return FALSE;
  how.opponents = (const AnalysisOpponent *)(gpointer)opponents->data;
  how.opponent_count = opponents->len;
  return check_files(files, &how, error);
}

const CliCommand cli_check_command = {
    .name = "check",
    .usage = N_("FILE…"),
    .summary = N_("Find likely mistakes in hitbox files"),
    .details = N_("Exits with 1 when there is a problem. To silence one, list its [id] under\n"
                  "“silenced_checks” on the sheet, a part, a frame or a shape. Without --against,\n"
                  "phantom hits are measured against the frame’s mirror image."),
    .example = "hitloom check sprites/*.hitloom.json --phantom-budget 4",
    .options = options,
    .min_files = 1,
    .max_files = G_MAXUINT,
    .run = run,
};
