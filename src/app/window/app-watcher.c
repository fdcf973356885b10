#include "app/window/app-watcher.h"

#include "app/widgets/app-dialogs.h"
#include "app/widgets/app-widgets.h"
#include "base/base-file.h"
#include "base/base-work.h"
#include "doc/doc-save.h"
#include "formats/formats.h"
#include "formats/images/format-image-folder.h"
#include "formats/images/format-image-list.h"

enum {
  QUIET_MS = 250, /* after the last change, since programs write a file in several steps */
  MAX_WATCHED_FILES = 1000,
  LISTED_NAMES = 20
};

typedef struct {
  AppWindow *window;
  GHashTable *monitors; /* GFileMonitor by real path */
  Doc *watched;         /* the document whose files those are, or NULL */
  guint timer;

  guint saves;   /* the editor's count when `stamp` was taken */
  char *stamp;   /* of the hitbox file as we last read or wrote it */
  Doc *unsynced; /* what undoing the last sync goes back to, while its banner may be up */
  gboolean art_changed, syncing, asking;
} Watcher;

static gboolean look(gpointer data);

static void look_soon(Watcher *self) {
  g_clear_handle_id(&self->timer, g_source_remove);
  self->timer = g_timeout_add(QUIET_MS, look, self);
}

/* ---- The art ---- */

typedef struct {
  Doc *before, *after;
  FormatsSyncReport report;
} Sync;

static void sync_free(gpointer data) {
  Sync *sync = data;

  doc_unref(sync->before);
  g_clear_pointer(&sync->after, doc_unref);
  formats_sync_report_clear(&sync->report);
  g_free(sync);
}

static gboolean synchronise(gpointer data, GError **error) {
  Sync *sync = data;

  sync->after = format_image_folder_sync(sync->before, &sync->report, error);
  return sync->after != NULL;
}

/* Art that cannot be read is half written or gone; the old pixels serve until it is back. */
static void sync_in_thread(GTask *task, gpointer source, gpointer sync, GCancellable *alive) {
  g_task_return_boolean(task, synchronise(sync, NULL));
}

static char *join_names(const GPtrArray *names) {
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < MIN(names->len, LISTED_NAMES); i++)
    g_string_append_printf(text, "%s%s", i > 0 ? ", " : "", (const char *)names->pdata[i]);
  return g_string_free(g_string_append(text, names->len > LISTED_NAMES ? ", …" : ""), FALSE);
}

static void list_doubtful(AppWindow *window, const FormatsSyncReport *report) {
  const GPtrArray *unmatched = report->names[FORMATS_SYNC_UNMATCHED];
  const GPtrArray *retouched = report->names[FORMATS_SYNC_RETOUCHED];
  g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
  g_autofree char *lost = join_names(unmatched);
  g_autofree char *alike = join_names(retouched);

  if (unmatched->len > 0)
    base_warn(warnings, _("No art was found for these frames, whose boxes are kept: %s"), lost);
  if (retouched->len > 0)
    base_warn(warnings, _("The art of these frames looks different, so check their boxes: %s"),
              alike);
  for (guint i = 0; i < report->warnings->len; i++)
    base_warn(warnings, "%s", (const char *)report->warnings->pdata[i]);
  app_window_show_warnings(window, warnings);
}

/* A file written by hand may use a few cells of a large sheet. That is no change in the art. */
static gboolean has_news(const Sync *sync) {
  GPtrArray *const *names = sync->report.names;

  if (sync->after == NULL || sync->report.unchanged)
    return FALSE;
  return sync->before->settings.source != NULL || names[FORMATS_SYNC_MOVED]->len > 0 ||
         names[FORMATS_SYNC_RETOUCHED]->len > 0 || names[FORMATS_SYNC_UNMATCHED]->len > 0;
}

static void finish_sync(GObject *source, GAsyncResult *result, gpointer data) {
  g_autoptr(AppWindow) window = data;
  const Sync *sync = g_task_get_task_data(G_TASK(result));

  if (g_cancellable_is_cancelled(window->alive))
    return;

  Watcher *self = g_object_get_data(G_OBJECT(window), "watcher");
  AppEditor *editor = window->editor;

  self->syncing = FALSE;
  if (!has_news(sync))
    return;
  if (editor->busy || base_work_is_hosted() || sync->before != app_editor_doc(editor)) {
    self->art_changed = TRUE; /* the user was quicker: start again from their work */
    look_soon(self);
    return;
  }

  g_autofree char *summary = formats_sync_summary(&sync->report);
  g_autofree char *news = g_strdup_printf(_("The boxes followed the art: %s"), summary);

  app_editor_replace(editor, sync->after, _("Follow the Art"));
  g_clear_pointer(&self->unsynced, doc_unref);
  self->unsynced = doc_ref(sync->before);
  list_doubtful(window, &sync->report);
  app_editor_announce(editor, news);
}

