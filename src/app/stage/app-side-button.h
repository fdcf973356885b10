/* app-side-button.h: one sprite of the stage: its file, frame and pose, in a popover. */
#pragma once

#include "app/model/app-bout.h"

#include <gtk/gtk.h>

GtkWidget *app_side_button_new(AppBout *bout, int side);
