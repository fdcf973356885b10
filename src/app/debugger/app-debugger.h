/* app-debugger.h: the panels that show a scene or a trace. */
#pragma once

#include "app/replay/app-replay.h"
#include "render/render-view.h"

#include <gtk/gtk.h>

/* The pane that takes the stage's place: a bar, the picture and the verdict. */
GtkWidget *app_scene_view_new(AppReplay *replay);
GtkWidget *app_scene_view_viewport(GtkWidget *view);

/* That bar, and the buttons on it that open forms. */
GtkWidget *app_scene_bar_new(AppReplay *replay, GtkWidget *viewport);
GtkWidget *app_actor_button_new(AppReplay *replay);
GtkWidget *app_tile_button_new(AppReplay *replay);
GtkWidget *app_scene_button_new(AppReplay *replay);

/* The strip that takes the timeline's place: controls, contacts along the ticks, and their log. */
GtkWidget *app_run_controls_new(AppReplay *replay);
GtkWidget *app_run_lanes_new(AppReplay *replay);
GtkWidget *app_run_log_new(AppReplay *replay);

/* The sidebar's steps of the decision, for the replay's focus or else for the stage. */
GtkWidget *app_why_new(AppReplay *replay);

/* "hero.fist → dummy.head" */
char *app_event_parties(const AppEvent *event);

/* What happened, in a word or two; and its icon and style class. Static. */
typedef struct {
  const char *word, *icon, *css_class;
} AppEventLook;

AppEventLook app_event_look(const AppEvent *event);
