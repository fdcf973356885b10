#include "app/window/app-window.h"

#include "app/canvas/app-canvas.h"
#include "app/canvas/app-toolbars.h"
#include "app/debugger/app-debugger.h"
#include "app/stage/app-stage.h"
#include "app/timeline/app-timeline.h"
#include "app/widgets/app-keys.h"
#include "app/widgets/app-widgets.h"
#include "app/window/app-context-menus.h"
#include "app/window/app-settings.h"
#include "app/window/app-sidebar.h"
#include "app/window/app-watcher.h"
#include "app/window/app-welcome.h"
#include "base/base-file.h"

enum {
  LEAST_PANE_WIDTH = 380,
  DEFAULT_WIDTH = 1280,
  DEFAULT_HEIGHT = 800,
  TOAST_SECONDS = 4
};

G_DEFINE_FINAL_TYPE(AppWindow, app_window, ADW_TYPE_APPLICATION_WINDOW)

/* ---- The header ---- */

static GtkWidget *new_main_menu(void) {
  static const char *const sections[][6] = {
      {"win.open-folder", "win.new", "win.new-scene", "win.save-as", "win.close-document"},
      {"win.export", "win.export-again"},
      {"win.snap", "win.snap-edges", "win.show-labels"},
      {"app.preferences", "win.keys", "win.about"},
  };
  GtkWidget *button = app_menu_button(_("Main Menu"), _("Main Menu (F10)"));
  g_autoptr(GMenu) menu = g_menu_new();

  for (guint i = 0; i < G_N_ELEMENTS(sections); i++)
    app_menu_add_section(menu, NULL, sections[i]);
  g_object_set(button, "icon-name", "open-menu-symbolic", "menu-model", menu, "primary", TRUE,
               NULL);
  return button;
}

static GtkWidget *new_header(AppWindow *self) {
  AdwHeaderBar *header = ADW_HEADER_BAR(adw_header_bar_new());

  self->title = adw_window_title_new("", "");
  self->undo = app_action_button(GTK_TYPE_BUTTON, "win.undo", "edit-undo-symbolic", NULL);
  self->redo = app_action_button(GTK_TYPE_BUTTON, "win.redo", "edit-redo-symbolic", NULL);
  self->save = app_action_button(GTK_TYPE_BUTTON, "win.save", NULL, _("Save"));
  self->export = app_action_button(GTK_TYPE_BUTTON, "win.export", NULL, _("Export"));
  self->last_notice = gtk_label_new("");
  self->document_tools = app_row(6, NULL, self->undo, self->redo, self->last_notice, NULL);
  self->view_switch =
      app_row(0, "linked view-switch",
              app_action_button(GTK_TYPE_TOGGLE_BUTTON, "win.view::edit", NULL, _("Edit")),
              app_action_button(GTK_TYPE_TOGGLE_BUTTON, "win.view::both", NULL, _("Both")),
              app_action_button(GTK_TYPE_TOGGLE_BUTTON, "win.view::test", NULL, _("Test")), NULL);
  adw_header_bar_set_title_widget(header, self->title);
  adw_header_bar_pack_start(header,
                            app_action_button(GTK_TYPE_BUTTON, "win.open", NULL, _("Open")));
  adw_header_bar_pack_start(header, self->document_tools);
  adw_header_bar_pack_end(header, new_main_menu());
  adw_header_bar_pack_end(header, self->export);
  adw_header_bar_pack_end(header, self->save);
  adw_header_bar_pack_end(header, self->view_switch);
  return GTK_WIDGET(header);
}

/* `format` takes the step's name: the scene's if there is one, or else the document's. */
static void name_history_button(GtkWidget *button, const char *action, const char *format,
                                const char *scene_step, const DocChange *step) {
  const char *label = scene_step != NULL ? scene_step : step != NULL ? step->label : NULL;
  g_autofree char *name = label != NULL ? g_strdup_printf(format, label) : NULL;
  g_autofree char *tooltip = app_key_tooltip(app_key_find(action), name);

  gtk_widget_set_tooltip_text(button, tooltip);
}

static char *describe_files(const AppWindow *self) {
  const AppEditor *editor = self->editor;
  const AppReel *reel = self->replay->reel;

  if (reel != NULL)
    return g_strdup_printf(reel->trace != NULL ? _("in the trace “%s”%s")
                                               : _("in the scene “%s”%s"),
                           reel->title, app_replay_is_modified(self->replay) ? " •" : "");
  if (editor->path != NULL)
    return g_filename_display_basename(editor->path);
  return g_strdup(editor->is_open ? _("Not saved yet") : "");
}

