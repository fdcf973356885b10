/* app-window-choices.c: the actions that have a state: the tool, the scope, the view and the
 * switches. */
#include "app/window/app-window.h"

#include "app/canvas/app-canvas.h"
#include "app/model/app-scope.h"
#include "base/base-text.h"

/* In the order of AppTool. */
static const char *const TOOL_NAMES[] = {"select",  "rect",  "circle", "capsule",
                                         "polygon", "point", "cut"};

/* In the order of AppScope. */
static const char *const SCOPE_NAMES[] = {"frame", "selected", "animation", "all"};

void app_window_show_both(AppWindow *window) {
  g_action_group_change_action_state(G_ACTION_GROUP(window), "view", g_variant_new_string("both"));
}

static const char *const SWITCHES[] = {"snap",        "show-grid",  "show-solid",
                                       "show-labels", "snap-edges", "onion-skin"};

static gboolean *switch_in(AppOptions *options, const char *name) {
  gboolean *switches[] = {&options->snap,        &options->show_grid,  &options->show_solid,
                          &options->show_labels, &options->snap_edges, &options->onion_skin};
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
    app_window_show_both(window);
  app_window_focus_work(window);
  app_editor_set_options(window->editor, &options);
}

static void change_scope(GSimpleAction *action, GVariant *state, gpointer window) {
  AppEditor *editor = APP_WINDOW(window)->editor;
  AppOptions options = editor->options;

  for (guint i = 0; i < G_N_ELEMENTS(SCOPE_NAMES); i++)
    if (g_str_equal(SCOPE_NAMES[i], g_variant_get_string(state, NULL)))
      options.scope = i;
  app_editor_set_options(editor, &options);
  if (options.scope == APP_SCOPE_ANIMATION && app_scope_animation(editor) < 0)
    app_editor_notice(editor, _("No animation shows this frame"));
  else if (options.scope == APP_SCOPE_MARKED && editor->marked->len == 1)
    app_editor_notice(editor, _("Drag along the frames below to select several"));
}

static void change_view(GSimpleAction *action, GVariant *state, gpointer data) {
  AppWindow *window = data;
  const char *view = g_variant_get_string(state, NULL);

  app_editor_settle(window->editor);
  g_simple_action_set_state(action, state);
  /* The pane that is to stay takes the focus before the other goes. */
  gtk_widget_set_visible(window->edit_pane, TRUE);
  gtk_widget_set_visible(window->stage, TRUE);
  gtk_widget_grab_focus(g_str_equal(view, "test") ? app_window_stage_viewport(window)
                                                  : app_canvas_viewport(window->canvas));
  gtk_widget_set_visible(window->edit_pane, !g_str_equal(view, "test"));
  gtk_widget_set_visible(window->stage, !g_str_equal(view, "edit"));
  if (!app_window_shows_replay(window))
    app_replay_play(window->replay, FALSE);
  app_window_refresh(window);
}

static void change_sidebar(GSimpleAction *action, GVariant *state, gpointer data) {
  AppWindow *window = data;
  GtkStack *pages = GTK_STACK(window->sidebar_pages);
  GtkWidget *page = gtk_stack_get_child_by_name(pages, g_variant_get_string(state, NULL));

  if (page == NULL || page == gtk_stack_get_visible_child(pages))
    return;
  app_editor_settle(window->editor);
  app_window_focus_work(window);
  g_simple_action_set_state(action, state);
  gtk_stack_set_visible_child(pages, page);
}

void app_window_add_choices(AppWindow *window) {
  static const GActionEntry choices[] = {{"tool", NULL, "s", "'select'", change_tool},
                                         {"scope", NULL, "s", "'frame'", change_scope},
                                         {"view", NULL, "s", "'both'", change_view},
                                         {"sidebar", NULL, "s", "'shapes'", change_sidebar}};
  GActionMap *map = G_ACTION_MAP(window);

  g_action_map_add_action_entries(map, choices, G_N_ELEMENTS(choices), window);
  for (guint i = 0; i < G_N_ELEMENTS(SWITCHES); i++)
    g_action_map_add_action_entries(
        map, &(GActionEntry){SWITCHES[i], NULL, NULL, "false", change_switch}, 1, window);
}

static GSimpleAction *find_action(AppWindow *window, const char *name) {
  return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(window), name));
}

void app_window_update_choices(AppWindow *window) {
  AppEditor *editor = window->editor;

  for (guint i = 0; i < G_N_ELEMENTS(SWITCHES); i++)
    g_simple_action_set_state(find_action(window, SWITCHES[i]),
                              g_variant_new_boolean(*switch_in(&editor->options, SWITCHES[i])));
  g_simple_action_set_state(find_action(window, "scope"),
                            g_variant_new_string(SCOPE_NAMES[editor->options.scope]));
  g_simple_action_set_state(find_action(window, "tool"),
                            g_variant_new_string(TOOL_NAMES[editor->options.tool]));
}
