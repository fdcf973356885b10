/* app-timeline.h: the listed frames in a row, and under them where each part is. */
#pragma once

#include "app/model/app-editor.h"

#include <gtk/gtk.h>

/* A click shows a frame, a drag or Shift selects a range, and Ctrl adds one. Dragging along the
 * names scrubs. A click in a part's row also selects its shapes. */
GtkWidget *app_timeline_new(AppEditor *editor);

/* The choice of animation, with its settings, and the buttons that step and play. */
GtkWidget *app_transport_new(AppEditor *editor);
void app_transport_toggle_play(GtkWidget *transport);
