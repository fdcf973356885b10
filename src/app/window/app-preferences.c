#include "app/window/app-preferences.h"

#include "app/widgets/app-keys.h"
#include "app/widgets/app-widgets.h"
#include "app/window/app-settings.h"

static void choose_style(GtkToggleButton *button, gpointer style) {
  if (gtk_toggle_button_get_active(button))
    app_settings_choose_style(GPOINTER_TO_INT(style));
}

static GtkWidget *new_style_row(void) {
  /* In the order of AppStyle. */
  const char *names[] = {_("System"), _("Light"), _("Dark")};
  GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", _("Style"), NULL);
  GtkWidget *buttons = app_row(0, "linked", NULL);

  for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", names[i], "group",
                                     gtk_widget_get_first_child(buttons), "active",
                                     i == app_settings_style(), NULL);

    g_signal_connect(button, "toggled", G_CALLBACK(choose_style), GUINT_TO_POINTER(i));
    gtk_box_append(GTK_BOX(buttons), app_named(button, names[i], NULL));
  }
  gtk_widget_set_valign(buttons, GTK_ALIGN_CENTER);
  adw_action_row_add_suffix(ADW_ACTION_ROW(row), buttons);
  return row;
}

static GtkWidget *new_switch_row(const char *action, const char *meaning) {
  const AppKey *key = app_key_find(action);
  g_autofree char *tooltip = app_key_tooltip(key, NULL);
  GtkWidget *toggle =
      g_object_new(GTK_TYPE_SWITCH, "action-name", action, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", _(key->label), "subtitle", meaning,
                                "activatable-widget", toggle, NULL);

  adw_action_row_add_suffix(ADW_ACTION_ROW(row), app_named(toggle, _(key->label), tooltip));
  return row;
}

/* The rows end with NULL. */
static void add_group(GtkWidget *page, const char *title, GtkWidget *const *rows) {
  AdwPreferencesGroup *group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);

  for (; *rows != NULL; rows++)
    adw_preferences_group_add(group, *rows);
  adw_preferences_page_add(ADW_PREFERENCES_PAGE(page), group);
}

void app_preferences_show(GtkWindow *window) {
  GtkWidget *page = g_object_new(ADW_TYPE_PREFERENCES_PAGE, "vexpand", TRUE, NULL);
  GtkWindow *dialog = app_dialog_new(window, _("Preferences"), adw_header_bar_new(), page);

  gtk_widget_insert_action_group(GTK_WIDGET(dialog), "win", G_ACTION_GROUP(window));
  add_group(page, _("Look"),
            (GtkWidget *[]){
                new_style_row(), new_switch_row("win.show-grid", _("When zoomed in far enough")),
                new_switch_row("win.show-labels", _("Beside each shape on the canvas")), NULL});
  add_group(page, _("Dragging"),
            (GtkWidget *[]){
                new_switch_row("win.snap", _("Otherwise to quarter pixels, as with Ctrl held")),
                new_switch_row("win.snap-edges", _("Edges that come near each other line up")),
                NULL});
  g_signal_connect_object(dialog, "unmap", G_CALLBACK(app_settings_store_window), window,
                          G_CONNECT_SWAPPED);
  gtk_window_set_default_size(dialog, 520, 500);
  gtk_window_present(dialog);
}