static void start_sync(Watcher *self) {
  g_autoptr(GTask) task = g_task_new(NULL, NULL, finish_sync, g_object_ref(self->window));
  Sync *sync = g_new0(Sync, 1);

  sync->before = doc_ref(app_editor_doc(self->window->editor));
  self->art_changed = FALSE;
  self->syncing = TRUE;
  g_task_set_task_data(task, sync, sync_free);
  g_task_run_in_thread(task, sync_in_thread);
}

static void sync_located_art(AppWindow *window, const Doc *moved) {
  g_autoptr(GError) error = NULL;
  Sync *sync = g_new0(Sync, 1);

  sync->before = doc_ref(moved);
  if (base_work_run(_("Locate Art"), synchronise, sync, &error)) {
    app_editor_replace(window->editor, sync->after, _("Locate Art"));
    list_doubtful(window, &sync->report);
  } else {
    app_alert_error(GTK_WINDOW(window), _("Cannot Use That Image"), error);
  }
  sync_free(sync);
}

static void take_located_art(gpointer data, const char *path) {
  AppWindow *window = data;
  const Doc *doc = app_editor_doc(window->editor);
  const char *missing = doc_missing_image(doc);

  if (path == NULL || missing == NULL)
    return;
  if (doc_uses_image_file(doc, path)) {
    app_alert(GTK_WINDOW(window), _("Cannot Use That Image"), _("The document has it already."));
    return;
  }

  g_autoptr(Doc) moved = doc_with_image_at(doc, missing, path);

  if (doc_missing_image(moved) == NULL)
    sync_located_art(window, moved);
  else /* with more still missing, only the path can change */
    app_editor_replace(window->editor, moved, _("Locate Art"));
}

void app_watcher_locate_art(AppWindow *window) {
  const char *missing = doc_missing_image(app_editor_doc(window->editor));
  g_autofree char *title = missing != NULL ? g_strdup_printf(_("Locate “%s”"), missing) : NULL;

  if (title != NULL)
    app_choose_to_open(GTK_WINDOW(window), title, take_located_art, window);
}

/* ---- The hitbox file ---- */

static void answer_about_reloading(gpointer data, AppAnswer answer) {
  Watcher *self = data;

  self->asking = FALSE;
  if (answer == APP_ANSWER_DISCARD)
    app_window_reload(self->window);
  else if (answer == APP_ANSWER_ACCEPT)
    app_editor_accept_stamp(self->window->editor, self->stamp);
}

/* One from a newer version, or in mid-merge, cannot be offered in place of the edits. */
static gboolean warn_if_unreadable(AppWindow *window) {
  g_autofree char *fault = app_window_file_fault(window->editor->path, FALSE);
  g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);

  if (fault == NULL)
    return FALSE;
  base_warn(warnings, _("The file changed, and cannot be loaded. %s"), fault);
  app_window_show_warnings(window, warnings);
  return TRUE;
}

static void look_at_file(Watcher *self) {
  const AppEditor *editor = self->window->editor;
  g_autofree char *stamp = base_file_stamp(editor->path);

  if (stamp == NULL || g_strcmp0(stamp, self->stamp) == 0)
    return;
  g_free(self->stamp);
  self->stamp = g_steal_pointer(&stamp);
  if (!app_editor_is_modified(editor)) {
    app_window_reload(self->window);
    return;
  }
  if (warn_if_unreadable(self->window))
    return;

  g_autofree char *body = g_strdup_printf(
      _("Another program changed “%s”, and there are unsaved edits here. If you keep them, saving "
        "replaces its changes."),
      editor->title);

  self->asking = TRUE;
  app_ask(GTK_WINDOW(self->window), _("The File Has Changed"), body, _("_Load It Again"),
          _("_Keep My Edits"), answer_about_reloading, self);
}

/* ---- Watching ---- */

static gboolean look(gpointer data) {
  Watcher *self = data;

  self->timer = 0;
  if (self->window->editor->busy || base_work_is_hosted() || self->syncing || self->asking ||
      self->window->asking) {
    look_soon(self);
    return G_SOURCE_REMOVE;
  }
  look_at_file(self);
  if (self->art_changed)
    start_sync(self);
  return G_SOURCE_REMOVE;
}

static void notice_art(Watcher *self) {
  self->art_changed = TRUE;
  look_soon(self);
}

/* An export over a source holds nothing that the document does not, and may hold less. */
static void notice_art_file(Watcher *self, GFile *file) {
  if (!app_exports_wrote(self->window->exports, g_file_peek_path(file)))
    notice_art(self);
}

/* Our own saves into the folder are no change in the art. `file` may be the folder itself, which
 * counts under any name. */
