/* app-transport.c: choosing, timing and playing an animation. */
#include "app/timeline/app-timeline.h"

#include "app/model/app-animations.h"
#include "app/model/app-chart.h"
#include "app/timeline/app-animation-settings.h"
#include "app/timeline/app-step-actions.h"
#include "app/widgets/app-field.h"
#include "app/widgets/app-widgets.h"

typedef struct {
  AppEditor *editor;
  GtkWidget *root, *animations, *play, *count, *duration, *phases, *sharing, *sharers;
  AppChart *chart;
  gboolean updating;
  AppPlayback *playback; /* while playing */
  gint64 started;        /* microseconds */
  guint shown;           /* the frame that playing last chose */
  guint tick;
} Transport;

static void transport_free(gpointer data) {
  g_clear_pointer(&((Transport *)data)->playback, app_playback_free);
  app_chart_free(((Transport *)data)->chart);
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

static void show_captions(Transport *self) {
  g_autofree char *phases = app_chart_describe_phases(self->chart);
  g_autofree char *sharers = app_chart_describe_sharing(self->chart, self->editor->frame);

  g_object_set(self->phases, "label", phases, "tooltip-text", phases, "visible", *phases != '\0',
               NULL);
  g_object_set(self->sharers, "label", sharers, "tooltip-text", sharers, NULL);
  gtk_widget_set_visible(self->sharing, *sharers != '\0');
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

  app_chart_follow(self->chart, changes);
  self->updating = TRUE;
  if (changes & APP_CHANGED_LIST)
    list_animations(self);
  gtk_label_set_text(GTK_LABEL(self->count), count);
  show_captions(self);
  app_field_show_text(self->duration, duration);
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

static void type_duration(gpointer editor, const char *text) {
  app_animation_set_duration(editor, text);
}

/* They take the room that the timeline's height leaves, so the strip never jumps. */
static GtkWidget *new_captions(Transport *self) {
  self->phases = app_wrapping_label("", "dim-label");
  self->sharers = app_wide(app_ellipsized_label("", NULL));
  g_object_set(self->phases, "max-width-chars", 1, "lines", 2, "ellipsize", PANGO_ELLIPSIZE_END,
               NULL);
  g_object_set(self->sharers, "max-width-chars", 1, NULL);
  self->sharing = app_row(4, NULL, self->sharers, app_step_link(APP_STEP_UNIQUE), NULL);
  return app_styled(g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                 "vscrollbar-policy", GTK_POLICY_EXTERNAL, "vexpand", TRUE,
                                 "focusable", FALSE, "child",
                                 app_column(2, NULL, self->phases, self->sharing, NULL), NULL),
                    "caption");
}

static GtkWidget *button_for(const char *action, const char *icon) {
  return app_action_button(GTK_TYPE_BUTTON, action, icon, NULL);
}

GtkWidget *app_transport_new(AppEditor *editor) {
  Transport *self = g_new0(Transport, 1);
  g_autoptr(GtkStringList) names = gtk_string_list_new((const char *[]){_("All Frames"), NULL});

  self->editor = editor;
  self->chart = app_chart_new(editor);
  self->animations = app_wide(app_drop_down_new(_("Animation")));
  self->play = button_for("win.play", "media-playback-start-symbolic");
  self->count = app_wide(app_label("", "numeric"));
  self->duration = app_text_field_new(editor, _("Duration"), type_duration, editor);
  gtk_drop_down_set_model(GTK_DROP_DOWN(self->animations), G_LIST_MODEL(names));
  g_object_set(self->duration, "hexpand", FALSE, "width-chars", 8, "max-width-chars", 8,
               "tooltip-text", _("How long the frames in scope show: 100 ms, or 6 ticks"), NULL);
  self->root = app_column(
      2, "transport",
      app_row(2, "flat-buttons", self->animations,
              button_for("win.new-animation", "list-add-symbolic"),
              app_animation_settings_new(editor, G_LIST_MODEL(names)), NULL),
      app_row(0, "flat-buttons", button_for("win.previous-frame", "go-previous-symbolic"),
              self->play, button_for("win.next-frame", "go-next-symbolic"),
              app_wide(app_label("", NULL)),
              app_action_button(GTK_TYPE_TOGGLE_BUTTON, "win.onion-skin", "hitloom-onion-symbolic",
                                NULL),
              NULL),
      app_row(6, "transport-frame", self->count, self->duration, NULL), new_captions(self), NULL);
  app_step_actions_install(self->root, editor);
  g_object_set(self->root, "hexpand", FALSE, "vexpand", FALSE, NULL);
  app_own(self->root, self, transport_free);
  app_watch(self->root, self->animations, "notify::selected", G_CALLBACK(choose_animation), self);
  app_watch(self->root, editor, "changed", G_CALLBACK(follow_editor), self);
  return self->root;
}
