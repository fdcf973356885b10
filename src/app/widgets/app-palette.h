/* app-palette.h: the searchable list of commands and their keys. Choosing one runs it. */
#pragma once

#include <gtk/gtk.h>

void app_palette_show(GtkWindow *window);
