/* app-window-open.c: opening files, off the UI thread, and putting them where they were meant to
 * go. */
#include "app/window/app-window.h"

#include "app/replay/app-scene-commands.h"

#include "app/widgets/app-dialogs.h"
#include "app/widgets/app-widgets.h"
#include "app/window/app-slicer.h"
#include "base/base-file.h"
#include "base/base-work.h"
#include "formats/formats.h"
#include "formats/scene/format-scene.h"

/* In place of a side of the stage. */
enum {
  TO_EDIT = -1,
  TO_RELOAD = -2,
  TO_REPLACE = -3, /* the same source, read another way */
  TO_ACT = -4,
  TO_TILE = -5
};

typedef struct {
  AppLoading *loading;
  int purpose;
  Doc *shown; /* in the window when loading began */
} Request;

static void request_free(gpointer data) {
  Request *request = data;

  g_clear_pointer(&request->loading, app_loading_free);
  doc_unref(request->shown);
  g_free(request);
}

static void load(AppWindow *window, AppLoading *loading, int purpose);

static void load_path(AppWindow *window, const char *path, int purpose) {
  if (path != NULL)
    load(window, app_loading_new((const char *[]){path, NULL}, purpose == TO_EDIT), purpose);
}

/* ---- A file that another refers to, and that is not there ---- */

static void take_located(gpointer data, const char *path) {
  AppWindow *window = data;

  if (path == NULL || window->waiting == NULL)
    return;
  g_ptr_array_add(window->waiting->located, g_strdup(path));
  load(window, g_steal_pointer(&window->waiting), window->casting);
}

static void answer_about_missing(gpointer window, AppAnswer answer) {
  if (answer == APP_ANSWER_ACCEPT)
    app_choose_any_to_open(GTK_WINDOW(window), _("Locate the File"), take_located, window);
}

static void tell_failure(AppWindow *window, const Request *request, const GError *error) {
  const AppLoading *loading = request->loading;
  g_autoptr(GString) body = g_string_new(error->message);

  if (g_error_matches(error, BASE_ERROR, BASE_ERROR_MISSING)) {
    g_clear_pointer(&window->waiting, app_loading_free);
    window->waiting = app_loading_repeat(loading);
    window->casting = request->purpose;
    app_ask(GTK_WINDOW(window), _("A File Is Missing"), body->str, NULL, _("_Locate It…"),
            answer_about_missing, window);
    return;
  }
  for (guint i = 0; i < MIN(loading->warnings->len, 3); i++)
    g_string_append_printf(body, "\n\n%s", (const char *)loading->warnings->pdata[i]);
  app_alert(GTK_WINDOW(window), _("Cannot Open the File"), body->str);
}

/* ---- What was loaded ---- */

/* The boxes that are still to be drawn are the only work, so it starts clean. */
void app_window_edit_new(gpointer window, const Doc *doc, const char *title) {
  app_editor_load(app_window_vacant(window)->editor, doc, NULL, title, TRUE);
}

/* The file is someone's work in progress, so a fault in it is no cause for a dialog. */
static void take_reloaded(AppWindow *window, const Request *request, const GError *error) {
  const AppLoading *loading = request->loading;
  AppEditor *editor = window->editor;
  g_autofree char *frame = g_strdup(app_editor_frame(editor)->desc.name);

  if (g_strcmp0(editor->path, loading->paths[0]) != 0 || request->shown != app_editor_doc(editor) ||
      base_work_is_hosted())
    return; /* the user has moved on */
  if (error == NULL && loading->is_hitbox_file) {
    app_editor_load(editor, loading->doc, loading->paths[0], editor->title, TRUE);
    app_editor_show_frame(editor, MAX(doc_find_frame(loading->doc, frame), 0));
    app_editor_notice(editor, _("The file changed, and was loaded again"));
  } else {
    base_warn(loading->warnings, _("The file changed, and cannot be loaded. %s"),
              error != NULL ? error->message : _("It is no longer a hitbox file."));
  }
  app_window_show_warnings(window, loading->warnings);
}

