/* app-window-replay.c: the actions of scenes and traces, and finding a window for one. */
#include "app/window/app-window.h"

#include "app/model/app-samples.h"
#include "app/replay/app-scene-commands.h"
#include "app/widgets/app-dialogs.h"
#include "app/window/app-settings.h"
#include "base/base-text.h"

typedef enum {
  WITHOUT_REEL,
  WITH_REEL,
  WITH_RUN,
  WITH_SCENE,
  WITH_PAIR,
  WITH_OTHER_FILE
} Availability;

typedef struct {
  const char *name;
  Availability when;
  int number;
  void (*run)(AppWindow *window, int number);
} Action;

static void bring_stage(AppWindow *window) {
  if (!app_window_shows_replay(window))
    app_window_show_both(window);
  gtk_widget_grab_focus(app_window_stage_viewport(window));
}

static void new_scene(AppWindow *window, int number) {
  app_scene_new(window->replay);
  bring_stage(window);
}

static void step_hit(AppWindow *window, int direction) {
  app_editor_settle(window->editor);
  app_replay_step_event(window->replay, direction);
}

static void go_to_end(AppWindow *window, int last) {
  app_editor_settle(window->editor);
  app_replay_seek(window->replay, last ? G_MAXINT64 : G_MININT64);
}

static void add_actor(AppWindow *window, int number) {
  app_scene_add_actor(window->replay, NULL);
}

static void choose_file(AppWindow *window, int tiles) {
  app_window_choose_for_scene(window, tiles);
}

static void save_test(AppWindow *window, int number) {
  app_window_save_test(window);
}

static void save_scene_as(AppWindow *window, int number) {
  app_window_save_scene_as(window);
}

static void leave(AppWindow *window, int what) {
  app_window_close(window, what);
}

static const Action ACTIONS[] = {
    {"new-scene", WITHOUT_REEL, 0, new_scene},
    {"next-hit", WITH_RUN, 1, step_hit},
    {"previous-hit", WITH_RUN, -1, step_hit},
    {"first-tick", WITH_RUN, FALSE, go_to_end},
    {"last-tick", WITH_RUN, TRUE, go_to_end},
    {"add-actor", WITH_SCENE, 0, add_actor},
    {"add-actor-from", WITH_SCENE, FALSE, choose_file},
    {"choose-tileset", WITH_SCENE, TRUE, choose_file},
    {"edit-actor", WITH_OTHER_FILE, APP_AFTER_SAVE_EDIT_ACTOR, leave},
    {"save-test", WITH_PAIR, 0, save_test},
    {"save-scene-as", WITH_SCENE, 0, save_scene_as},
    {"close-scene", WITH_REEL, APP_AFTER_SAVE_CLOSE_SCENE, leave},
};

static void activate(GAction *action, GVariant *parameter, AppWindow *window) {
  const Action *entry = ACTIONS;

  while (!g_str_equal(entry->name, g_action_get_name(action)))
    entry++;
  entry->run(window, entry->number);
}

static void change_painting(GSimpleAction *action, GVariant *state, gpointer data) {
  AppWindow *window = data;

  app_replay_set_brush(window->replay, g_variant_get_boolean(state), window->replay->brush);
  bring_stage(window);
}

void app_window_add_replay_actions(AppWindow *window) {
  for (guint i = 0; i < G_N_ELEMENTS(ACTIONS); i++) {
    g_autoptr(GSimpleAction) action = g_simple_action_new(ACTIONS[i].name, NULL);

    g_signal_connect(action, "activate", G_CALLBACK(activate), window);
    g_action_map_add_action(G_ACTION_MAP(window), G_ACTION(action));
  }
  g_action_map_add_action_entries(
      G_ACTION_MAP(window), &(GActionEntry){"paint-tiles", NULL, NULL, "false", change_painting}, 1,
      window);
}

static gboolean is_available(const AppReplay *replay, Availability when) {
  const StageFigure *a = app_replay_figure(replay, APP_SIDE_A);

  switch (when) {
  case WITHOUT_REEL:
    return replay->reel == NULL && replay->editor->is_open;
  case WITH_RUN:
    return replay->run != NULL;
  case WITH_SCENE:
    return replay->reel != NULL && replay->reel->scene != NULL;
  case WITH_PAIR:
    return replay->explanation != NULL;
  case WITH_OTHER_FILE:
    return a != NULL && !g_str_equal(a->path, replay->edited);
  default:
    return replay->reel != NULL;
  }
}

void app_window_update_replay_actions(AppWindow *window) {
  GActionMap *map = G_ACTION_MAP(window);
  GSimpleAction *painting = G_SIMPLE_ACTION(g_action_map_lookup_action(map, "paint-tiles"));

  for (guint i = 0; i < G_N_ELEMENTS(ACTIONS); i++)
    g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(map, ACTIONS[i].name)),
                                is_available(window->replay, ACTIONS[i].when));
  g_simple_action_set_enabled(painting, is_available(window->replay, WITH_SCENE));
  g_simple_action_set_state(painting, g_variant_new_boolean(window->replay->painting));
}

/* One that is editing any of its files, since two windows on a file would save over each other. */
static AppWindow *find_editing(AppWindow *window, const AppReel *reel) {
  GList *windows = gtk_application_get_windows(gtk_window_get_application(GTK_WINDOW(window)));

  for (GList *link = windows; link != NULL; link = link->next)
    if (APP_IS_WINDOW(link->data) &&
        app_reel_find_file(reel, APP_WINDOW(link->data)->editor->path) != NULL)
      return link->data;
  return NULL;
}

AppWindow *app_window_show_reel(AppWindow *window, AppReel *reel, gboolean as_sample) {
  AppWindow *editing = find_editing(window, reel);

  if (editing != NULL && app_replay_is_modified(editing->replay)) {
    app_alert(GTK_WINDOW(editing), _("Cannot Open the File"),
              _("Save or close this scene first: both use the same hitbox file."));
    app_reel_free(reel);
    return NULL;
  }
  window = editing != NULL ? editing : app_window_vacant(window);
  app_window_play_reel(window, reel, as_sample);
  return window;
}

void app_window_play_reel(AppWindow *window, AppReel *reel, gboolean as_sample) {
  app_replay_open(window->replay, reel, as_sample);
  if (reel->path != NULL)
    app_settings_add_recent_file(reel->path);
  gtk_window_present(GTK_WINDOW(window));
  bring_stage(window);
  if (reel->scene == NULL || reel->scene->actors->len > 0)
    g_action_group_change_action_state(G_ACTION_GROUP(window), "sidebar",
                                       g_variant_new_string("why"));
  gtk_widget_grab_focus(app_window_stage_viewport(window));
  if (reel->scene != NULL && reel->scene->about != NULL)
    app_window_show_note(window, app_sample_translate_note(reel->scene->about));
}
