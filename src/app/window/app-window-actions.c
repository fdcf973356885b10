/* app-window-actions.c: what each action does, and when it is offered. Their names and keys are
 * in app-keys.c. */
#include "app/window/app-window.h"

#include "app/canvas/app-canvas.h"
#include "app/canvas/app-toolbars.h"
#include "app/inspector/app-inspector.h"
#include "app/model/app-commands.h"
#include "app/stage/app-stage.h"
#include "app/widgets/app-dialogs.h"
#include "app/widgets/app-keys.h"
#include "app/widgets/app-viewport.h"

/* In the order of AppTool. */
static const char *const TOOL_NAMES[] = {"select",  "rect",  "circle", "capsule",
                                         "polygon", "point", "cut"};

typedef enum {
  ALWAYS,
  WITH_DOCUMENT,
  WITH_SHAPES,
  WITH_SEVERAL_SHAPES,
  WITH_SELECTION,
  WITH_UNDO,
  WITH_REDO
} Availability;

typedef struct {
  const char *name;
  Availability when;
  /* `number` is the field below, or an integer parameter; `text` is a string parameter. */
  void (*run)(AppWindow *window, int number, const char *text);
  int number;
  const char *parameter; /* its GVariant type, or NULL */
} Action;

static void open_file(AppWindow *window, int number, const char *text) {
  app_window_choose_file(window);
}

static void open_sample(AppWindow *window, int number, const char *id) {
  app_window_open_sample(window, id);
}

static void start_blank(AppWindow *window, int number, const char *text) {
  app_window_start_blank(window);
}

static void cast(AppWindow *window, int side, const char *text) {
  app_window_choose_sprite(window, side == APP_SIDE_A ? APP_SIDE_A : APP_SIDE_B);
}

static void save(AppWindow *window, int choose_path, const char *text) {
  app_window_save(window, choose_path);
}

static void close_document(AppWindow *window, int number, const char *text) {
  app_window_close(window, window->editor->is_open ? APP_AFTER_SAVE_CLOSE_DOCUMENT
                                                   : APP_AFTER_SAVE_CLOSE_WINDOW);
}

static void show_keys(AppWindow *window, int number, const char *text) {
  app_keys_show(GTK_WINDOW(window));
}

static void show_about(AppWindow *window, int number, const char *text) {
  app_show_about(GTK_WINDOW(window));
}

static void focus_work(AppWindow *window, int number, const char *text) {
  app_window_focus_work(window);
}

static gboolean stage_has_focus(AppWindow *window) {
  return gtk_widget_is_focus(app_stage_viewport(window->stage));
}

/* Leaving a field applies what was typed there. The stage keeps the keys if it has them. */
static AppEditor *leave_fields(AppWindow *window) {
  if (!stage_has_focus(window))
    app_window_focus_work(window);
  return window->editor;
}

static void cancel(AppWindow *window, int number, const char *text) {
  AppEditor *editor = window->editor;
  AppOptions options = editor->options;
  gboolean was_typing = GTK_IS_EDITABLE(gtk_window_get_focus(GTK_WINDOW(window)));

  if (app_editor_interrupt(leave_fields(window)) || was_typing)
    return;
  options.tool = APP_TOOL_SELECT;
  if (editor->options.tool != APP_TOOL_SELECT)
    app_editor_set_options(editor, &options);
  else
    app_editor_select(editor, NULL);
}

static void undo(AppWindow *window, int number, const char *text) {
  app_editor_undo(leave_fields(window));
}

static void redo(AppWindow *window, int number, const char *text) {
  app_editor_redo(leave_fields(window));
}

static void fit(AppWindow *window, int number, const char *text) {
  app_command_fit(leave_fields(window));
}

static void split(AppWindow *window, int number, const char *text) {
  app_editor_settle(window->editor);
  app_command_bar_split(window->command_bar);
  leave_fields(window);
}

static void merge(AppWindow *window, int number, const char *text) {
  app_command_merge(leave_fields(window));
}

static void open_shrink_panel(AppWindow *window, int number, const char *text) {
  app_shrink_panel_open(window->shrink_panel);
}

static void shrink(AppWindow *window, int pixels, const char *text) {
  app_shrink_panel_step(window->shrink_panel, pixels);
}

static void rename_part(AppWindow *window, int number, const char *text) {
  app_editor_settle(window->editor);
  app_part_fields_focus(window->part_fields);
}

static void set_part(AppWindow *window, int number, const char *name) {
  app_command_set_part(leave_fields(window), name);
}

static void set_kind(AppWindow *window, int number, const char *kind) {
  app_command_set_kind(leave_fields(window), kind);
}