/* Returns the window that it went to. */
static AppWindow *take_document(AppWindow *window, Request *request, const char *title) {
  AppLoading *loading = request->loading;

  if (request->purpose == TO_REPLACE && request->shown == app_editor_doc(window->editor))
    app_editor_close(window->editor);
  window = app_window_vacant(window);
  app_editor_load(window->editor, loading->doc, loading->is_hitbox_file ? loading->paths[0] : NULL,
                  title, TRUE);
  if (loading->reel != NULL)
    app_window_play_reel(window, g_steal_pointer(&loading->reel), FALSE);
  if (loading->layers != NULL && g_strv_length(loading->layers) > 1) {
    window->layered = app_loading_repeat(loading);
    window->layered->layers = g_steal_pointer(&loading->layers);
    app_window_show_note(window,
                         window->replay->reel != NULL
                             ? _("The file has other layers or maps to show.")
                             : _("If hitboxes are painted on a layer, it can become shapes."));
  }
  return window;
}

static void take_into_scene(AppWindow *window, const Request *request) {
  const AppLoading *loading = request->loading;

  if (loading->reel != NULL)
    app_scene_set_map(window->replay, loading->doc, &loading->reel->scene->tiles);
  else if (request->purpose == TO_TILE)
    app_scene_set_tileset(window->replay, loading->doc);
  else
    app_scene_add_actor(window->replay, loading->doc);
}

static void take_loaded(AppWindow *window, Request *request) {
  AppLoading *loading = request->loading;
  g_autofree char *title = base_path_stem(loading->paths[0]);

  if (loading->picture != NULL)
    app_slicer_show(GTK_WINDOW(window), loading->paths[0], loading->picture, &loading->grid,
                    app_window_edit_new, window);
  else if (loading->doc == NULL)
    window = app_window_show_reel(window, g_steal_pointer(&loading->reel), FALSE);
  else if (request->purpose == TO_ACT || request->purpose == TO_TILE)
    take_into_scene(window, request);
  else if (request->purpose >= 0 && loading->reel == NULL)
    app_bout_cast(window->bout, request->purpose, loading->doc, title);
  else
    window = take_document(window, request, title);
  if (window != NULL && loading->warnings->len > 0)
    app_window_show_warnings(window, loading->warnings);
}

static void finish_loading(GObject *source, GAsyncResult *result, gpointer data) {
  g_autoptr(AppWindow) window = data;
  Request *request = g_task_get_task_data(G_TASK(result));
  g_autoptr(GError) error = NULL;

  if (g_cancellable_is_cancelled(g_task_get_cancellable(G_TASK(result))))
    return;
  window->loading--;
  g_task_propagate_boolean(G_TASK(result), &error);
  if (request->purpose == TO_RELOAD)
    take_reloaded(window, request, error);
  else if (error == NULL)
    take_loaded(window, request);
  else
    tell_failure(window, request, error);
  app_window_refresh(window);
}

static void load_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *alive) {
  GError *error = NULL;

  if (app_loading_run(((Request *)data)->loading, &error))
    g_task_return_boolean(task, TRUE);
  else
    g_task_return_error(task, error);
}

/* Takes `loading`. */
static void load(AppWindow *window, AppLoading *loading, int purpose) {
  g_autoptr(GTask) task = g_task_new(NULL, window->wanted, finish_loading, g_object_ref(window));
  Request *request = g_new(Request, 1);

  *request = (Request){loading, purpose, doc_ref(app_editor_doc(window->editor))};
  g_task_set_task_data(task, request, request_free);
  g_task_run_in_thread(task, load_in_thread);
  window->loading++;
  app_window_refresh(window);
}

/* ---- Asking for files ---- */

/* A decoder cannot be stopped part way; its result is dropped when it comes. */
void app_window_stop_loading(AppWindow *window) {
  g_cancellable_cancel(window->wanted);
  g_object_unref(window->wanted);
  window->wanted = g_cancellable_new();
  window->loading = 0;
  app_window_refresh(window);
}

void app_window_reload(AppWindow *window) {
  load_path(window, window->editor->path, TO_RELOAD);
}

static gboolean read_boxes(gpointer path, GError **error) {
  g_autoptr(Doc) doc = format_hitloom_read(path, NULL, error);

  return doc != NULL;
}

