/* app-window-save.c: saving, and closing without losing work. */
#include "app/window/app-window.h"

#include "app/widgets/app-dialogs.h"
#include "app/window/app-settings.h"
#include "base/base-file.h"
#include "base/base-text.h"
#include "base/base-work.h"

/* Work in the background may keep the window alive after it has closed, or until the end. */
static void close_for_good(AppWindow *window) {
  g_clear_pointer(&window->autosave, app_autosave_free);
  gtk_window_destroy(GTK_WINDOW(window));
}

static void close_scene(AppWindow *window) {
  app_replay_close(window->replay);
  app_window_show_warnings(window, NULL); /* the banner was about the scene */
}

static void carry_on(AppWindow *window) {
  const StageFigure *actor = app_replay_figure(window->replay, APP_SIDE_A);

  if (window->after_save == APP_AFTER_SAVE_CLOSE_WINDOW)
    close_for_good(window);
  else if (window->after_save == APP_AFTER_SAVE_CLOSE_DOCUMENT)
    app_editor_close(window->editor);
  else if (window->after_save == APP_AFTER_SAVE_CLOSE_SCENE)
    close_scene(window);
  else if (window->after_save == APP_AFTER_SAVE_EDIT_ACTOR && actor != NULL)
    app_replay_edit_file(window->replay, actor->path);
}

static gboolean boxes_at_stake(const AppWindow *window) {
  return window->after_save != APP_AFTER_SAVE_CLOSE_SCENE && app_editor_is_modified(window->editor);
}

static gboolean scene_at_stake(const AppWindow *window) {
  return window->replay->reel != NULL && window->after_save != APP_AFTER_SAVE_EDIT_ACTOR &&
         app_replay_is_modified(window->replay);
}

/* A name typed with no ending gets `ending`, unless that would replace a file without asking. */
static char *complete(const char *path, const char *ending) {
  g_autofree char *completed = g_strconcat(path, ending, NULL);

  return g_str_has_suffix(path, ".json") || g_file_test(path, G_FILE_TEST_EXISTS) ||
                 g_file_test(completed, G_FILE_TEST_EXISTS)
             ? g_strdup(path)
             : g_steal_pointer(&completed);
}

/* Beside `near`, which may be NULL. */
static void choose_path(AppWindow *window, const char *title, const char *near, const char *stem,
                        const char *ending, AppPathFunc chosen) {
  g_autofree char *folder =
      near != NULL ? g_path_get_dirname(near) : app_editor_folder_to_save_in(window->editor);
  g_autofree char *name = g_strconcat(stem, ending, NULL);

  app_choose_to_save(GTK_WINDOW(window), title, folder, name, chosen, window);
}

/* The ways out are another name (accept) and, for a file that has changed, replacing it (discard).
 */
static void tell_failure(AppWindow *window, const char *path, gboolean is_scene,
                         const GError *error, AppAnswerFunc answered) {
  if (g_error_matches(error, BASE_ERROR, BASE_ERROR_CANCELLED))
    return;
  if (!g_error_matches(error, BASE_ERROR, BASE_ERROR_CHANGED)) {
    app_ask(GTK_WINDOW(window), _("Cannot Save the File"), error->message, NULL, _("Save _As…"),
            answered, window);
    return;
  }
  g_free(window->refused_stamp);
  window->refused_stamp = base_file_stamp(path);

  g_autofree char *fault = app_window_file_fault(path, is_scene);
  g_autofree char *body = g_strjoin("\n\n", error->message, fault, NULL);

  app_ask(GTK_WINDOW(window), _("Replace the Changed File?"), body, _("_Replace It"),
          _("Save _As…"), answered, window);
}

/* ---- The scene ---- */

static void answer_about_failed_scene(gpointer data, AppAnswer answer);

static void save_scene_to(AppWindow *window, const char *path) {
  g_autoptr(GError) error = NULL;

  if (!app_replay_save(window->replay, path, &error)) {
    tell_failure(window, path, TRUE, error, answer_about_failed_scene);
    return;
  }
  app_settings_add_recent_file(window->replay->reel->path);
  carry_on(window);
}

