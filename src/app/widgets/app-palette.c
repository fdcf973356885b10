#include "app/widgets/app-palette.h"

#include "app/widgets/app-keys.h"
#include "app/widgets/app-widgets.h"

typedef struct {
  GtkWindow *window, *dialog;
  GtkWidget *search, *list;
} Palette;

static const AppKey *key_of(GtkListBoxRow *row) {
  return g_object_get_data(G_OBJECT(row), "key");
}

static const char *group_of(const AppKey *key) {
  while (key->group == NULL)
    key--;
  return _(key->group);
}

static gboolean matches(GtkListBoxRow *row, gpointer data) {
  const Palette *self = data;
  g_autofree char *words = g_strjoin(" ", _(key_of(row)->label), group_of(key_of(row)), NULL);

  return g_str_match_string(gtk_editable_get_text(GTK_EDITABLE(self->search)), words, TRUE);
}

static void run(Palette *self, GtkListBoxRow *row) {
  const AppKey *key = key_of(row);
  GtkWindow *window = self->window;

  gtk_window_destroy(self->dialog);
  app_key_run(key, GTK_WIDGET(window));
}

static void run_first(Palette *self) {
  GtkListBoxRow *row = NULL;

  for (int i = 0; (row = gtk_list_box_get_row_at_index(GTK_LIST_BOX(self->list), i)) != NULL; i++)
    if (matches(row, self) && gtk_list_box_row_get_activatable(row)) {
      run(self, row);
      return;
    }
}

static gboolean can_run(GtkWindow *window, const AppKey *key) {
  g_autofree char *name = NULL;
  g_autoptr(GVariant) target = NULL;

  if (key->action == NULL || !g_action_parse_detailed_name(key->action, &name, &target, NULL))
    return FALSE;
  return !g_str_has_prefix(name, "win.") ||
         g_action_group_get_action_enabled(G_ACTION_GROUP(window), name + strlen("win."));
}

static GtkWidget *new_row(GtkWindow *window, const AppKey *key) {
  g_autofree char *accelerator = app_key_accelerator(key);
  gboolean runs = can_run(window, key);
  GtkWidget *group = app_label(group_of(key), "dim-label caption");
  GtkWidget *row =
      g_object_new(GTK_TYPE_LIST_BOX_ROW, "activatable", runs, "child",
                   app_row(12, NULL, group,
                           app_wide(app_ellipsized_label(_(key->label), runs ? NULL : "dim-label")),
                           g_object_new(GTK_TYPE_SHORTCUT_LABEL, "accelerator", accelerator,
                                        "valign", GTK_ALIGN_CENTER, NULL),
                           NULL),
                   NULL);

  gtk_label_set_width_chars(GTK_LABEL(group), 10);
  g_object_set_data(G_OBJECT(row), "key", (gpointer)key);
  gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL, _(key->label),
                                 -1);
  return row;
}

void app_palette_show(GtkWindow *window) {
  Palette *self = g_new0(Palette, 1);
  GtkWidget *header = adw_header_bar_new();

  self->window = window;
  self->search = g_object_new(GTK_TYPE_SEARCH_ENTRY, "placeholder-text", _("Search Commands"),
                              "hexpand", TRUE, NULL);
  self->list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  for (const AppKey *key = app_keys(); key->label != NULL; key++)
    gtk_list_box_append(GTK_LIST_BOX(self->list), new_row(window, key));
  gtk_list_box_set_filter_func(GTK_LIST_BOX(self->list), matches, self, NULL);
  gtk_list_box_set_placeholder(GTK_LIST_BOX(self->list),
                               app_label(_("No command matches."), "dim-label list-empty"));
  adw_header_bar_set_title_widget(ADW_HEADER_BAR(header),
                                  app_named(self->search, _("Search Commands"), NULL));
  self->dialog = app_dialog_new(window, _("Commands and Keys"), header,
                                g_object_new(GTK_TYPE_SCROLLED_WINDOW, "vexpand", TRUE,
                                             "hscrollbar-policy", GTK_POLICY_NEVER, "child",
                                             app_styled(self->list, "navigation-sidebar"), NULL));
  app_own(self->dialog, self, NULL);
  g_signal_connect_object(self->search, "changed", G_CALLBACK(gtk_list_box_invalidate_filter),
                          self->list, G_CONNECT_SWAPPED);
  g_signal_connect_swapped(self->search, "activate", G_CALLBACK(run_first), self);
  g_signal_connect_swapped(self->search, "stop-search", G_CALLBACK(gtk_window_close), self->dialog);
  g_signal_connect_swapped(self->list, "row-activated", G_CALLBACK(run), self);
  gtk_window_set_default_size(self->dialog, 560, 560);
  gtk_widget_grab_focus(self->search);
  gtk_window_present(self->dialog);
}
