/* app-engines.h: what other engines would say of the stage's two sprites. */
#pragma once

#include "app/model/app-bout.h"

#include <gtk/gtk.h>

GtkWidget *app_engines_new(AppBout *bout);