static void save_scene_to_chosen(gpointer window, const char *path) {
  g_autofree char *completed = path != NULL ? complete(path, ".scene.json") : NULL;

  if (path != NULL)
    save_scene_to(window, completed);
}

static void choose_scene_path(AppWindow *window, const char *title, const char *stem,
                              AppPathFunc chosen) {
  const char *path = window->replay->reel->path;

  choose_path(window, title, path != NULL ? path : window->editor->path, stem, ".scene.json",
              chosen);
}

/* Before a scene is written over its own file. */
static gboolean ask_about_scene_comments(AppWindow *window, AppAnswerFunc answered) {
  const StageScene *saved = window->replay->saved_scene;
  gboolean asks = saved != NULL && saved->had_comments && !window->scene_comments_accepted;

  if (asks)
    app_ask(GTK_WINDOW(window), _("Drop the Comments?"),
            _("The scene has comments, which saving removes. A note in “about” is kept."), NULL,
            _("_Save Without Them"), answered, window);
  return asks;
}

static void answer_about_scene(gpointer data, AppAnswer answer) {
  AppWindow *window = data;

  window->scene_comments_accepted = answer == APP_ANSWER_ACCEPT;
  if (answer == APP_ANSWER_ACCEPT)
    save_scene_to(window, window->replay->reel->path);
}

static void save_scene(AppWindow *window, gboolean elsewhere) {
  const AppReel *reel = window->replay->reel;

  if (elsewhere || reel->path == NULL)
    choose_scene_path(window, _("Save Scene"), reel->title, save_scene_to_chosen);
  else if (!ask_about_scene_comments(window, answer_about_scene))
    save_scene_to(window, reel->path);
}

static void answer_about_failed_scene(gpointer data, AppAnswer answer) {
  AppWindow *window = data;

  if (answer == APP_ANSWER_DISCARD)
    app_replay_accept_stamp(window->replay, window->refused_stamp);
  if (answer != APP_ANSWER_CANCEL)
    save_scene(window, answer == APP_ANSWER_ACCEPT);
}

void app_window_save_scene_as(AppWindow *window) {
  app_editor_settle(window->editor);
  window->after_save = APP_AFTER_SAVE_STAY;
  save_scene(window, TRUE);
}

/* ---- The boxes, their exports, and then the scene ---- */

static void answer_about_failed_boxes(gpointer data, AppAnswer answer);

static void carry_on_with_scene(AppWindow *window) {
  if (scene_at_stake(window))
    save_scene(window, FALSE);
  else
    carry_on(window);
}

/* A copy under another name leaves the scene's file alone, until that is saved in its turn. */
static void save_to(gpointer data, const char *path) {
  AppWindow *window = data;
  gboolean is_copy = window->editor->path != NULL && g_strcmp0(path, window->editor->path) != 0;
  g_autoptr(GError) error = NULL;

  if (!app_editor_save(window->editor, path, &error)) {
    tell_failure(window, path, FALSE, error, answer_about_failed_boxes);
    return;
  }
  window->comments_accepted = TRUE;
  app_settings_add_recent_file(window->editor->path);
  app_window_export_after_save(window, is_copy ? carry_on : carry_on_with_scene);
}

static void save_to_chosen(gpointer window, const char *path) {
  g_autofree char *completed = path != NULL ? complete(path, ".hitloom.json") : NULL;

  if (path != NULL)
    save_to(window, completed);
}

static void save_elsewhere(AppWindow *window) {
  choose_path(window, _("Save Hitbox File"), window->editor->path, window->editor->title,
              ".hitloom.json", save_to_chosen);
}

static void answer_about_failed_boxes(gpointer data, AppAnswer answer) {
  AppWindow *window = data;

  if (answer == APP_ANSWER_ACCEPT) {
    save_elsewhere(window);
  } else if (answer == APP_ANSWER_DISCARD) {
    app_editor_accept_stamp(window->editor, window->refused_stamp);
    save_to(window, window->editor->path);
  }
}

static void answer_about_comments(gpointer data, AppAnswer answer) {
  AppWindow *window = data;

  if (answer == APP_ANSWER_ACCEPT)
    save_to(window, window->editor->path);
}

