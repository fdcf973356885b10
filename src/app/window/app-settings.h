/* app-settings.h: what the editor remembers between runs, in hitloom/editor.ini under the user's
 * configuration folder. A missing or damaged file only means the defaults. */
#pragma once

#include <gtk/gtk.h>

/* Gives a new window the last one's size and switches, and stores its own when it closes. */
void app_settings_bind_window(GtkApplicationWindow *window);

/* Applies the style that the user chose, if any. */
void app_settings_apply_style(void);
void app_settings_choose_dark(gboolean dark);

/* Hitbox files that still exist, latest first. */
GStrv app_settings_recent_files(void);
void app_settings_add_recent_file(const char *path);
