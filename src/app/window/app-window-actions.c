/* app-window-actions.c: what each action does, and when it is offered. Their names and keys are
 * in app-keys.c. */
#include "app/window/app-window.h"

#include "app/canvas/app-canvas.h"
#include "app/canvas/app-toolbars.h"
#include "app/fit/app-fit-panel.h"
#include "app/inspector/app-inspector.h"
#include "app/model/app-animations.h"
#include "app/model/app-commands-across.h"
#include "app/model/app-commands-track.h"
#include "app/model/app-commands.h"
#include "app/model/app-part-states.h"
#include "app/replay/app-scene-commands.h"
#include "app/timeline/app-timeline.h"
#include "app/widgets/app-dialogs.h"
#include "app/widgets/app-palette.h"
#include "app/widgets/app-viewport.h"
#include "formats/makecode/import-makecode.h"

typedef enum {
  ALWAYS,
  WITH_DOCUMENT,
  WITH_SHAPES,
  WITH_SEVERAL_SHAPES,
  WITH_SELECTION,
  WITH_SELECTION_OR_SOLO,
  WITH_PART_STATES,
  WITH_UNDO,
  WITH_REDO
} Availability;

typedef struct {
  const char *name;
  Availability when;
  int number;
  /* `number` is the field above, or an integer parameter; `text` is a string parameter. */
  void (*run)(AppWindow *window, int number, const char *text);
  const char *parameter;              /* its GVariant type, or NULL */
  void (*command)(AppEditor *editor); /* in place of `run` */
} Action;

static void open_file(AppWindow *window, int folder, const char *text) {
  app_window_choose_file(window, folder);
}

static void use_layer(AppWindow *window, int number, const char *layer) {
  app_window_use_layer(window, layer);
}

static void open_recent(AppWindow *window, int number, const char *uri) {
  g_autofree char *path = g_filename_from_uri(uri, NULL, NULL);

  if (path != NULL)
    app_window_open(window, path);
}

static void stop_loading(AppWindow *window, int number, const char *text) {
  app_window_stop_loading(window);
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

static void export(AppWindow *window, int again, const char *text) {
  (again ? app_window_export_again : app_window_export)(window);
}

static void close_document(AppWindow *window, int number, const char *text) {
  app_window_close(window, window->editor->is_open ? APP_AFTER_SAVE_CLOSE_DOCUMENT
                                                   : APP_AFTER_SAVE_CLOSE_WINDOW);
}

static void show_keys(AppWindow *window, int number, const char *text) {
  app_palette_show(GTK_WINDOW(window));
}

static void show_about(AppWindow *window, int number, const char *text) {
  app_show_about(GTK_WINDOW(window));
}

static void focus_work(AppWindow *window, int number, const char *text) {
  app_window_focus_work(window);
}

static gboolean stage_has_focus(AppWindow *window) {
  return gtk_widget_is_focus(app_window_stage_viewport(window));
}

/* Leaving a field applies what was typed there. The stage keeps the keys if it has them. */
static AppEditor *leave_fields(AppWindow *window) {
  if (!stage_has_focus(window))
    app_window_focus_work(window);
  return window->editor;
}

/* Backwards or forwards, in the history of the boxes or of the scene. */
static void travel(AppWindow *window, int direction, const char *text) {
  leave_fields(window);
  (direction < 0 ? app_replay_undo : app_replay_redo)(window->replay);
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

static void split(AppWindow *window, int number, const char *text) {
  app_editor_settle(window->editor);
  app_command_bar_split(window->command_bar);
  leave_fields(window);
}

static void open_fit_panel(AppWindow *window, int number, const char *text) {
  app_fit_panel_open(window->fit_panel);
}

static void open_shrink_panel(AppWindow *window, int number, const char *text) {
  app_shrink_panel_open(window->shrink_panel);
}

static void shrink(AppWindow *window, int pixels, const char *text) {
  app_shrink_panel_step(window->shrink_panel, pixels);
}

static void rename_part(AppWindow *window, int number, const char *text) {
  app_editor_settle(window->editor);
  g_action_group_change_action_state(G_ACTION_GROUP(window), "sidebar",
                                     g_variant_new_string("shapes"));
  app_part_fields_focus(window->part_fields);
}

static void set_part(AppWindow *window, int number, const char *name) {
  app_command_set_part(leave_fields(window), name);
}

static void set_kind(AppWindow *window, int number, const char *kind) {
  app_command_set_kind(leave_fields(window), kind);
}

static void restrict_parts(AppWindow *window, int state, const char *text) {
  app_command_restrict_parts(leave_fields(window), state);
}

static void select_next(AppWindow *window, int direction, const char *text) {
  app_command_select_next(leave_fields(window), direction);
}

static void step_frame(AppWindow *window, int steps, const char *text) {
  AppEditor *editor = leave_fields(window);

  if (!app_window_shows_replay(window)) {
    app_editor_step_frame(editor, steps);
    return;
  }
  app_editor_interrupt(editor);
  app_replay_seek(window->replay, window->replay->tick + steps);
}

static void mark_further(AppWindow *window, int step, const char *text) {
  AppEditor *editor = leave_fields(window);

  app_editor_mark_range(editor, app_editor_mark_anchor(editor),
                        MAX(app_editor_listed_position(editor) + step, 0));
}

static void play(AppWindow *window, int number, const char *text) {
  if (app_window_shows_replay(window))
    app_replay_play(window->replay, !window->replay->playing);
  else
    app_transport_toggle_play(window->transport);
}

static void convert(AppWindow *window, int type, const char *text) {
  if (hitloom_shape_type_name(type) != NULL)
    app_command_convert(leave_fields(window), type);
}

static void copy(AppWindow *window, int number, const char *text) {
  g_autoptr(GBytes) bytes = app_command_copy(window->editor);
  g_autofree char *copied =
      bytes != NULL ? g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)) : NULL;

  if (copied != NULL)
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(window)), copied);
}

