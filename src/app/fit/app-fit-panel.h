/* app-fit-panel.h: choosing how to fit, with a live preview. It is visible only while it does. */
#pragma once

#include "app/model/app-editor.h"

#include <gtk/gtk.h>

GtkWidget *app_fit_panel_new(AppEditor *editor);
void app_fit_panel_open(GtkWidget *panel);
