/* app-window-recovery.c: the bar that offers back the work that a crash left unsaved. */
#include "app/window/app-window.h"

#include "app/widgets/app-dialogs.h"
#include "app/widgets/app-widgets.h"
#include "base/base-file.h"
#include "base/base-work.h"

enum {
  MAX_BAR_HEIGHT = 150 /* three offers and half of the next, which shows that they scroll */
};

typedef struct {
  GtkWidget *rows;
  char *ids;      /* of the offers on show, joined */
  char *doubtful; /* the id that the user is being asked about */
} Bar;

static void bar_free(gpointer data) {
  Bar *bar = data;

  g_free(bar->ids);
  g_free(bar->doubtful);
  g_free(bar);
}

static GList *all_windows(AppWindow *window) {
  return gtk_application_get_windows(gtk_window_get_application(GTK_WINDOW(window)));
}

static void update_every_window(AppWindow *window) {
  for (GList *link = all_windows(window); link != NULL; link = link->next)
    if (APP_IS_WINDOW(link->data))
      app_window_update_offers(link->data);
}

/* ---- Recovering ---- */

typedef struct {
  const AppUnsaved *unsaved;
  GPtrArray *warnings;
  Doc *doc;
  AppReel *reel;
} Recovery;

static gboolean read_work(gpointer data, GError **error) {
  Recovery *job = data;

  if (job->unsaved->is_scene)
    job->reel = app_unsaved_open_scene(job->unsaved, job->warnings, error);
  else
    job->doc = app_unsaved_open_boxes(job->unsaved, job->warnings, error);
  return job->reel != NULL || job->doc != NULL;
}

/* When the file is open with edits of its own, the work comes back as a copy. */
static AppWindow *show_boxes(AppWindow *window, const Recovery *job) {
  const AppUnsaved *unsaved = job->unsaved;
  AppWindow *editing = unsaved->path != NULL ? app_window_editing(window, unsaved->path) : NULL;
  gboolean is_copy = editing != NULL && app_editor_is_modified(editing->editor);
  g_autofree char *title =
      is_copy ? g_strdup_printf(_("%s (recovered)"), unsaved->title) : g_strdup(unsaved->title);
  gboolean is_untouched_import = unsaved->path == NULL && window->editor->path == NULL &&
                                 window->replay->reel == NULL &&
                                 !app_editor_is_modified(window->editor);

  if (editing != NULL && !is_copy)
    window = editing;
  else if (!is_untouched_import)
    window = app_window_vacant(window);
  app_editor_load(window->editor, job->doc, is_copy ? NULL : unsaved->path, title, FALSE);
  gtk_window_present(GTK_WINDOW(window));
  return window;
}

static gboolean file_has_changed(const AppUnsaved *unsaved) {
  return unsaved->path != NULL && !base_file_check_stamp(unsaved->path, unsaved->stamp, NULL);
}

static void recover(GtkWidget *button, AppWindow *window) {
  g_autoptr(GObject) held = g_object_ref(G_OBJECT(button)); /* the bar may drop it meanwhile */
  const AppUnsaved *unsaved = app_state(held);
  g_autoptr(GError) error = NULL;
  g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(AppRecord) record = app_record_claim(unsaved->id, &error);
  Recovery job = {unsaved, warnings};
  AppWindow *shown = NULL;

  app_editor_settle(window->editor);
  if (file_has_changed(unsaved))
    base_warn(warnings, _("The file changed after these edits were made. Saving will ask before "
                          "replacing it."));
  if (record == NULL || !base_work_run(_("Recover"), read_work, &job, &error))
    app_alert_error(GTK_WINDOW(window), _("Cannot Recover the Work"), error);
  else if (unsaved->is_scene)
    shown = app_window_show_reel(window, g_steal_pointer(&job.reel), unsaved->is_sample);
  else
    shown = show_boxes(window, &job);
  if (shown != NULL) {
    app_autosave_adopt(shown->autosave, g_steal_pointer(&record), unsaved->is_scene);
    app_window_show_warnings(shown, warnings);
  }
  g_clear_pointer(&record, app_record_free);
  g_clear_pointer(&job.doc, doc_unref);
  g_clear_pointer(&job.reel, app_reel_free);
  update_every_window(window);
}

/* ---- Discarding ---- */

static void answer_about_discarding(gpointer data, AppAnswer answer) {
  AppWindow *window = data;
  const Bar *bar = app_state(window->offers);
  AppRecord *record = answer == APP_ANSWER_DISCARD ? app_record_claim(bar->doubtful, NULL) : NULL;

  if (record != NULL)
    app_record_remove(record);
  update_every_window(window);
}