static void finish_pasting(GObject *clipboard, GAsyncResult *result, gpointer data) {
  g_autoptr(AppWindow) window = data;
  g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);

  if (g_cancellable_is_cancelled(window->alive))
    return;
  if (text != NULL && import_makecode_has_literal(text))
    app_window_open_pasted(window, text);
  else if (window->editor->is_open)
    app_command_paste(leave_fields(window), text != NULL ? text : "");
}

static void paste(AppWindow *window, int number, const char *text) {
  gdk_clipboard_read_text_async(gtk_widget_get_clipboard(GTK_WIDGET(window)), window->alive,
                                finish_pasting, g_object_ref(window));
}

static void focus_stage(AppWindow *window, int number, const char *text) {
  gtk_widget_grab_focus(app_window_stage_viewport(window));
}

/* Zero steps fits. The keys act on the stage while that has them. */
static void zoom(AppWindow *window, int steps, const char *text) {
  gboolean on_stage = !gtk_widget_get_visible(window->edit_pane) ||
                      (stage_has_focus(window) && window->held_key != 0);
  GtkWidget *viewport =
      on_stage ? app_window_stage_viewport(window) : app_canvas_viewport(window->canvas);

  if (steps == 0)
    app_viewport_fit(viewport);
  else
    app_viewport_zoom(viewport, steps);
}

static void flip(AppWindow *window, int axis, const char *text) {
  AppBout *bout = window->bout;
  HitloomPose pose = bout->sides[bout->driven].actor.sprite.pose;

  pose.flip ^= axis;
  if (window->replay->reel != NULL)
    app_scene_flip_actor(window->replay, axis);
  else
    app_bout_set_pose(bout, bout->driven, &pose);
}

static void visit_stage(AppWindow *window, int number, const char *text) {
  gboolean going_back = stage_has_focus(window);

  if (!gtk_widget_get_visible(going_back ? window->edit_pane : window->stage))
    app_window_show_both(window);
  gtk_widget_grab_focus(going_back ? app_canvas_viewport(window->canvas)
                                   : app_window_stage_viewport(window));
}

