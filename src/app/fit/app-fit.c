#include "app/fit/app-fit.h"

#include "app/model/app-part-states.h"
#include "app/model/app-scope.h"
#include "base/base-text.h"

#include <gio/gio.h>

typedef struct {
  AppFitPreview *owner; /* NULL once the answer is unwanted; for the main thread alone */
  Doc *doc;
  GArray *frames;
  guint frame;
  AnalysisFit fit; /* owns its parts */
  GArray *fits;
  AnalysisCover cover;
  GError *error;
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

static void work(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  Job *job = data;

  if (job->error == NULL)
    job->fits = analysis_fit(job->doc, job->frames, &job->fit, &job->error);
  if (job->fits != NULL)
    job->cover = analysis_fit_cover(job->doc, job->fits, (int)job->frame);
  g_task_return_boolean(task, TRUE);
}

static void show(const AppFitPreview *preview, Job *job) {
  g_autoptr(Doc) draft = doc_draft(job->doc);

  /* Only the current frame shows a preview. */
  for (guint i = job->fits != NULL ? job->fits->len : 0; i-- > 0;)
    if (g_array_index(job->fits, EditFit, i).frame != job->frame)
      g_array_remove_index(job->fits, i);

  gboolean worked = job->fits != NULL && edit_fit(draft, job->fits, &job->error);

  app_editor_preview(preview->editor, worked ? draft : NULL, NULL);
  preview->shown(preview->state, job->cover, worked ? NULL : job->error->message,
                 preview->waiting == NULL);
}

static void start_next(AppFitPreview *preview);

static void finish(GObject *source, GAsyncResult *result, gpointer data) {
  Job *job = data;
  AppFitPreview *preview = job->owner;

  if (preview != NULL) {
    show(preview, job);
    preview->running = NULL;
    start_next(preview);
  }
  free_job(job);
}

static void start_next(AppFitPreview *preview) {
  if (preview->running != NULL || preview->waiting == NULL)
    return;
  preview->running = g_steal_pointer(&preview->waiting);

  g_autoptr(GTask) task = g_task_new(NULL, NULL, finish, preview->running);

  g_task_set_task_data(task, preview->running, NULL);
  g_task_run_in_thread(task, work);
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
  start_next(preview);
}

void app_fit_preview_stop(AppFitPreview *preview) {
  g_clear_pointer(&preview->waiting, free_job);
  if (preview->running != NULL)
    preview->running->owner = NULL;
  preview->running = NULL;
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
