/* app-preferences.h: the Preferences dialog. */
#pragma once

#include <gtk/gtk.h>

/* Its switches act on `window` at once, and new windows start with them. */
void app_preferences_show(GtkWindow *window);