static void refresh_header(AppWindow *self) {
  const AppEditor *editor = self->editor;
  g_autofree char *name = g_strconcat(editor->is_open ? editor->title : "Hitloom",
                                      app_editor_is_modified(editor) ? " •" : "", NULL);
  g_autofree char *title = g_strconcat(name, editor->is_open ? " – Hitloom" : "", NULL);
  g_autofree char *files = describe_files(self);

  g_object_set(self->title, "title", name, "subtitle", files, NULL);
  gtk_window_set_title(GTK_WINDOW(self), title);
  name_history_button(self->undo, "win.undo", _("Undo “%s”"), app_replay_next_undo(self->replay),
                      doc_history_next_undo(editor->history));
  name_history_button(self->redo, "win.redo", _("Redo “%s”"), app_replay_next_redo(self->replay),
                      doc_history_next_redo(editor->history));
  gtk_widget_set_visible(self->document_tools, editor->is_open);
  gtk_widget_set_visible(self->view_switch, editor->is_open);
  gtk_widget_set_visible(self->save, editor->is_open);
  gtk_widget_set_visible(self->export, editor->is_open);
}

/* ---- The body ---- */

static GtkWidget *new_workspace(AppWindow *self) {
  self->canvas = app_canvas_new(self->editor);
  self->command_bar = app_command_bar_new(self->editor);
  self->edit_pane = app_column(0, NULL, self->command_bar,
                               app_row(0, NULL, app_tool_rail_new(), self->canvas, NULL), NULL);
  self->bout_view = app_stage_new(self->bout);
  self->scene_view = app_scene_view_new(self->replay);
  self->stage = app_column(0, NULL, self->bout_view, self->scene_view, NULL);
  self->transport = app_transport_new(self->editor);
  /* An unmoved divider shares the room by least widths, so these start it in the middle,
   * unless a language's longer words need more on one side. */
  gtk_widget_set_size_request(self->edit_pane, LEAST_PANE_WIDTH, -1);
  gtk_widget_set_size_request(self->stage, LEAST_PANE_WIDTH, -1);

  self->panes = g_object_new(GTK_TYPE_PANED, "start-child", self->edit_pane, "end-child",
                             self->stage, "shrink-start-child", FALSE, "shrink-end-child", FALSE,
                             "hexpand", TRUE, "vexpand", TRUE, NULL);

  self->frame_strip = app_row(0, "strip", self->transport, app_timeline_new(self->editor), NULL);
  self->run_strip = app_row(0, "strip", app_run_controls_new(self->replay),
                            app_run_lanes_new(self->replay), app_run_log_new(self->replay), NULL);
  return app_column(0, NULL, app_row(0, NULL, self->panes, app_sidebar_new(self), NULL),
                    self->frame_strip, self->run_strip, NULL);
}

static GtkWidget *new_loading_page(void) {
  GtkWidget *page = app_column(
      18, NULL, g_object_new(GTK_TYPE_SPINNER, "spinning", TRUE, "height-request", 32, NULL),
      g_object_new(GTK_TYPE_BUTTON, "label", _("Cancel"), "action-name", "win.stop-loading", NULL),
      NULL);

  g_object_set(page, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
  return page;
}

/* Over the canvas if that shows, where it hides neither the verdict nor the frames. A new toast
 * takes the place of the last, rather than wait behind it. */
void app_window_show_toast(AppWindow *self, const char *text, const char *button,
                           const char *action) {
  GtkWidget *under = gtk_widget_get_visible(self->edit_pane) ? app_canvas_viewport(self->canvas)
                                                             : app_window_stage_viewport(self);
  GtkWidget *label = app_wrapping_label(text, "heading");
  AdwToast *toast = adw_toast_new("");

  if (self->toast != NULL)
    adw_toast_dismiss(self->toast);
  g_set_weak_pointer(&self->toast, toast);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->last_notice), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 text, -1);
  g_object_set(label, "max-width-chars", 40, "lines", 3, "ellipsize", PANGO_ELLIPSIZE_END,
               "margin-top", 4, "margin-bottom", 4, NULL);
  g_object_set(toast, "custom-title", label, "timeout", TOAST_SECONDS, NULL);
  if (button != NULL)
    g_object_set(toast, "button-label", button, "action-name", action, NULL);
  adw_toast_overlay_add_toast(ADW_TOAST_OVERLAY(gtk_widget_get_parent(under)), toast);
}

