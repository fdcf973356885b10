/* app-strip.h: the strip of frames, each with its boxes, and the choice of which are listed. */
#pragma once

#include "app/model/app-editor.h"

#include <gtk/gtk.h>

GtkWidget *app_strip_new(AppEditor *editor);
