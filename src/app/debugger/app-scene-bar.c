/* app-scene-bar.c: over the replay's picture: who is A and who is B, and the scene's tools. */
#include "app/debugger/app-debugger.h"

#include "app/widgets/app-viewport.h"
#include "app/widgets/app-widgets.h"

typedef struct {
  AppReplay *replay;
  GtkWidget *sides[APP_SIDES], *scene_tools;
  gboolean updating;
} Bar;

static void list_actors(const Bar *self, int side) {
  const AppReplay *replay = self->replay;
  const char *chosen = replay->focus[side];
  const StageScene *unplayed = replay->problem != NULL ? replay->reel->scene : NULL;
  g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(1, NULL, TRUE);
  guint selected = GTK_INVALID_LIST_POSITION;

  for (guint i = 0; replay->moment != NULL && i < replay->moment->figures->len; i++)
    g_ptr_array_add(names, (gpointer)g_array_index(replay->moment->figures, StageFigure, i).name);
  for (guint i = 0; unplayed != NULL && i < unplayed->actors->len; i++)
    g_ptr_array_add(names, stage_scene_actor(unplayed, i)->name);
  if (side == APP_SIDE_B && replay->run != NULL && replay->run->map.columns > 0)
    g_ptr_array_add(names, STAGE_TILES);
  if (chosen == NULL || !g_ptr_array_find_with_equal_func(names, chosen, g_str_equal, &selected)) {
    selected = names->len;
    g_ptr_array_add(names, chosen != NULL ? (gpointer)chosen : "");
  }
  app_drop_down_show(self->sides[side], (const char *const *)names->pdata, selected);
}

static void follow_replay(Bar *self) {
  self->updating = TRUE;
  for (int side = 0; side < APP_SIDES; side++)
    list_actors(self, side);
  self->updating = FALSE;
  gtk_widget_set_visible(self->scene_tools,
                         self->replay->reel != NULL && self->replay->reel->scene != NULL);
}

static void choose_actor(Bar *self, GParamSpec *property, GtkWidget *list) {
  GtkStringObject *item = gtk_drop_down_get_selected_item(GTK_DROP_DOWN(list));

  if (!self->updating && item != NULL && *gtk_string_object_get_string(item) != '\0')
    app_replay_focus(self->replay, list == self->sides[APP_SIDE_B],
                     gtk_string_object_get_string(item));
}

GtkWidget *app_scene_bar_new(AppReplay *replay, GtkWidget *viewport) {
  Bar *self = g_new0(Bar, 1);
  GtkWidget *fit = g_object_new(GTK_TYPE_BUTTON, "icon-name", "hitloom-zoom-fit-symbolic",
                                "focus-on-click", FALSE, NULL);

  self->replay = replay;
  self->sides[APP_SIDE_A] = app_wide(app_drop_down_new(_("Actor A")));
  self->sides[APP_SIDE_B] = app_wide(app_drop_down_new(_("Actor B")));
  gtk_widget_set_tooltip_text(self->sides[APP_SIDE_A], _("Actor A: or click one on the stage"));
  gtk_widget_set_tooltip_text(self->sides[APP_SIDE_B], _("Actor B: or click one with Shift"));
  self->scene_tools = app_row(
      0, "flat-buttons", app_actor_button_new(replay),
      app_action_button(GTK_TYPE_TOGGLE_BUTTON, "win.paint-tiles", "hitloom-tiles-symbolic", NULL),
      app_tile_button_new(replay), NULL);
  g_signal_connect_swapped(fit, "clicked", G_CALLBACK(app_viewport_fit), viewport);

  GtkWidget *bar = app_row(
      2, "pane-bar flat-buttons scene-bar", app_label("A", "side-letter"), self->sides[APP_SIDE_A],
      app_label("B", "side-letter"), self->sides[APP_SIDE_B], self->scene_tools,
      app_named(fit, _("Show the Actors"), NULL), app_scene_button_new(replay), NULL);

  app_own(bar, self, NULL);
  for (int side = 0; side < APP_SIDES; side++)
    app_watch(bar, self->sides[side], "notify::selected", G_CALLBACK(choose_actor), self);
  app_watch(bar, replay, "changed", G_CALLBACK(follow_replay), self);
  return bar;
}