static void show_notice(AppWindow *self, const char *text) {
  app_window_show_toast(self, text, NULL, NULL);
}

static void show_announcement(AppWindow *self, const char *text) {
  app_window_show_toast(self, text, _("Undo"), "win.undo");
}

void app_window_refresh(AppWindow *self) {
  gtk_stack_set_visible_child_name(GTK_STACK(self->pages), self->editor->is_open ? "workspace"
                                                           : self->loading > 0   ? "loading"
                                                                                 : "welcome");
  refresh_header(self);
  gtk_widget_set_visible(self->scene_view, self->replay->reel != NULL);
  gtk_widget_set_visible(self->bout_view, self->replay->reel == NULL);
  gtk_widget_set_visible(self->run_strip, app_window_shows_replay(self));
  gtk_widget_set_visible(self->frame_strip, !app_window_shows_replay(self));
}

GtkWidget *app_window_stage_viewport(AppWindow *self) {
  return self->replay->reel != NULL ? app_scene_view_viewport(self->scene_view)
                                    : app_stage_viewport(self->bout_view);
}

gboolean app_window_shows_replay(AppWindow *self) {
  return self->replay->reel != NULL && gtk_widget_get_visible(self->stage);
}

static void follow_replay(AppWindow *self, AppReplayChanges changes) {
  if (changes & APP_REPLAY_REEL) {
    self->scene_comments_accepted = FALSE;
    app_window_update_offers(self);
    app_window_focus_work(self);
  }
  if (changes & APP_REPLAY_SCENE) {
    app_window_refresh(self);
    app_window_update_actions(self);
  }
  app_window_update_replay_actions(self);
}

void app_window_focus_work(AppWindow *self) {
  if (!self->editor->is_open)
    gtk_window_set_focus(GTK_WINDOW(self), NULL); /* a hidden widget would swallow every key */
  else if (gtk_widget_get_visible(self->edit_pane))
    gtk_widget_grab_focus(app_canvas_viewport(self->canvas));
  else
    gtk_widget_grab_focus(app_window_stage_viewport(self));
}

static void follow_editor(AppWindow *self, AppChanges changes) {
  if (changes & APP_CHANGED_HISTORY)
    app_window_refresh(self);
  /* A toast's Undo must not outlive the step that it names. */
  if ((changes & APP_CHANGED_HISTORY) && self->toast != NULL) {
    adw_toast_dismiss(self->toast);
    g_clear_weak_pointer(&self->toast);
  }
  app_window_update_actions(self);
  app_window_update_choices(self);
  app_window_update_replay_actions(self);
  if ((changes & APP_CHANGED_DOCUMENT) && self->editor->path != NULL)
    app_settings_add_recent_file(self->editor->path);
  if (!(changes & APP_CHANGED_DOCUMENT))
    return;
  self->comments_accepted = FALSE;
  g_clear_pointer(&self->layered, app_loading_free);
  app_window_show_warnings(self, NULL);
  app_window_update_offers(self);
  app_window_show_both(self);
  app_window_focus_work(self);
}

/* ---- Held keys: a key that repeats makes one undo step ---- */

static gboolean note_key_press(AppWindow *self, guint keyval, guint keycode) {
  self->editor->extend_next = keycode == self->held_key;
  self->held_key = keycode;
  return FALSE;
}

static void note_key_release(AppWindow *self) {
  self->editor->extend_next = FALSE;
  self->held_key = 0;
}

static void watch_held_keys(AppWindow *self) {
  GtkEventController *keys = gtk_event_controller_key_new();

  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(note_key_press), self);
  g_signal_connect_swapped(keys, "key-released", G_CALLBACK(note_key_release), self);
  g_signal_connect(self, "notify::is-active", G_CALLBACK(note_key_release), NULL);
  gtk_widget_add_controller(GTK_WIDGET(self), keys);
}

/* ---- Life ---- */

static void warn_of_autosave(gpointer self, const char *cause) {
  g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);

  base_warn(warnings, _("Autosave failed, so a crash would lose your unsaved changes. %s"), cause);
  app_window_show_warnings(self, warnings);
}

