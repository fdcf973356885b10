#include "app/window/app-settings.h"

#include "base/base-file.h"

#include <string.h>

#define BOM "\xEF\xBB\xBF"

enum {
  MAX_RECENT_FILES = 12,
  MAX_WINDOW_SIDE = 16384
};

/* Window actions with a boolean state, stored under their own names. */
static const char *const SWITCHES[] = {"snap", "snap-edges", "show-grid", "show-labels"};

static char *settings_path(void) {
  return g_build_filename(g_get_user_config_dir(), "hitloom", "editor.ini", NULL);
}

/* Read afresh each time, so that keys that this version does not know are kept. */
static GKeyFile *read_settings(void) {
  g_autofree char *path = settings_path();
  g_autofree char *text = NULL;
  GKeyFile *settings = g_key_file_new();

  if (g_file_get_contents(path, &text, NULL, NULL))
    g_key_file_load_from_data(settings, text + (g_str_has_prefix(text, BOM) ? strlen(BOM) : 0), -1,
                              G_KEY_FILE_KEEP_COMMENTS, NULL);
  return settings;
}

/* No work is lost if this fails, so it fails in silence. */
static void write_settings(GKeyFile *settings) {
  g_autofree char *path = settings_path();
  g_autofree char *folder = g_path_get_dirname(path);
  gsize length = 0;
  char *text = g_key_file_to_data(settings, &length, NULL);
  g_autoptr(GBytes) bytes = g_bytes_new_take(text, length);

  if (g_mkdir_with_parents(folder, 0700) == 0)
    base_file_write(path, bytes, NULL);
}

static gboolean read_boolean(GKeyFile *settings, const char *group, const char *key,
                             gboolean *value) {
  g_autoptr(GError) error = NULL;

  *value = g_key_file_get_boolean(settings, group, key, &error);
  return error == NULL;
}

void app_settings_store_window(AppWindow *self) {
  GtkWindow *window = GTK_WINDOW(self);
  g_autoptr(GKeyFile) settings = read_settings();
  int width = 0;
  int height = 0;
  gboolean divided = FALSE;

  g_object_get(self->panes, "position-set", &divided, NULL);
  gtk_window_get_default_size(window, &width, &height);
  g_key_file_set_integer(settings, "window", "width", width);
  g_key_file_set_integer(settings, "window", "height", height);
  g_key_file_set_boolean(settings, "window", "maximized", gtk_window_is_maximized(window));
  if (gtk_widget_get_visible(self->edit_pane) && gtk_widget_get_visible(self->stage) && divided)
    g_key_file_set_integer(settings, "window", "divider",
                           gtk_paned_get_position(GTK_PANED(self->panes)));
  for (guint i = 0; i < G_N_ELEMENTS(SWITCHES); i++) {
    g_autoptr(GVariant) state =
        g_action_group_get_action_state(G_ACTION_GROUP(window), SWITCHES[i]);

    g_key_file_set_boolean(settings, "canvas", SWITCHES[i], g_variant_get_boolean(state));
  }
  write_settings(settings);
}

void app_settings_bind_window(AppWindow *window) {
  g_autoptr(GKeyFile) settings = read_settings();
  int width = g_key_file_get_integer(settings, "window", "width", NULL);
  int height = g_key_file_get_integer(settings, "window", "height", NULL);
  int divider = g_key_file_get_integer(settings, "window", "divider", NULL);
  gboolean on = FALSE;

  if (divider > 0 && divider <= MAX_WINDOW_SIDE)
    gtk_paned_set_position(GTK_PANED(window->panes), divider);
  if (MIN(width, height) > 0 && MAX(width, height) <= MAX_WINDOW_SIDE)
    gtk_window_set_default_size(GTK_WINDOW(window), width, height);
  if (read_boolean(settings, "window", "maximized", &on) && on)
    gtk_window_maximize(GTK_WINDOW(window));
  for (guint i = 0; i < G_N_ELEMENTS(SWITCHES); i++)
    if (read_boolean(settings, "canvas", SWITCHES[i], &on))
      g_action_group_change_action_state(G_ACTION_GROUP(window), SWITCHES[i],
                                         g_variant_new_boolean(on));
  g_signal_connect(window, "unmap", G_CALLBACK(app_settings_store_window), NULL);
}

AppStyle app_settings_style(void) {
  g_autoptr(GKeyFile) settings = read_settings();
  gboolean dark = FALSE;

  if (!read_boolean(settings, "window", "dark", &dark))
    return APP_STYLE_DESKTOP;
  return dark ? APP_STYLE_DARK : APP_STYLE_LIGHT;
}

static void apply_style(AppStyle style) {
  static const AdwColorScheme schemes[] = {ADW_COLOR_SCHEME_DEFAULT, ADW_COLOR_SCHEME_FORCE_LIGHT,
                                           ADW_COLOR_SCHEME_FORCE_DARK};

  adw_style_manager_set_color_scheme(adw_style_manager_get_default(), schemes[style]);
}

void app_settings_apply_style(void) {
  apply_style(app_settings_style());
}

void app_settings_choose_style(AppStyle style) {
  g_autoptr(GKeyFile) settings = read_settings();

  apply_style(style);
  if (style == APP_STYLE_DESKTOP)
    g_key_file_remove_key(settings, "window", "dark", NULL);
  else
    g_key_file_set_boolean(settings, "window", "dark", style == APP_STYLE_DARK);
  write_settings(settings);
}

/* They are stored as URIs, since a path need not be UTF-8. */
GStrv app_settings_recent_files(void) {
  g_autoptr(GKeyFile) settings = read_settings();
  g_auto(GStrv) uris = g_key_file_get_string_list(settings, "recent", "files", NULL, NULL);
  g_autoptr(GStrvBuilder) paths = g_strv_builder_new();

  for (guint i = 0; uris != NULL && uris[i] != NULL; i++) {
    g_autofree char *path = g_filename_from_uri(uris[i], NULL, NULL);

    if (path != NULL && g_file_test(path, G_FILE_TEST_IS_REGULAR))
      g_strv_builder_add(paths, path);
  }
  return g_strv_builder_end(paths);
}

void app_settings_add_recent_file(const char *path) {
  g_autoptr(GKeyFile) settings = read_settings();
  g_auto(GStrv) older = g_key_file_get_string_list(settings, "recent", "files", NULL, NULL);
  g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);
  const char *uris[MAX_RECENT_FILES] = {uri};
  guint count = 1;

  if (uri == NULL || (older != NULL && g_strcmp0(older[0], uri) == 0))
    return;
  for (guint i = 0; older != NULL && older[i] != NULL && count < MAX_RECENT_FILES; i++)
    if (!g_str_equal(older[i], uri))
      uris[count++] = older[i];
  g_key_file_set_string_list(settings, "recent", "files", uris, count);
  write_settings(settings);
}
