#include "app/timeline/app-animation-settings.h"

#include "app/model/app-animations.h"
#include "app/timeline/app-step-actions.h"
#include "app/widgets/app-field.h"
#include "app/widgets/app-widgets.h"

typedef struct {
  AppEditor *editor;
  GtkWidget *button, *own, *name, *loop, *target;
  gboolean updating;
} Settings;

static void follow_editor(Settings *self, AppChanges changes) {
  const DocAnimation *animation = app_animation(self->editor);

  if (!(changes & (APP_CHANGED_HISTORY | APP_CHANGED_LIST)))
    return;
  self->updating = TRUE;
  app_field_show_text(self->name, animation != NULL ? animation->desc.name : "");
  gtk_check_button_set_active(GTK_CHECK_BUTTON(self->loop),
                              animation != NULL && animation->desc.loop);
  gtk_widget_set_sensitive(self->own, animation != NULL);
  gtk_widget_set_sensitive(self->button, app_editor_doc(self->editor)->animations->len > 0);
  self->updating = FALSE;
}

static void choose_loop(Settings *self) {
  if (!self->updating)
    app_animation_set_loop(self->editor, gtk_check_button_get_active(GTK_CHECK_BUTTON(self->loop)));
}

static void type_name(gpointer editor, const char *text) {
  app_animation_rename(editor, text);
}

static void move_up(Settings *self) {
  app_animation_move(self->editor, -1);
}

static void move_down(Settings *self) {
  app_animation_move(self->editor, 1);
}

static void delete_animation(Settings *self) {
  gtk_menu_button_popdown(GTK_MENU_BUTTON(self->button));
  app_animation_delete(self->editor);
}

static void add_frames(Settings *self) {
  app_animation_add_frames(self->editor, gtk_drop_down_get_selected(GTK_DROP_DOWN(self->target)));
}

static GtkWidget *new_button(Settings *self, const char *icon, const char *name,
                             void (*clicked)(Settings *self)) {
  GtkWidget *button = gtk_button_new_from_icon_name(icon);

  g_signal_connect_swapped(button, "clicked", G_CALLBACK(clicked), self);
  return app_named(button, name, NULL);
}

static GtkWidget *new_own_settings(Settings *self) {
  self->name = app_text_field_new(self->editor, _("Animation Name"), type_name, self->editor);
  self->loop = app_wide(gtk_check_button_new_with_label(_("Loop")));
  g_signal_connect_swapped(self->loop, "toggled", G_CALLBACK(choose_loop), self);
  return app_column(
      8, NULL, self->name,
      app_row(6, NULL, self->loop, new_button(self, "go-up-symbolic", _("Move Up"), move_up),
              new_button(self, "go-down-symbolic", _("Move Down"), move_down),
              new_button(self, "user-trash-symbolic", _("Delete Animation"), delete_animation),
              NULL),
      NULL);
}

static GtkWidget *new_step_commands(Settings *self, GListModel *choices) {
  g_autoptr(GtkSliceListModel) names = gtk_slice_list_model_new(g_object_ref(choices), 1, G_MAXINT);

  self->target = app_wide(app_drop_down_new(_("Animation to Add To")));
  gtk_drop_down_set_model(GTK_DROP_DOWN(self->target), G_LIST_MODEL(names));
  return app_column(
      6, NULL, app_label(_("Selected Frames"), "heading"),
      app_row(6, NULL, app_wide(app_step_button(APP_STEP_EARLIER)),
              app_wide(app_step_button(APP_STEP_LATER)), NULL),
      app_step_button(APP_STEP_REMOVE), app_step_button(APP_STEP_UNIQUE),
      app_row(6, NULL, app_label(_("Add to"), NULL), self->target,
              new_button(self, "list-add-symbolic", _("Add to Animation"), add_frames), NULL),
      NULL);
}

GtkWidget *app_animation_settings_new(AppEditor *editor, GListModel *choices) {
  Settings *self = g_new0(Settings, 1);

  self->editor = editor;
  self->button = app_menu_button(_("Animation Settings"), NULL);
  self->own = new_own_settings(self);

  GtkWidget *form =
      app_column(10, "popover-form", self->own, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL),
                 new_step_commands(self, choices), NULL);

  g_object_set(self->button, "icon-name", "view-more-symbolic", "direction", GTK_ARROW_UP,
               "hexpand", FALSE, "popover", g_object_new(GTK_TYPE_POPOVER, "child", form, NULL),
               NULL);
  app_own(self->button, self, NULL);
  app_watch(self->button, editor, "changed", G_CALLBACK(follow_editor), self);
  return self->button;
}
