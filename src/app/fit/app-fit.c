#include "app/fit/app-fit.h"

#include "app/model/app-part-states.h"
#include "app/model/app-scope.h"
#include "base/base-text.h"
#include "base/base-work.h"

#include <string.h>

typedef struct {
  AppFitPreview *owner; /* NULL once the answer is unwanted; for the main thread alone */
  Doc *doc;
  GArray *frames;
  guint frame;
  AnalysisFit fit; /* owns its parts */
  GArray *fits;
  AnalysisCover cover;
  GError *error;
  BaseWork *work; /* while it runs */
} Job;

struct AppFitPreview {
  AppEditor *editor;
  AppFitShown shown;
  gpointer state;
  Job *running, *waiting;
};

static gboolean require_reach(const AppEditor *editor, const AnalysisFit *fit, GError **error) {
  for (const char *const *part = fit->parts; *part != NULL; part++)
    if (app_part_state(editor, *part) & APP_PART_LOCKED)
      return base_fail(error, _("Part “%s” is locked"), *part);
  return TRUE;
}

static void free_job(Job *job) {
  doc_unref(job->doc);
  g_array_unref(job->frames);
  g_strfreev((GStrv)job->fit.parts);
  g_clear_pointer(&job->fits, g_array_unref);
  g_clear_error(&job->error);
  g_free(job);
}

/* A refusal is an answer too, so it stays in the job. */
static gboolean work(gpointer data, GError **unused) {
  Job *job = data;

  if (job->error == NULL)
    job->fits = analysis_fit(job->doc, job->frames, &job->fit, &job->error);
  if (job->fits != NULL)
    job->cover = analysis_fit_cover(job->doc, job->fits, (int)job->frame);
  return TRUE;
}

static void show(const AppFitPreview *preview, Job *job) {
  g_autoptr(Doc) draft = doc_draft(job->doc);

  /* Only the current frame shows a preview. */
  for (guint i = job->fits != NULL ? job->fits->len : 0; i-- > 0;)
    if (g_array_index(job->fits, EditFit, i).frame != job->frame)
      g_array_remove_index(job->fits, i);

  gboolean worked = job->fits != NULL && edit_fit(draft, job->fits, &job->error);

  app_editor_preview(preview->editor, worked ? draft : NULL, NULL);
  preview->shown(preview->state, job->cover, worked ? NULL : job->error->message);
}

static void start_next(AppFitPreview *preview);

static void finish(gpointer data, const GError *cancelled) {
  Job *job = data;
  AppFitPreview *preview = job->owner;

  if (preview != NULL) {
    preview->running = NULL;
    if (cancelled == NULL)
      show(preview, job);
    start_next(preview);
  }
  free_job(job);
}

static void start_next(AppFitPreview *preview) {
  if (preview->running != NULL || preview->waiting == NULL)
    return;
  preview->running = g_steal_pointer(&preview->waiting);
  preview->running->work = base_work_start(work, preview->running, finish);
}

AppFitPreview *app_fit_preview_new(AppEditor *editor, AppFitShown shown, gpointer state) {
  return g_memdup2(&(AppFitPreview){editor, shown, state}, sizeof(AppFitPreview));
}

void app_fit_preview_free(AppFitPreview *preview) {
  app_fit_preview_stop(preview);
  g_free(preview);
}

void app_fit_preview_request(AppFitPreview *preview, const AnalysisFit *fit) {
  AppEditor *editor = preview->editor;
  Job *job = g_new(Job, 1);

  *job = (Job){preview, doc_ref(doc_history_current(editor->history)), app_scope_frames(editor),
               editor->frame, *fit};
  job->fit.parts = (const char *const *)g_strdupv((GStrv)fit->parts);
  if (!analysis_fit_joins_frames(fit->method))
    g_array_append_val(g_array_set_size(job->frames, 0), job->frame);
  require_reach(editor, fit, &job->error);
  g_clear_pointer(&preview->waiting, free_job);
  preview->waiting = job;
  if (preview->running != NULL)
    base_work_cancel(preview->running->work);
  start_next(preview);
}