static void discard(GObject *button, AppWindow *window) {
  const AppUnsaved *unsaved = g_object_get_data(button, "unsaved");
  Bar *bar = app_state(window->offers);
  g_autofree char *body =
      g_strdup_printf(_("The unsaved changes to “%s” will be lost for good."), unsaved->title);

  g_free(bar->doubtful);
  bar->doubtful = g_strdup(unsaved->id);
  app_ask(GTK_WINDOW(window), _("Discard the Changes?"), body, _("_Discard"), NULL,
          answer_about_discarding, window);
}

/* ---- The bar ---- */

static char *describe(const AppUnsaved *unsaved) {
  g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(unsaved->time);
  /* Translators: a date and a time, as for strftime(). */
  g_autofree char *when = time != NULL ? g_date_time_format(time, _("%-d %B, %H:%M")) : NULL;

  return g_strdup_printf(unsaved->is_scene ? _("Unsaved changes to the scene “%s” were kept (%s).")
                                           : _("Unsaved changes to “%s” were kept (%s)."),
                         unsaved->title, when != NULL ? when : "?");
}

static GtkWidget *new_button(const char *label, const char *tooltip) {
  return app_named(g_object_new(GTK_TYPE_BUTTON, "label", label, "focus-on-click", FALSE, NULL),
                   label, tooltip);
}

/* Takes `unsaved`. */
static GtkWidget *new_offer(AppWindow *window, AppUnsaved *unsaved) {
  const char *file = unsaved->path != NULL ? unsaved->path : unsaved->origin;
  g_autofree char *name = file != NULL ? g_filename_display_name(file) : NULL;
  g_autofree char *text = describe(unsaved);
  GtkWidget *label = app_wide(app_ellipsized_label(text, NULL));
  GtkWidget *accept = new_button(_("Recover"), _("Open the changes; no file is written"));
  GtkWidget *refuse = new_button(_("Discard…"), _("Delete the changes"));

  gtk_widget_set_tooltip_text(label, name != NULL ? name : _("Not saved yet"));
  app_own(accept, unsaved, (GDestroyNotify)app_unsaved_free);
  g_object_set_data(G_OBJECT(refuse), "unsaved", unsaved);
  g_signal_connect(accept, "clicked", G_CALLBACK(recover), window);
  g_signal_connect(refuse, "clicked", G_CALLBACK(discard), window);
  return app_row(8, "banner note", gtk_image_new_from_icon_name("document-open-recent-symbolic"),
                 label, refuse, app_styled(accept, "suggested-action"), NULL);
}

static gboolean is_file(const char *a, const char *b) {
  return a != NULL && b != NULL && base_path_same_file(a, b);
}

/* The start page offers everything, and a document or a scene what belongs to its files. */
static gboolean concerns(const AppWindow *window, const AppUnsaved *unsaved) {
  const AppEditor *editor = window->editor;
  const AppReel *reel = window->replay->reel;

  if (!editor->is_open)
    return TRUE;
  if ((unsaved->path == NULL || unsaved->is_scene) &&
      is_file(unsaved->origin, app_editor_doc(editor)->path))
    return TRUE;
  if (unsaved->path == NULL)
    return FALSE;
  return is_file(unsaved->path, editor->path) ||
         (reel != NULL &&
          (is_file(unsaved->path, reel->path) || app_reel_find_file(reel, unsaved->path) != NULL));
}

void app_window_update_offers(AppWindow *window) {
  if (g_cancellable_is_cancelled(window->alive))
    return;

  Bar *bar = app_state(window->offers);
  g_autoptr(GPtrArray) offers = app_unsaved_list();
  g_autoptr(GString) ids = g_string_new(NULL);

  for (guint i = offers->len; i-- > 0;)
    if (concerns(window, offers->pdata[i]))
      g_string_append(ids, ((AppUnsaved *)offers->pdata[i])->id);
    else
      g_ptr_array_remove_index(offers, i);
  gtk_widget_set_visible(window->offers, offers->len > 0);
  if (g_strcmp0(bar->ids, ids->str) == 0)
    return; /* the click that made the window active may be on one of them */
  g_free(bar->ids);
  bar->ids = g_strdup(ids->str);
  while (gtk_widget_get_first_child(bar->rows) != NULL)
    gtk_box_remove(GTK_BOX(bar->rows), gtk_widget_get_first_child(bar->rows));
  while (offers->len > 0)
    gtk_box_append(GTK_BOX(bar->rows), new_offer(window, g_ptr_array_steal_index(offers, 0)));
}

GtkWidget *app_window_new_offers(AppWindow *window) {
  Bar *bar = g_new0(Bar, 1);

  bar->rows = app_column(0, NULL, NULL);
  window->offers =
      g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                   "vscrollbar-policy", GTK_POLICY_EXTERNAL, "propagate-natural-height", TRUE,
                   "max-content-height", MAX_BAR_HEIGHT, "child", bar->rows, NULL);
  app_own(window->offers, bar, bar_free);
  g_signal_connect(window, "notify::is-active", G_CALLBACK(app_window_update_offers), NULL);
  return window->offers;
}