static void duplicate(AppWindow *window, int number, const char *text) {
  app_command_duplicate(leave_fields(window));
}

static void delete_shapes(AppWindow *window, int number, const char *text) {
  app_command_delete(leave_fields(window));
}

static void select_all(AppWindow *window, int number, const char *text) {
  app_command_select_all(leave_fields(window));
}

static void select_next(AppWindow *window, int direction, const char *text) {
  app_command_select_next(leave_fields(window), direction);
}

static void step_frame(AppWindow *window, int steps, const char *text) {
  app_editor_step_frame(leave_fields(window), steps);
}

/* Zero steps fits. The keys act on the stage while that has them. */
static void zoom(AppWindow *window, int steps, const char *text) {
  gboolean on_stage = !gtk_widget_get_visible(window->edit_pane) ||
                      (stage_has_focus(window) && window->held_key != 0);
  GtkWidget *viewport =
      on_stage ? app_stage_viewport(window->stage) : app_canvas_viewport(window->canvas);

  if (steps == 0)
    app_viewport_fit(viewport);
  else
    app_viewport_zoom(viewport, steps);
}

static void flip(AppWindow *window, int axis, const char *text) {
  AppBout *bout = window->bout;
  HitloomPose pose = bout->sides[bout->driven].actor.sprite.pose;

  pose.flip ^= axis;
  app_bout_set_pose(bout, bout->driven, &pose);
}

static void show_both(AppWindow *window) {
  g_action_group_change_action_state(G_ACTION_GROUP(window), "view", g_variant_new_string("both"));
}

static void visit_stage(AppWindow *window, int number, const char *text) {
  gboolean going_back = stage_has_focus(window);

  if (!gtk_widget_get_visible(going_back ? window->edit_pane : window->stage))
    show_both(window);
  gtk_widget_grab_focus(going_back ? app_canvas_viewport(window->canvas)
                                   : app_stage_viewport(window->stage));
}

static const Action ACTIONS[] = {
    {"open", ALWAYS, open_file},
    {"sample", ALWAYS, open_sample, 0, "s"},
    {"new", ALWAYS, start_blank},
    {"close-document", ALWAYS, close_document},
    {"keys", ALWAYS, show_keys},
    {"about", ALWAYS, show_about},
    {"save", WITH_DOCUMENT, save, FALSE},
    {"save-as", WITH_DOCUMENT, save, TRUE},
    {"cast", WITH_DOCUMENT, cast, 0, "i"},
    {"focus-work", WITH_DOCUMENT, focus_work},
    {"cancel", WITH_DOCUMENT, cancel},
    {"undo", WITH_UNDO, undo},
    {"redo", WITH_REDO, redo},
    {"fit", WITH_DOCUMENT, fit},
    {"split", WITH_DOCUMENT, split},
    {"merge", WITH_SEVERAL_SHAPES, merge},
    {"shrink-panel", WITH_SHAPES, open_shrink_panel},
    {"shrink", WITH_SHAPES, shrink, 1},
    {"grow", WITH_SHAPES, shrink, -1},
    {"rename", WITH_SELECTION, rename_part},
    {"set-part", WITH_SELECTION, set_part, 0, "s"},
    {"set-kind", WITH_SELECTION, set_kind, 0, "s"},
    {"duplicate", WITH_SELECTION, duplicate},
    {"delete", WITH_SELECTION, delete_shapes},
    {"select-all", WITH_SHAPES, select_all},
    {"select-next", WITH_SHAPES, select_next, 1},
    {"select-previous", WITH_SHAPES, select_next, -1},
    {"next-frame", WITH_DOCUMENT, step_frame, 1},
    {"previous-frame", WITH_DOCUMENT, step_frame, -1},
    {"zoom-in", WITH_DOCUMENT, zoom, 1},
    {"zoom-out", WITH_DOCUMENT, zoom, -1},
    {"zoom-fit", WITH_DOCUMENT, zoom, 0},
    {"flip-x", WITH_DOCUMENT, flip, HITLOOM_FLIP_X},
    {"flip-y", WITH_DOCUMENT, flip, HITLOOM_FLIP_Y},
    {"test", WITH_DOCUMENT, visit_stage},
};

static void activate(GAction *action, GVariant *parameter, AppWindow *window) {
  const Action *entry = ACTIONS;

  while (!g_str_equal(entry->name, g_action_get_name(action)))
    entry++;
  entry->run(window,
             g_strcmp0(entry->parameter, "i") == 0 ? g_variant_get_int32(parameter) : entry->number,
             g_strcmp0(entry->parameter, "s") == 0 ? g_variant_get_string(parameter, NULL) : NULL);
}