static gboolean read_scene(gpointer path, GError **error) {
  g_autoptr(StageScene) scene = format_scene_open(path, NULL, error);

  return scene != NULL;
}

char *app_window_file_fault(const char *path, gboolean is_scene) {
  g_autofree char *kept = g_strdup(path);
  g_autoptr(GError) error = NULL;

  return base_work_run(_("Open"), is_scene ? read_scene : read_boxes, kept, &error)
             ? NULL
             : g_strdup(error->message);
}

/* Two windows on one file would save over each other. */
void app_window_open(AppWindow *window, const char *path) {
  AppWindow *editing = app_window_editing(window, path);

  if (editing != NULL)
    gtk_window_present(GTK_WINDOW(editing));
  else
    load_path(window, path, TO_EDIT);
}

/* Several plain images are the frames of one document; other files each get a window. */
void app_window_open_all(AppWindow *window, const char *const *paths) {
  gboolean are_frames = paths[0] != NULL && paths[1] != NULL;

  for (const char *const *path = paths; *path != NULL && are_frames; path++)
    are_frames = formats_sniff(*path, NULL) == FORMATS_IMAGE;
  if (are_frames)
    load(window, app_loading_new(paths, TRUE), TO_EDIT);
  for (const char *const *path = paths; *path != NULL && !are_frames; path++)
    app_window_open(window, *path);
}

static void open_chosen(gpointer window, const char *const *paths) {
  app_window_open_all(window, paths);
}

void app_window_choose_file(AppWindow *window, gboolean folder) {
  app_choose_several_to_open(GTK_WINDOW(window), folder ? _("Open a Folder") : _("Open"), folder,
                             open_chosen, window);
}

void app_window_use_layer(AppWindow *window, const char *layer) {
  if (window->layered == NULL)
    return;

  AppLoading *loading = app_loading_repeat(window->layered);

  g_free(loading->layer);
  loading->layer = g_strdup(layer);
  load(window, loading,
       app_editor_is_modified(window->editor) || app_replay_is_modified(window->replay) ||
               window->editor->path != NULL
           ? TO_EDIT
           : TO_REPLACE);
}

static void cast_chosen(gpointer window, const char *path) {
  load_path(window, path, APP_WINDOW(window)->casting);
}

void app_window_choose_for_scene(AppWindow *window, gboolean tiles) {
  window->casting = tiles ? TO_TILE : TO_ACT;
  app_choose_to_open(GTK_WINDOW(window), tiles ? _("Choose a Tileset or a Map") : _("Add an Actor"),
                     cast_chosen, window);
}

void app_window_choose_sprite(AppWindow *window, int side) {
  window->casting = side;
  app_choose_to_open(GTK_WINDOW(window), _("Choose a Sprite"), cast_chosen, window);
}

/* A file dropped on the stage becomes sprite B, or joins the scene; anywhere else, it opens. */
static gboolean take_drop(GtkDropTarget *target, const GValue *value, double x, double y,
                          AppWindow *window) {
  GtkWidget *under = gtk_widget_pick(GTK_WIDGET(window), x, y, GTK_PICK_DEFAULT);
  const AppReel *reel = window->replay->reel;
  g_autoptr(GPtrArray) paths = g_ptr_array_new_null_terminated(1, g_free, TRUE);

  for (const GSList *link = g_value_get_boxed(value); link != NULL; link = link->next) {
    g_autofree char *path = g_file_get_path(link->data);

    if (path == NULL)
      app_alert(GTK_WINDOW(window), _("Not a Local File"),
                _("Choose a file in a folder of this computer."));
    else if (under == app_window_stage_viewport(window) && (reel == NULL || reel->scene != NULL))
      load_path(window, path, reel != NULL ? TO_ACT : APP_SIDE_B);
    else
      g_ptr_array_add(paths, g_steal_pointer(&path));
  }
  if (paths->len > 0)
    app_window_open_all(window, (const char *const *)paths->pdata);
  return TRUE;
}

void app_window_accept_drops(AppWindow *window) {
  GtkDropTarget *target = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  g_signal_connect(target, "drop", G_CALLBACK(take_drop), window);
  gtk_widget_add_controller(GTK_WIDGET(window), GTK_EVENT_CONTROLLER(target));
}