static void notice_in_folder(Watcher *self, GFile *file) {
  g_autofree char *name = g_file_get_basename(file);

  if (!format_image_list_skips(name) || g_file_test(g_file_peek_path(file), G_FILE_TEST_IS_DIR))
    notice_art(self);
}

static void unwatch(gpointer monitor) {
  g_file_monitor_cancel(monitor);
  g_object_unref(monitor);
}

static GHashTable *new_monitors(void) {
  return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, unwatch);
}

/* Takes over the path's monitor from `former`, since a new one would lose undelivered changes. */
static void watch(Watcher *self, GHashTable *former, const char *path, GCallback changed) {
  g_autofree char *real = base_path_real(path);
  g_autofree gpointer former_key = NULL;
  gpointer monitor = NULL;

  if (g_hash_table_contains(self->monitors, real))
    return;
  if (g_hash_table_steal_extended(former, real, &former_key, &monitor)) {
    g_signal_handlers_disconnect_by_data(monitor, self);
  } else {
    g_autoptr(GFile) file = g_file_new_for_path(real);

    monitor = g_file_monitor(file, G_FILE_MONITOR_NONE, NULL, NULL);
  }
  if (monitor != NULL) {
    g_signal_connect_swapped(monitor, "changed", changed, self);
    g_hash_table_insert(self->monitors, g_steal_pointer(&real), monitor);
  }
}

/* Those that were opened whole, and the subfolders that hold their images. */
static void watch_folders(Watcher *self, GHashTable *former, const Doc *doc, GStrv files) {
  g_auto(GStrv) folders = format_image_folders(doc);
  g_autoptr(GHashTable) all = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  GHashTableIter each;
  gpointer folder = NULL;

  for (guint i = 0; folders[i] != NULL; i++)
    g_hash_table_add(all, g_strdup(folders[i]));
  for (guint i = 0; folders[0] != NULL && files[i] != NULL && i < MAX_WATCHED_FILES; i++)
    g_hash_table_add(all, g_path_get_dirname(files[i]));
  for (g_hash_table_iter_init(&each, all); g_hash_table_iter_next(&each, &folder, NULL);)
    watch(self, former, folder, G_CALLBACK(notice_in_folder));
}

static gboolean files_differ(const Doc *watched, const Doc *doc) {
  gboolean differ = watched == NULL || watched->settings.source != doc->settings.source ||
                    watched->images->len != doc->images->len;

  for (guint i = 0; i < doc->images->len && !differ; i++)
    differ = g_array_index(watched->images, HitloomImageDesc, i).file !=
             g_array_index(doc->images, HitloomImageDesc, i).file;
  return differ;
}

static void follow_editor(Watcher *self, AppChanges changes) {
  const AppEditor *editor = self->window->editor;
  const Doc *doc = app_editor_doc(editor);
  gboolean read_or_written = (changes & APP_CHANGED_DOCUMENT) || self->saves != editor->saves;

  if (doc == self->unsynced) {
    g_clear_pointer(&self->unsynced, doc_unref);
    app_window_show_warnings(self->window, NULL);
  }
  if (!read_or_written && !files_differ(self->watched, doc))
    return;

  g_auto(GStrv) files = formats_watched_files(doc);
  g_autoptr(GHashTable) former = self->monitors;

  g_clear_pointer(&self->watched, doc_unref);
  self->watched = doc_ref(doc);
  if (read_or_written) {
    self->saves = editor->saves;
    g_free(self->stamp);
    self->stamp = base_file_stamp(editor->path);
  }
  self->monitors = new_monitors();
  if (editor->path != NULL)
    watch(self, former, editor->path, G_CALLBACK(look_soon));
  for (guint i = 0; files[i] != NULL && i < MAX_WATCHED_FILES; i++)
    watch(self, former, files[i], G_CALLBACK(notice_art_file));
  watch_folders(self, former, doc, files);
  /* The art may have changed while the file was closed. */
  if ((changes & APP_CHANGED_DOCUMENT) && editor->path != NULL)
    notice_art(self);
}

static void stop(GCancellable *alive, Watcher *self) {
  g_clear_handle_id(&self->timer, g_source_remove);
  g_hash_table_remove_all(self->monitors);
}

static void watcher_free(gpointer data) {
  Watcher *self = data;

  g_hash_table_unref(self->monitors);
  g_clear_pointer(&self->watched, doc_unref);
  g_clear_pointer(&self->unsynced, doc_unref);
  g_free(self->stamp);
  g_free(self);
}

void app_watcher_start(AppWindow *window) {
  Watcher *self = g_new0(Watcher, 1);

  self->window = window;
  self->monitors = new_monitors();
  g_object_set_data_full(G_OBJECT(window), "watcher", self, watcher_free);
  g_signal_connect(window->alive, "cancelled", G_CALLBACK(stop), self);
  app_watch(GTK_WIDGET(window), window->editor, "changed", G_CALLBACK(follow_editor), self);
}
