/* app-pairs-button.h: the table of kinds that meet, with presets for common sorts of game. */
#pragma once

#include "app/model/app-bout.h"

#include <gtk/gtk.h>

GtkWidget *app_pairs_button_new(AppBout *bout);