static void save(AppWindow *window) {
  const AppReel *reel = window->replay->reel;

  if (reel != NULL && reel->scene != NULL && !boxes_at_stake(window))
    save_scene(window, FALSE);
  else if (window->editor->path == NULL)
    save_elsewhere(window);
  else if (app_editor_doc(window->editor)->had_comments && !window->comments_accepted)
    app_ask(GTK_WINDOW(window), _("Drop the Comments?"),
            _("The file has comments, which saving removes. Notes in “properties”, or in keys that "
              "begin with “x-”, are kept."),
            NULL, _("_Save Without Them"), answer_about_comments, window);
  else
    save_to(window, window->editor->path);
}

void app_window_save(AppWindow *window, gboolean elsewhere) {
  app_editor_settle(window->editor);
  window->after_save = APP_AFTER_SAVE_STAY;
  if (elsewhere)
    save_elsewhere(window);
  else
    save(window);
}

static void answer_about_boxes(gpointer window, AppAnswer answer) {
  if (answer == APP_ANSWER_ACCEPT)
    app_window_save(window, FALSE);
}

static void save_test_to(gpointer data, const char *path) {
  AppWindow *window = data;
  g_autofree char *completed = path != NULL ? complete(path, ".scene.json") : NULL;
  g_autoptr(GError) error = NULL;

  if (path == NULL)
    return;
  if (!app_replay_save_test(window->replay, completed, &error))
    app_alert_error(GTK_WINDOW(window), _("Cannot Save the File"), error);
  else if (app_editor_is_modified(window->editor))
    app_ask(GTK_WINDOW(window), _("Save the Boxes Too?"),
            _("The test is saved. It expects what you see now, with boxes that are not saved yet."),
            NULL, _("_Save"), answer_about_boxes, window);
  else
    app_editor_notice(window->editor, _("The test is saved; “hitloom test” runs it"));
}

static void answer_about_test(gpointer data, AppAnswer answer) {
  AppWindow *window = data;

  window->scene_comments_accepted = answer == APP_ANSWER_ACCEPT;
  if (answer == APP_ANSWER_ACCEPT)
    save_test_to(window, window->replay->reel->path);
}

/* A scene that has a file keeps its tests there. */
void app_window_save_test(AppWindow *window) {
  const AppReplay *replay = window->replay;

  app_editor_settle(window->editor);
  app_replay_play(window->replay, FALSE);

  g_autofree char *stem =
      g_strdup_printf("%s-%" G_GINT64_FORMAT, replay->reel->title, replay->tick);

  if (replay->reel->scene == NULL || replay->reel->path == NULL)
    choose_scene_path(window, _("Save as Test"), stem, save_test_to);
  else if (!ask_about_scene_comments(window, answer_about_test))
    save_test_to(window, replay->reel->path);
}

static void answer_about_changes(gpointer data, AppAnswer answer) {
  AppWindow *window = data;

  window->asking = FALSE;
  if (answer == APP_ANSWER_ACCEPT)
    save(window);
  else if (answer == APP_ANSWER_DISCARD)
    carry_on(window);
}

void app_window_close(AppWindow *window, AppAfterSave what) {
  if (window->asking || base_work_is_hosted())
    return;
  app_editor_settle(window->editor);
  window->after_save = what;
  if (!boxes_at_stake(window) && !scene_at_stake(window)) {
    carry_on(window);
    return;
  }

  const char *boxes = boxes_at_stake(window) ? window->editor->title : NULL;
  const char *scene = scene_at_stake(window) ? window->replay->reel->title : NULL;
  g_autofree char *body =
      boxes != NULL && scene != NULL
          ? g_strdup_printf(
                _("“%s” and the scene “%s” have changes that will be lost unless they are saved."),
                boxes, scene)
          : g_strdup_printf(_("“%s” has changes that will be lost unless they are saved."),
                            boxes != NULL ? boxes : scene);

  window->asking = TRUE;
  app_ask(GTK_WINDOW(window), _("Save Changes?"), body, _("_Discard"), _("_Save"),
          answer_about_changes, window);
}