void app_fit_preview_stop(AppFitPreview *preview) {
  g_clear_pointer(&preview->waiting, free_job);
  if (preview->running == NULL)
    return;
  base_work_cancel(preview->running->work);
  preview->running->owner = NULL;
  preview->running = NULL;
}

char *app_fit_describe_overlap(const AppEditor *editor, const AnalysisFit *fit) {
  const Doc *doc = doc_history_current(editor->history);
  const DocFrame *frame = app_editor_committed_frame(editor);
  gboolean known = fit->parts[0] != NULL && doc_find_part(doc, fit->parts[0]) >= 0;
  const char *kind = known ? doc_part_kind(doc, fit->parts[0]) : "hurt";

  for (guint i = 0; i < frame->boxes->len && fit->method != ANALYSIS_FIT_ATTACK; i++) {
    const char *part = doc_frame_box(frame, i)->desc.part;

    if (!g_strv_contains(fit->parts, part) && g_str_equal(doc_part_kind(doc, part), kind))
      return g_strdup_printf(_("This fits the whole figure, and “%s” stays under it."), part);
  }
  return NULL;
}

static int compare_middles(gconstpointer first, gconstpointer second) {
  const HitloomRect *a = &(*(const DocBox *const *)first)->desc.shape.rect;
  const HitloomRect *b = &(*(const DocBox *const *)second)->desc.shape.rect;
  double below = (a->y + a->h / 2) - (b->y + b->h / 2);

  return (below > 0) - (below < 0);
}

char *app_fit_list_body_parts(const AppEditor *editor) {
  const Doc *doc = doc_history_current(editor->history);
  const DocFrame *frame = app_editor_committed_frame(editor);
  g_autoptr(GPtrArray) boxes = g_ptr_array_new();
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);

  for (guint i = 0; i < frame->boxes->len; i++) {
    const DocBox *box = doc_frame_box(frame, i);

    if (!g_str_equal(doc_part_kind(doc, box->desc.part), "hurt"))
      continue;
    if (box->desc.shape.type != HITLOOM_RECT || strchr(box->desc.part, ',') != NULL ||
        !g_hash_table_add(seen, (gpointer)box->desc.part))
      return NULL;
    g_ptr_array_add(boxes, (gpointer)box);
  }
  if (boxes->len < 2)
    return NULL;

  GString *list = g_string_new(NULL);

  g_ptr_array_sort(boxes, compare_middles);
  for (guint i = 0; i < boxes->len; i++)
    g_string_append_printf(list, "%s%s", i > 0 ? ", " : "",
                           ((const DocBox *)boxes->pdata[i])->desc.part);
  return g_string_free(list, FALSE);
}

static gboolean fit_scope(AppScopeEdit *edit, gconstpointer data, GError **error) {
  const AnalysisFit *fit = data;
  g_autoptr(GArray) fits = analysis_fit(edit->before, edit->frames, fit, error);

  if (fits == NULL || !edit_fit(edit->draft, fits, error))
    return FALSE;

  const DocFrame *frame = doc_frame(edit->draft, edit->frame);

  g_array_set_size(edit->selection, 0);
  for (guint i = 0; i < frame->boxes->len; i++)
    if (g_strv_contains(fit->parts, doc_frame_box(frame, i)->desc.part))
      doc_ids_add(edit->selection, doc_frame_box(frame, i)->id);
  return TRUE;
}

void app_fit_apply(AppEditor *editor, const AnalysisFit *fit) {
  g_autoptr(GError) error = NULL;

  if (require_reach(editor, fit, &error))
    app_scope_run(editor, _("Fit"), fit_scope, fit);
  else
    app_editor_notice(editor, error->message);
}
