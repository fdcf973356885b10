/* app-transport.c: choosing, timing and playing an animation. */
#include "app/timeline/app-timeline.h"

#include "app/model/app-animations.h"
#include "app/widgets/app-field.h"
#include "app/widgets/app-widgets.h"

typedef struct {
  AppEditor *editor;
  GtkWidget *root, *animations, *settings, *name, *loop, *play, *count, *duration, *caption;
  gboolean updating;
  AppPlayback *playback; /* while playing */
  gint64 started;        /* microseconds */
  guint shown;           /* the frame that playing last chose */
  guint tick;
} Transport;

static void transport_free(gpointer data) {
  g_clear_pointer(&((Transport *)data)->playback, app_playback_free);
  g_free(data);
}

static void stop(Transport *self) {
  if (self->playback == NULL)
    return;
  g_clear_pointer(&self->playback, app_playback_free);
  gtk_widget_remove_tick_callback(self->root, self->tick);
  gtk_button_set_icon_name(GTK_BUTTON(self->play), "media-playback-start-symbolic");
}

static gboolean advance(GtkWidget *root, GdkFrameClock *clock, gpointer data) {
  Transport *self = data;
  gboolean ended = self->editor->busy; /* a drag needs its frame to stay */

  if (!ended) {
    self->shown = app_playback_frame(
        self->playback, (double)(g_get_monotonic_time() - self->started) / 1000, &ended);
    app_editor_show_frame(self->editor, self->shown);
  }
  if (ended)
    stop(self);
  return G_SOURCE_CONTINUE;
}

void app_transport_toggle_play(GtkWidget *transport) {
  Transport *self = app_state(transport);

  if (self->playback != NULL) {
    stop(self);
    return;
  }
  app_editor_interrupt(self->editor);
  self->playback = app_playback_new(self->editor);
  self->started = g_get_monotonic_time();
  self->shown = self->editor->frame;
  self->tick = gtk_widget_add_tick_callback(transport, advance, self, NULL);
  gtk_button_set_icon_name(GTK_BUTTON(self->play), "media-playback-pause-symbolic");
}

/* In place, since the list can change in answer to the drop-down's own signal. */
static void list_animations(Transport *self) {
  const Doc *doc = app_editor_doc(self->editor);
  GListModel *model = gtk_drop_down_get_model(GTK_DROP_DOWN(self->animations));
  g_autofree const char **names = g_new0(const char *, doc->animations->len + 1);
  gboolean same = g_list_model_get_n_items(model) == doc->animations->len + 1;

  for (guint i = 0; i < doc->animations->len; i++) {
    names[i] = doc_animation(doc, i)->desc.name;
    same = same && g_str_equal(names[i], gtk_string_list_get_string(GTK_STRING_LIST(model), i + 1));
  }
  if (!same)
    gtk_string_list_splice(GTK_STRING_LIST(model), 1, g_list_model_get_n_items(model) - 1, names);
  gtk_drop_down_set_selected(GTK_DROP_DOWN(self->animations), self->editor->animation + 1);
}

static void follow_editor(Transport *self, AppChanges changes) {
  const AppEditor *editor = self->editor;
  const DocAnimation *animation = app_animation(editor);

  if ((changes & (APP_CHANGED_HISTORY | APP_CHANGED_LIST)) || editor->frame != self->shown)
    stop(self);
  if (!(changes & (APP_CHANGED_HISTORY | APP_CHANGED_LIST | APP_CHANGED_FRAME)))
    return;

  g_autofree char *count =
      g_strdup_printf(_("%d of %u"), app_editor_listed_position(editor) + 1, editor->listed->len);
  g_autofree char *duration = app_animation_duration(editor);
  g_autofree char *caption = app_animation_caption(editor);

  self->updating = TRUE;
  if (changes & APP_CHANGED_LIST)
    list_animations(self);
  gtk_label_set_text(GTK_LABEL(self->count), count);
  g_object_set(self->caption, "label", caption, "tooltip-text", caption, NULL);
  app_field_show_text(self->duration, duration);
  app_field_show_text(self->name, animation != NULL ? animation->desc.name : "");
  gtk_check_button_set_active(GTK_CHECK_BUTTON(self->loop),
                              animation != NULL && animation->desc.loop);
  gtk_widget_set_sensitive(self->settings, animation != NULL);
  gtk_widget_set_visible(self->duration, animation != NULL);
  self->updating = FALSE;
}

