/* app-stage.h: the stage: two sprites to move against each other, over their verdict. */
#pragma once

#include "app/model/app-bout.h"

#include <gtk/gtk.h>

GtkWidget *app_stage_new(AppBout *bout);

/* The part that takes the focus and zooms; see app-viewport.h. */
GtkWidget *app_stage_viewport(GtkWidget *stage);
