/* app-settings.h: what the editor remembers between runs, in hitloom/editor.ini under the user's
 * configuration folder. A missing or damaged file only means the defaults. */
#pragma once

#include "app/window/app-window.h"

/* Gives a new window the last one's size, layout and switches, and stores its own when it closes.
 */
void app_settings_bind_window(AppWindow *window);
void app_settings_store_window(AppWindow *self);

typedef enum {
  APP_STYLE_DESKTOP,
  APP_STYLE_LIGHT,
  APP_STYLE_DARK
} AppStyle;

AppStyle app_settings_style(void);

/* Applies the style that the user chose, if any. */
void app_settings_apply_style(void);
void app_settings_choose_style(AppStyle style);

/* Hitbox files that still exist, latest first. */
GStrv app_settings_recent_files(void);
void app_settings_add_recent_file(const char *path);
