/* app-window-save.c: saving, and closing without losing work. */
#include "app/window/app-window.h"

#include "app/widgets/app-dialogs.h"
#include "app/window/app-settings.h"
#include "base/base-file.h"
#include "base/base-program.h"
#include "base/base-text.h"
#include "base/base-work.h"

#include <glib/gstdio.h>
#include <unistd.h>

static void carry_on(AppWindow *window) {
  if (window->after_save == APP_AFTER_SAVE_CLOSE_WINDOW)
    gtk_window_destroy(GTK_WINDOW(window));
  else if (window->after_save == APP_AFTER_SAVE_CLOSE_DOCUMENT)
    app_editor_close(window->editor);
}

static void save_to(gpointer data, const char *path) {
  AppWindow *window = data;
  g_autoptr(GError) error = NULL;

  if (!app_editor_save(window->editor, path, &error)) {
    app_alert_error(GTK_WINDOW(window), _("Cannot Save the File"), error);
    return;
  }
  window->comments_accepted = TRUE;
  app_settings_add_recent_file(window->editor->path);
  carry_on(window);
}

/* A name typed with no ending gets ours, unless that would replace a file without asking. */
static void save_to_chosen(gpointer window, const char *path) {
  g_autofree char *completed = g_strconcat(path, ".hitloom.json", NULL);

  if (path != NULL)
    save_to(window, g_str_has_suffix(path, ".json") || g_file_test(path, G_FILE_TEST_EXISTS) ||
                            g_file_test(completed, G_FILE_TEST_EXISTS)
                        ? path
                        : completed);
}

/* Beside the art, unless that is one of the samples or cannot be written to. */
static void choose_path(AppWindow *window) {
  const AppEditor *editor = window->editor;
  const char *art_folder = app_editor_doc(editor)->folder;
  g_autofree char *samples = base_program_samples_folder();
  gboolean beside_art = g_access(art_folder, W_OK) == 0 &&
                        (samples == NULL || !base_path_same_file(samples, art_folder));
  g_autofree char *folder = editor->path != NULL
                                ? g_path_get_dirname(editor->path)
                                : g_strdup(beside_art ? art_folder : g_get_home_dir());
  g_autofree char *name = g_strconcat(editor->title, ".hitloom.json", NULL);

  app_choose_to_save(GTK_WINDOW(window), folder, name, save_to_chosen, window);
}

static void answer_about_comments(gpointer data, AppAnswer answer) {
  AppWindow *window = data;

  if (answer == APP_ANSWER_ACCEPT)
    save_to(window, window->editor->path);
}

static void save(AppWindow *window) {
  if (window->editor->path == NULL)
    choose_path(window);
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
    choose_path(window);
  else
    save(window);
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
  if (!app_editor_is_modified(window->editor)) {
    carry_on(window);
    return;
  }

  g_autofree char *body = g_strdup_printf(
      _("“%s” has changes that will be lost unless they are saved."), window->editor->title);

  window->asking = TRUE;
  app_ask(GTK_WINDOW(window), _("Save Changes?"), body, _("_Discard"), _("_Save"),
          answer_about_changes, window);
}