/* ---- Actions with state ---- */

static const char *const SWITCHES[] = {"snap", "show-grid", "show-solid", "show-labels"};

static gboolean *switch_in(AppOptions *options, const char *name) {
  gboolean *switches[] = {&options->snap, &options->show_grid, &options->show_solid,
                          &options->show_labels};
  guint index = 0;

  while (index + 1 < G_N_ELEMENTS(SWITCHES) && !g_str_equal(SWITCHES[index], name))
    index++;
  return switches[index];
}

static void change_switch(GSimpleAction *action, GVariant *state, gpointer window) {
  AppEditor *editor = APP_WINDOW(window)->editor;
  AppOptions options = editor->options;

  *switch_in(&options, g_action_get_name(G_ACTION(action))) = g_variant_get_boolean(state);
  app_editor_set_options(editor, &options);
}

static void change_tool(GSimpleAction *action, GVariant *state, gpointer data) {
  AppWindow *window = data;
  AppOptions options = window->editor->options;

  for (guint i = 0; i < G_N_ELEMENTS(TOOL_NAMES); i++)
    if (g_str_equal(TOOL_NAMES[i], g_variant_get_string(state, NULL)))
      options.tool = i;
  if (!gtk_widget_get_visible(window->edit_pane))
    show_both(window);
  app_window_focus_work(window);
  app_editor_set_options(window->editor, &options);
}

static void change_view(GSimpleAction *action, GVariant *state, gpointer data) {
  AppWindow *window = data;
  const char *view = g_variant_get_string(state, NULL);

  app_editor_settle(window->editor);
  g_simple_action_set_state(action, state);
  /* The pane that is to stay takes the focus before the other goes. */
  gtk_widget_set_visible(window->edit_pane, TRUE);
  gtk_widget_set_visible(window->stage, TRUE);
  gtk_widget_grab_focus(g_str_equal(view, "test") ? app_stage_viewport(window->stage)
                                                  : app_canvas_viewport(window->canvas));
  gtk_widget_set_visible(window->edit_pane, !g_str_equal(view, "test"));
  gtk_widget_set_visible(window->stage, !g_str_equal(view, "edit"));
}

void app_window_add_actions(AppWindow *window) {
  static const GActionEntry choices[] = {{"tool", NULL, "s", "'select'", change_tool},
                                         {"view", NULL, "s", "'both'", change_view}};
  GActionMap *map = G_ACTION_MAP(window);

  g_action_map_add_action_entries(map, choices, G_N_ELEMENTS(choices), window);
  for (guint i = 0; i < G_N_ELEMENTS(SWITCHES); i++)
    g_action_map_add_action_entries(
        map, &(GActionEntry){SWITCHES[i], NULL, NULL, "false", change_switch}, 1, window);
  for (guint i = 0; i < G_N_ELEMENTS(ACTIONS); i++) {
    g_autoptr(GSimpleAction) action =
        g_simple_action_new(ACTIONS[i].name, (const GVariantType *)ACTIONS[i].parameter);

    g_signal_connect(action, "activate", G_CALLBACK(activate), window);
    g_action_map_add_action(map, G_ACTION(action));
  }
}

static gboolean is_available(const AppEditor *editor, Availability when) {
  guint shapes = app_editor_frame(editor)->boxes->len;

  switch (when) {
  case ALWAYS:
    return TRUE;
  case WITH_SHAPES:
    return shapes > 0;
  case WITH_SEVERAL_SHAPES:
    return shapes > 1 && editor->selection->len != 1;
  case WITH_SELECTION:
    return editor->selection->len > 0;
  case WITH_UNDO:
    return editor->busy || doc_history_next_undo(editor->history) != NULL;
  case WITH_REDO:
    return doc_history_next_redo(editor->history) != NULL;
  default:
    return editor->is_open;
  }
}

static GSimpleAction *find_action(AppWindow *window, const char *name) {
  return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(window), name));
}

void app_window_update_actions(AppWindow *window) {
  AppEditor *editor = window->editor;

  for (guint i = 0; i < G_N_ELEMENTS(ACTIONS); i++)
    g_simple_action_set_enabled(find_action(window, ACTIONS[i].name),
                                is_available(editor, ACTIONS[i].when));
  for (guint i = 0; i < G_N_ELEMENTS(SWITCHES); i++)
    g_simple_action_set_state(find_action(window, SWITCHES[i]),
                              g_variant_new_boolean(*switch_in(&editor->options, SWITCHES[i])));
  g_simple_action_set_state(find_action(window, "tool"),
                            g_variant_new_string(TOOL_NAMES[editor->options.tool]));
}
