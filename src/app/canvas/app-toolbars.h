/* app-toolbars.h: the tools beside the canvas, and the commands above it. */
#pragma once

#include "app/model/app-editor.h"

#include <gtk/gtk.h>

GtkWidget *app_tool_rail_new(void);
GtkWidget *app_command_bar_new(AppEditor *editor);

/* Splits as the bar's options say. */
void app_command_bar_split(GtkWidget *bar);
