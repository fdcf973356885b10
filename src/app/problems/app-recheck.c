#include "app/problems/app-recheck.h"

#include "doc/doc-checks.h"
#include "formats/format-hitloom.h"

enum {
  DELAY_MS = 200
};

struct AppRecheck {
  AppEditor *editor;
  AppReportFunc reported;
  gpointer state;
  guint timer;
  gboolean due; /* a check must follow the one that is under way */
  GThread *thread;
  GCancellable *cancellable;
  Doc *doc;
  AnalysisReport *report; /* the latest */
  /* Only the thread uses these while it runs. */
  char *path;
  Doc *stored;       /* the file at `path` */
  char *stored_etag; /* its version */
  guint idle;
};

static void refresh_stored(AppRecheck *self) {
  g_autoptr(GFile) file = self->path != NULL ? g_file_new_for_path(self->path) : NULL;
  g_autoptr(GFileInfo) info =
      file != NULL ? g_file_query_info(file, G_FILE_ATTRIBUTE_ETAG_VALUE, 0, NULL, NULL) : NULL;
  g_autofree char *etag =
      info != NULL ? g_strconcat(self->path, "\n", g_file_info_get_etag(info), NULL) : NULL;

  if (g_strcmp0(etag, self->stored_etag) == 0)
    return;
  g_clear_pointer(&self->stored, doc_unref);
  if (etag != NULL)
    self->stored = format_hitloom_read(self->path, NULL, NULL);
  g_free(self->stored_etag);
  self->stored_etag = g_steal_pointer(&etag);
}

static gboolean finish(gpointer data);

static gpointer work(gpointer data) {
  AppRecheck *self = data;

  refresh_stored(self);

  AnalysisReport *report =
      analysis_check(self->doc, &(AnalysisCheckOptions){.stored = self->stored,
                                                        .earlier = self->report,
                                                        .cancellable = self->cancellable});

  self->idle = g_idle_add(finish, self);
  return report;
}

static void start_if_due(AppRecheck *self) {
  if (!self->due || self->thread != NULL || !self->editor->is_open)
    return;
  self->due = FALSE;
  self->doc = doc_ref(doc_history_current(self->editor->history));
  self->path = g_strdup(self->editor->path);
  g_cancellable_reset(self->cancellable);
  self->thread = g_thread_new("checks", work, self);
}

static AnalysisReport *join(AppRecheck *self) {
  AnalysisReport *report = g_thread_join(g_steal_pointer(&self->thread));

  g_clear_pointer(&self->doc, doc_unref);
  g_clear_pointer(&self->path, g_free);
  return report;
}

static gboolean finish(gpointer data) {
  AppRecheck *self = data;
  g_autoptr(AnalysisReport) report = join(self);

  if (!g_cancellable_is_cancelled(self->cancellable)) {
    g_clear_pointer(&self->report, analysis_report_unref);
    self->report = g_steal_pointer(&report);
    self->reported(self->state, self->report);
  }
  start_if_due(self);
  return G_SOURCE_REMOVE;
}

static gboolean fall_due(gpointer data) {
  AppRecheck *self = data;

  self->timer = 0;
  self->due = TRUE;
  start_if_due(self);
  return G_SOURCE_REMOVE;
}

/* After an ordinary edit a check runs to its end, since the next one reuses its work. */
static void editor_changed(AppRecheck *self, AppChanges changes) {
  if (!(changes & APP_CHANGED_HISTORY))
    return;

  const Doc *doc = doc_history_current(self->editor->history);

  if (self->doc != NULL && ((changes & APP_CHANGED_DOCUMENT) ||
                            doc_phantom_budget(doc, NULL) != doc_phantom_budget(self->doc, NULL)))
    g_cancellable_cancel(self->cancellable);
  if (changes & APP_CHANGED_DOCUMENT)
    self->reported(self->state, NULL);
  g_clear_handle_id(&self->timer, g_source_remove);
  self->timer = g_timeout_add(DELAY_MS, fall_due, self);
}

AppRecheck *app_recheck_new(AppEditor *editor, AppReportFunc reported, gpointer state) {
  AppRecheck *self = g_new(AppRecheck, 1);

  *self = (AppRecheck){g_object_ref(editor), reported, state, .due = TRUE,
                       .cancellable = g_cancellable_new()};
  g_signal_connect_swapped(editor, "changed", G_CALLBACK(editor_changed), self);
  start_if_due(self);
  return self;
}

void app_recheck_free(AppRecheck *recheck) {
  if (recheck->thread != NULL) {
    g_cancellable_cancel(recheck->cancellable);

    AnalysisReport *unwanted = join(recheck);

    g_clear_pointer(&unwanted, analysis_report_unref);
    g_source_remove(recheck->idle);
  }
  g_signal_handlers_disconnect_by_data(recheck->editor, recheck);
  g_clear_handle_id(&recheck->timer, g_source_remove);
  g_clear_pointer(&recheck->report, analysis_report_unref);
  g_clear_pointer(&recheck->stored, doc_unref);
  g_object_unref(recheck->cancellable);
  g_object_unref(recheck->editor);
  g_free(recheck->stored_etag);
  g_free(recheck);
}