static gboolean app_window_close_request(GtkWindow *window) {
  app_window_close(APP_WINDOW(window), APP_AFTER_SAVE_CLOSE_WINDOW);
  return TRUE;
}

static void app_window_dispose(GObject *object) {
  AppWindow *self = APP_WINDOW(object);

  g_cancellable_cancel(self->alive);
  g_cancellable_cancel(self->wanted);
  g_clear_weak_pointer(&self->toast);
  g_clear_pointer(&self->autosave, app_autosave_free);
  G_OBJECT_CLASS(app_window_parent_class)->dispose(object);
}

/* The panels borrow the editor and the bout, so these go last. */
static void app_window_finalize(GObject *object) {
  AppWindow *self = APP_WINDOW(object);

  g_clear_pointer(&self->waiting, app_loading_free);
  g_clear_pointer(&self->layered, app_loading_free);
  g_free(self->refused_stamp);
  app_exports_free(self->exports);
  g_object_unref(self->replay);
  g_object_unref(self->bout);
  g_object_unref(self->editor);
  g_object_unref(self->alive);
  g_object_unref(self->wanted);
  G_OBJECT_CLASS(app_window_parent_class)->finalize(object);
}

static void app_window_class_init(AppWindowClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = app_window_dispose;
  G_OBJECT_CLASS(klass)->finalize = app_window_finalize;
  GTK_WINDOW_CLASS(klass)->close_request = app_window_close_request;
}

static void app_window_init(AppWindow *self) {
  GtkStack *pages = GTK_STACK(gtk_stack_new());

  self->alive = g_cancellable_new();
  self->wanted = g_cancellable_new();
  self->editor = app_editor_new();
  self->bout = app_bout_new(self->editor);
  self->replay = app_replay_new(self->bout);
  self->exports = app_exports_new(self->editor);
  self->autosave = app_autosave_new(self->replay, warn_of_autosave, self);
  self->pages = GTK_WIDGET(pages);
  gtk_widget_set_vexpand(self->pages, TRUE);
  gtk_stack_add_named(pages, app_welcome_new(), "welcome");
  gtk_stack_add_named(pages, new_loading_page(), "loading");
  gtk_stack_add_named(pages, new_workspace(self), "workspace");
  adw_application_window_set_content(ADW_APPLICATION_WINDOW(self),
                                     app_column(0, NULL, new_header(self),
                                                app_window_new_offers(self),
                                                app_window_new_banner(self), self->pages, NULL));
  gtk_window_set_default_size(GTK_WINDOW(self), DEFAULT_WIDTH, DEFAULT_HEIGHT);
  app_window_add_actions(self);
  app_window_add_choices(self);
  app_window_add_replay_actions(self);
  app_watcher_start(self);
  app_window_accept_drops(self);
  app_keys_install(GTK_WIDGET(self));
  watch_held_keys(self);
  app_watch(GTK_WIDGET(self), self->editor, "changed", G_CALLBACK(follow_editor), self);
  app_watch(GTK_WIDGET(self), self->editor, "notice", G_CALLBACK(show_notice), self);
  app_watch(GTK_WIDGET(self), self->editor, "announce", G_CALLBACK(show_announcement), self);
  app_watch(GTK_WIDGET(self), self->replay, "changed", G_CALLBACK(follow_replay), self);
  app_context_menus_attach(self);
  app_editor_close(self->editor);
  app_settings_bind_window(self);
}

AppWindow *app_window_new(GtkApplication *application) {
  return g_object_new(APP_TYPE_WINDOW, "application", application, NULL);
}

AppWindow *app_window_editing(AppWindow *self, const char *path) {
  GList *windows = gtk_application_get_windows(gtk_window_get_application(GTK_WINDOW(self)));

  for (GList *link = windows; link != NULL; link = link->next) {
    const char *open = APP_IS_WINDOW(link->data) ? APP_WINDOW(link->data)->editor->path : NULL;

    if (open != NULL && base_path_same_file(open, path))
      return link->data;
  }
  return NULL;
}

AppWindow *app_window_vacant(AppWindow *self) {
  if (!self->editor->is_open && self->loading == 0)
    return self;

  AppWindow *another = app_window_new(gtk_window_get_application(GTK_WINDOW(self)));

  gtk_window_present(GTK_WINDOW(another));
  return another;
}