static void choose_animation(Transport *self) {
  if (self->updating)
    return;
  app_editor_list_animation(self->editor,
                            (int)gtk_drop_down_get_selected(GTK_DROP_DOWN(self->animations)) - 1);
  gtk_widget_activate_action(self->root, "win.focus-work", NULL);
}

static void choose_loop(Transport *self) {
  if (!self->updating)
    app_animation_set_loop(self->editor, gtk_check_button_get_active(GTK_CHECK_BUTTON(self->loop)));
}

static void type_name(gpointer editor, const char *text) {
  app_animation_rename(editor, text);
}

static void type_duration(gpointer editor, const char *text) {
  app_animation_set_duration(editor, text);
}

static void move_earlier(Transport *self) {
  app_animation_move(self->editor, -1);
}

static void move_later(Transport *self) {
  app_animation_move(self->editor, 1);
}

static void delete_animation(Transport *self) {
  gtk_menu_button_popdown(GTK_MENU_BUTTON(self->settings));
  app_animation_delete(self->editor);
}

static GtkWidget *new_button(Transport *self, const char *icon, const char *name,
                             void (*clicked)(Transport *self)) {
  GtkWidget *button = gtk_button_new_from_icon_name(icon);

  g_signal_connect_swapped(button, "clicked", G_CALLBACK(clicked), self);
  return app_named(button, name, NULL);
}

static GtkWidget *new_settings(Transport *self) {
  GtkWidget *button = app_menu_button(_("Animation Settings"), NULL);

  self->name = app_text_field_new(self->editor, _("Animation Name"), type_name, self->editor);
  self->loop = app_wide(gtk_check_button_new_with_label(_("Loop")));
  g_signal_connect_swapped(self->loop, "toggled", G_CALLBACK(choose_loop), self);

  GtkWidget *form = app_column(
      8, "popover-form", self->name,
      app_row(6, NULL, self->loop, new_button(self, "go-up-symbolic", _("Move Up"), move_earlier),
              new_button(self, "go-down-symbolic", _("Move Down"), move_later),
              new_button(self, "user-trash-symbolic", _("Delete Animation"), delete_animation),
              NULL),
      NULL);

  g_object_set(button, "icon-name", "view-more-symbolic", "direction", GTK_ARROW_UP, "popover",
               g_object_new(GTK_TYPE_POPOVER, "child", form, NULL), NULL);
  return button;
}

static GtkWidget *button_for(const char *action, const char *icon) {
  return app_action_button(GTK_TYPE_BUTTON, action, icon, NULL);
}

GtkWidget *app_transport_new(AppEditor *editor) {
  Transport *self = g_new0(Transport, 1);
  g_autoptr(GtkStringList) names = gtk_string_list_new((const char *[]){_("All Frames"), NULL});

  self->editor = editor;
  self->animations = app_wide(app_drop_down_new(_("Animation")));
  self->settings = new_settings(self);
  self->play = button_for("win.play", "media-playback-start-symbolic");
  self->count = app_wide(app_label("", "numeric"));
  self->duration = app_text_field_new(editor, _("Duration"), type_duration, editor);
  self->caption = app_ellipsized_label("", "caption dim-label");
  gtk_drop_down_set_model(GTK_DROP_DOWN(self->animations), G_LIST_MODEL(names));
  g_object_set(self->duration, "hexpand", FALSE, "width-chars", 8, "max-width-chars", 8,
               "tooltip-text", _("How long the frames in scope show: 100 ms, or 6 ticks"), NULL);
  g_object_set(self->caption, "max-width-chars", 1, NULL);
  self->root = app_column(
      2, "transport",
      app_row(2, "flat-buttons", self->animations,
              button_for("win.new-animation", "list-add-symbolic"), self->settings, NULL),
      app_row(0, "flat-buttons", button_for("win.previous-frame", "go-previous-symbolic"),
              self->play, button_for("win.next-frame", "go-next-symbolic"),
              app_wide(app_label("", NULL)),
              app_action_button(GTK_TYPE_TOGGLE_BUTTON, "win.onion-skin", "hitloom-onion-symbolic",
                                NULL),
              NULL),
      app_row(6, "transport-frame", self->count, self->duration, NULL), self->caption, NULL);
  gtk_widget_set_hexpand(self->root, FALSE);
  app_own(self->root, self, transport_free);
  app_watch(self->root, self->animations, "notify::selected", G_CALLBACK(choose_animation), self);
  app_watch(self->root, editor, "changed", G_CALLBACK(follow_editor), self);
  return self->root;
}
