#include "app/problems/app-silence.h"

#include "base/base-text.h"
#include "doc/doc-checks.h"

/* The index in `doc` of a finding's frame, or -1. */
static int find_frame(const Doc *doc, const AnalysisReport *report,
                      const AnalysisFinding *finding) {
  const char *name = doc_frame(report->doc, finding->frame)->desc.name;

  if (finding->frame < doc->frames->len && doc_frame(doc, finding->frame)->desc.name == name)
    return (int)finding->frame;
  return doc_find_frame(doc, name);
}

void app_problem_visit(AppEditor *editor, const AnalysisReport *report,
                       const AnalysisProblem *problem) {
  app_editor_interrupt(editor);

  int frame = find_frame(app_editor_doc(editor), report, problem->worst);

  if (frame < 0)
    return;
  app_editor_show_frame(editor, frame);
  app_editor_select(editor, problem->worst->boxes);
}

typedef struct {
  Doc *draft;
  const char *id;
  gboolean silent, changed;
} Marker;

static gboolean mark(Marker *marker, const char **unknown) {
  const char *old = *unknown;

  *unknown = doc_with_silence(marker->draft, old, marker->id, marker->silent);
  marker->changed |= *unknown != old;
  return *unknown != old;
}

static void mark_part(Marker *marker, const char *name) {
  int index = name != NULL ? doc_find_part(marker->draft, name) : -1;

  if (index < 0)
    return;

  HitloomPartDesc *part = &g_array_index(marker->draft->parts, HitloomPartDesc, index);

  if (mark(marker, &part->unknown))
    part->unlisted = false;
}

/* Lifting a silence goes through the frame, the shapes and their parts alike. */
static void mark_finding(Marker *marker, const AnalysisReport *report,
                         const AnalysisFinding *finding) {
  int index = find_frame(marker->draft, report, finding);
  gboolean of_shapes = analysis_check_info(finding->check)->of_shapes;

  if (index < 0)
    return;

  DocFrame *frame = doc_modify_frame(marker->draft, index);

  if (!of_shapes || !marker->silent)
    mark(marker, &frame->desc.unknown);
  for (guint i = 0; (of_shapes || !marker->silent) && i < frame->boxes->len; i++) {
    DocBox *box = &g_array_index(frame->boxes, DocBox, i);

    if (!doc_ids_has(finding->boxes, box->id))
      continue;
    mark(marker, &box->desc.unknown);
    if (!marker->silent)
      mark_part(marker, box->desc.part);
  }
}

/* `where` is a set of AppSilence. */
static void set_silence(AppEditor *editor, const AnalysisReport *report,
                        const AnalysisProblem *problem, guint where, gboolean silent) {
  g_autoptr(Doc) draft = app_editor_draft(editor);
  Marker marker = {draft, analysis_check_info(problem->worst->check)->id, silent};

  if (where & APP_SILENCE_SHEET)
    mark(&marker, &draft->settings.unknown);
  if (where & APP_SILENCE_PART)
    mark_part(&marker, problem->worst->part);
  for (guint i = 0; (where & APP_SILENCE_HERE) && i < problem->findings->len; i++)
    mark_finding(&marker, report, problem->findings->pdata[i]);
  if (marker.changed)
    app_editor_replace(editor, draft, silent ? _("Silence Problem") : _("Restore Problem"));
}

void app_problem_silence(AppEditor *editor, const AnalysisReport *report,
                         const AnalysisProblem *problem, AppSilence where) {
  set_silence(editor, report, problem, where, TRUE);
}

void app_problem_restore(AppEditor *editor, const AnalysisReport *report,
                         const AnalysisProblem *problem) {
  set_silence(editor, report, problem, APP_SILENCE_HERE | APP_SILENCE_PART | APP_SILENCE_SHEET,
              FALSE);
}

void app_set_phantom_budget(AppEditor *editor, double budget) {
  g_autoptr(Doc) draft = app_editor_draft(editor);

  doc_set_phantom_budget(draft, budget);
  if (draft->settings.unknown != doc_history_current(editor->history)->settings.unknown)
    app_editor_replace(editor, draft, _("Set Phantom Budget"));
}
