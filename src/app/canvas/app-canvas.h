/* app-canvas.h: the current frame, large, where the tools work. */
#pragma once

#include "app/tools/tools.h"

#include <gtk/gtk.h>

/* The surface, over its status line. */
GtkWidget *app_canvas_new(AppEditor *editor);

/* The part that takes the focus and zooms; see app-viewport.h. */
GtkWidget *app_canvas_viewport(GtkWidget *canvas);
