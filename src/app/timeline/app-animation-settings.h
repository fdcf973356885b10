/* app-animation-settings.h: the popover that edits the listed animation and its steps. */
#pragma once

#include "app/model/app-editor.h"

#include <gtk/gtk.h>

/* A button, for a widget with the actions of app-step-actions.h. `choices` is a GtkStringList of
 * one entry for all frames and then the animations' names, which the caller keeps up to date. */
GtkWidget *app_animation_settings_new(AppEditor *editor, GListModel *choices);