static const Action ACTIONS[] = {
    {"open", ALWAYS, FALSE, open_file},
    {"open-folder", ALWAYS, TRUE, open_file},
    {"use-layer", WITH_DOCUMENT, 0, use_layer, "s"},
    {"open-recent", ALWAYS, 0, open_recent, "s"},
    {"stop-loading", ALWAYS, 0, stop_loading},
    {"sample", ALWAYS, 0, open_sample, "s"},
    {"new", ALWAYS, 0, start_blank},
    {"close-document", ALWAYS, 0, close_document},
    {"keys", ALWAYS, 0, show_keys},
    {"about", ALWAYS, 0, show_about},
    {"save", WITH_DOCUMENT, FALSE, save},
    {"save-as", WITH_DOCUMENT, TRUE, save},
    {"export", WITH_DOCUMENT, FALSE, export},
    {"export-again", WITH_DOCUMENT, TRUE, export},
    {"cast", WITH_DOCUMENT, 0, cast, "i"},
    {"focus-work", WITH_DOCUMENT, 0, focus_work},
    {"cancel", WITH_DOCUMENT, 0, cancel},
    {"undo", WITH_UNDO, -1, travel},
    {"redo", WITH_REDO, 1, travel},
    {"fit", WITH_DOCUMENT, .command = app_command_fit},
    {"fit-panel", WITH_DOCUMENT, 0, open_fit_panel},
    {"track", WITH_SELECTION, .command = app_command_track},
    {"split", WITH_DOCUMENT, 0, split},
    {"merge", WITH_SEVERAL_SHAPES, .command = app_command_merge},
    {"shrink-panel", WITH_SHAPES, 0, open_shrink_panel},
    {"shrink", WITH_SHAPES, 1, shrink},
    {"grow", WITH_SHAPES, -1, shrink},
    {"rename", WITH_SELECTION, 0, rename_part},
    {"set-part", WITH_SELECTION, 0, set_part, "s"},
    {"set-kind", WITH_SELECTION, 0, set_kind, "s"},
    {"hide-part", WITH_SELECTION, APP_PART_HIDDEN, restrict_parts},
    {"lock-part", WITH_SELECTION, APP_PART_LOCKED, restrict_parts},
    {"solo-part", WITH_SELECTION_OR_SOLO, .command = app_command_toggle_solo},
    {"release-parts", WITH_PART_STATES, .command = app_command_release_parts},
    {"duplicate", WITH_SELECTION, .command = app_command_duplicate},
    {"delete", WITH_SELECTION, .command = app_command_delete},
    {"select-all", WITH_SHAPES, .command = app_command_select_all},
    {"select-next", WITH_SHAPES, 1, select_next},
    {"select-previous", WITH_SHAPES, -1, select_next},
    {"next-frame", WITH_DOCUMENT, 1, step_frame},
    {"previous-frame", WITH_DOCUMENT, -1, step_frame},
    {"next-tick", WITH_DOCUMENT, 1, step_frame},
    {"previous-tick", WITH_DOCUMENT, -1, step_frame},
    {"mark-next", WITH_DOCUMENT, 1, mark_further},
    {"mark-previous", WITH_DOCUMENT, -1, mark_further},
    {"play", WITH_DOCUMENT, 0, play},
    {"new-animation", WITH_DOCUMENT, .command = app_animation_add},
    {"copy", WITH_SHAPES, 0, copy},
    {"paste", ALWAYS, 0, paste},
    {"convert", WITH_SELECTION, 0, convert, "i"},
    {"hold", WITH_SHAPES, .command = app_command_hold},
    {"tween", WITH_DOCUMENT, .command = app_command_tween},
    {"steady", WITH_SELECTION, .command = app_command_steady},
    {"mirror", WITH_SHAPES, .command = app_command_mirror},
    {"focus-stage", WITH_DOCUMENT, 0, focus_stage},
    {"zoom-in", WITH_DOCUMENT, 1, zoom},
    {"zoom-out", WITH_DOCUMENT, -1, zoom},
    {"zoom-fit", WITH_DOCUMENT, 0, zoom},
    {"flip-x", WITH_DOCUMENT, HITLOOM_FLIP_X, flip},
    {"flip-y", WITH_DOCUMENT, HITLOOM_FLIP_Y, flip},
    {"test", WITH_DOCUMENT, 0, visit_stage},
};

static void activate(GAction *action, GVariant *parameter, AppWindow *window) {
  const Action *entry = ACTIONS;

  while (!g_str_equal(entry->name, g_action_get_name(action)))
    entry++;
  if (entry->command != NULL) {
    entry->command(leave_fields(window));
    return;
  }
  entry->run(window,
             g_strcmp0(entry->parameter, "i") == 0 ? g_variant_get_int32(parameter) : entry->number,
             g_strcmp0(entry->parameter, "s") == 0 ? g_variant_get_string(parameter, NULL) : NULL);
}

void app_window_add_actions(AppWindow *window) {
  for (guint i = 0; i < G_N_ELEMENTS(ACTIONS); i++) {
    g_autoptr(GSimpleAction) action =
        g_simple_action_new(ACTIONS[i].name, (const GVariantType *)ACTIONS[i].parameter);

    g_signal_connect(action, "activate", G_CALLBACK(activate), window);
    g_action_map_add_action(G_ACTION_MAP(window), G_ACTION(action));
  }
}

static gboolean is_available(const AppWindow *window, Availability when) {
  const AppEditor *editor = window->editor;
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
  case WITH_SELECTION_OR_SOLO:
    return editor->selection->len > 0 || app_part_in_state(editor, APP_PART_SOLO) != NULL;
  case WITH_PART_STATES:
    return app_part_in_state(editor, APP_PART_OUT_OF_REACH | APP_PART_SOLO) != NULL;
  case WITH_UNDO:
    return editor->busy || doc_history_next_undo(editor->history) != NULL ||
           app_replay_next_undo(window->replay) != NULL;
  case WITH_REDO:
    return doc_history_next_redo(editor->history) != NULL ||
           app_replay_next_redo(window->replay) != NULL;
  default:
    return editor->is_open;
  }
}

void app_window_update_actions(AppWindow *window) {
  for (guint i = 0; i < G_N_ELEMENTS(ACTIONS); i++)
    g_simple_action_set_enabled(
        G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(window), ACTIONS[i].name)),
        is_available(window, ACTIONS[i].when));
}
