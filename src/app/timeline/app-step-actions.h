/* app-step-actions.h: the commands on an animation's steps, as actions, buttons and a menu. They
 * act on the marked frames. */
#pragma once

#include "app/model/app-editor.h"

#include <gtk/gtk.h>

typedef enum {
  APP_STEP_EARLIER,
  APP_STEP_LATER,
  APP_STEP_REMOVE,
  APP_STEP_UNIQUE,
  APP_STEP_COUNT
} AppStepCommand;

/* Buttons and menus work inside a widget that has been given the actions. */
void app_step_actions_install(GtkWidget *widget, AppEditor *editor);

GtkWidget *app_step_button(AppStepCommand command);

/* The same, as small as a line of text. */
GtkWidget *app_step_link(AppStepCommand command);

/* A popover. `at` is in its parent. */
GtkWidget *app_step_menu_new(void);
void app_step_menu_show(GtkWidget *menu, const AppEditor *editor, HitloomVec2 at);
