#include "app/widgets/app-widgets.h"

#include "app/widgets/app-keys.h"

GtkWidget *app_styled(GtkWidget *widget, const char *css_classes) {
  g_auto(GStrv) names = g_strsplit(css_classes != NULL ? css_classes : "", " ", -1);

  for (char **name = names; *name != NULL; name++)
    gtk_widget_add_css_class(widget, *name);
  return widget;
}

static GtkWidget *new_box(GtkOrientation orientation, int spacing, const char *css_class,
                          va_list children) {
  /* A newer GTK's default role drops the name that a screen reader should say. */
  GtkWidget *box =
      app_styled(g_object_new(GTK_TYPE_BOX, "orientation", orientation, "spacing", spacing,
                              "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL),
                 css_class);

  for (GtkWidget *child; (child = va_arg(children, GtkWidget *)) != NULL;)
    gtk_box_append(GTK_BOX(box), child);
  return box;
}

GtkWidget *app_row(int spacing, const char *css_class, ...) {
  va_list children;

  va_start(children, css_class);

  GtkWidget *box = new_box(GTK_ORIENTATION_HORIZONTAL, spacing, css_class, children);

  va_end(children);
  return box;
}

GtkWidget *app_column(int spacing, const char *css_class, ...) {
  va_list children;

  va_start(children, css_class);

  GtkWidget *box = new_box(GTK_ORIENTATION_VERTICAL, spacing, css_class, children);

  va_end(children);
  return box;
}

GtkWidget *app_label(const char *text, const char *css_classes) {
  return app_styled(g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, NULL), css_classes);
}

GtkWidget *app_wrapping_label(const char *text, const char *css_classes) {
  GtkWidget *label = app_label(text, css_classes);

  g_object_set(label, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, NULL);
  return label;
}

GtkWidget *app_ellipsized_label(const char *text, const char *css_classes) {
  GtkWidget *label = app_label(text, css_classes);

  g_object_set(label, "ellipsize", PANGO_ELLIPSIZE_END, "single-line-mode", TRUE, NULL);
  return label;
}

GtkWidget *app_named(GtkWidget *widget, const char *name, const char *tooltip) {
  /* A button is otherwise named by its own text. */
  gtk_accessible_reset_relation(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_widget_set_tooltip_text(widget, tooltip != NULL ? tooltip : name);
  return widget;
}

GtkWidget *app_with_mnemonic(GtkWidget *button, const char *label, const char *tooltip) {
  g_autoptr(GString) name = g_string_new(label);

  g_string_replace(name, "_", "", 1);
  g_object_set(button, "label", label, "use-underline", TRUE, NULL);
  return app_named(button, name->str, tooltip);
}

void app_set_class(GtkWidget *widget, const char *css_class, gboolean on) {
  if (on)
    gtk_widget_add_css_class(widget, css_class);
  else
    gtk_widget_remove_css_class(widget, css_class);
}

GtkWidget *app_wide(GtkWidget *widget) {
  gtk_widget_set_hexpand(widget, TRUE);
  return widget;
}

GtkWidget *app_action_button(GType type, const char *action, const char *icon, const char *text) {
  const AppKey *key = app_key_find(action);
  g_autofree char *tooltip = app_key_tooltip(key, NULL);
  GtkWidget *button = g_object_new(type, "focus-on-click", FALSE, NULL);

  if (icon != NULL && text != NULL)
    gtk_button_set_child(GTK_BUTTON(button), app_row(6, NULL, gtk_image_new_from_icon_name(icon),
                                                     gtk_label_new(text), NULL));
  else
    g_object_set(button, icon != NULL ? "icon-name" : "label", icon != NULL ? icon : text, NULL);
  gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(button), action);
  return app_named(button, text != NULL ? text : _(key->label), tooltip);
}

/* Without a compositor, the clear corners beside an arrow would be black. */
static void drop_arrow(GtkMenuButton *button) {
  GtkPopover *popover = gtk_menu_button_get_popover(button);

  if (popover != NULL)
    gtk_popover_set_has_arrow(popover, FALSE);
}

GtkWidget *app_menu_button(const char *name, const char *tooltip) {
  GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "focus-on-click", FALSE, NULL);

  g_signal_connect(button, "notify::popover", G_CALLBACK(drop_arrow), NULL);
  return app_named(button, name, tooltip);
}

GtkWidget *app_form_button(const char *icon, const char *name, const char *tooltip,
                           GtkWidget *form) {
  GtkWidget *button = app_menu_button(name, tooltip);

  g_object_set(button, "icon-name", icon, "popover",
               g_object_new(GTK_TYPE_POPOVER, "child", app_styled(form, "popover-form"), NULL),
               NULL);
  return button;
}

GtkWidget *app_icon_toggle(const char *icon, const char *name) {
  return app_named(g_object_new(GTK_TYPE_TOGGLE_BUTTON, "icon-name", icon, NULL), name, NULL);
}

static void set_up_choice(GtkSignalListItemFactory *factory, GtkListItem *item) {
  GtkWidget *label = app_ellipsized_label("", NULL);

  g_object_set(label, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 22, NULL);
  gtk_list_item_set_child(item, label);
}

static void bind_choice(GtkSignalListItemFactory *factory, GtkListItem *item) {
  gtk_label_set_text(GTK_LABEL(gtk_list_item_get_child(item)),
                     gtk_string_object_get_string(gtk_list_item_get_item(item)));
}

GtkWidget *app_drop_down_new(const char *name) {
  g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();

  g_signal_connect(factory, "setup", G_CALLBACK(set_up_choice), NULL);
  g_signal_connect(factory, "bind", G_CALLBACK(bind_choice), NULL);
  return app_named(g_object_new(GTK_TYPE_DROP_DOWN, "factory", factory, NULL), name, NULL);
}

GtkWidget *app_spin_button(const char *name, double least, double most, double value) {
  GtkWidget *spin = gtk_spin_button_new_with_range(least, most, 1);

  gtk_spin_button_set_value(GTK_SPIN_BUTTON(spin), value);
  return app_named(spin, name, NULL);
}

int app_spin_button_read(GtkWidget *spin) {
  double least = 0;
  double most = 0;
  double value = gtk_spin_button_get_value(GTK_SPIN_BUTTON(spin));

  gtk_spin_button_get_range(GTK_SPIN_BUTTON(spin), &least, &most);
  base_parse_typed_number(gtk_editable_get_text(GTK_EDITABLE(spin)), &value);
  return (int)CLAMP(value, least, most);
}

void app_spin_button_activates(GtkWidget *spin, GtkWidget *button) {
  g_signal_connect_object(gtk_editable_get_delegate(GTK_EDITABLE(spin)), "activate",
                          G_CALLBACK(gtk_widget_activate), button,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

GtkWidget *app_centred(GtkWidget *widget) {
  GtkWidget *box = app_column(0, NULL, widget, NULL);

  gtk_widget_set_valign(box, GTK_ALIGN_CENTER);
  return box;
}

/* In place, since the list can change in answer to the drop-down's own signal. */
void app_drop_down_show(GtkWidget *drop_down, const char *const *names, guint selected) {
  if (gtk_drop_down_get_model(GTK_DROP_DOWN(drop_down)) == NULL) {
    g_autoptr(GtkStringList) empty = gtk_string_list_new(NULL);

    gtk_drop_down_set_model(GTK_DROP_DOWN(drop_down), G_LIST_MODEL(empty));
  }

  GtkStringList *list = GTK_STRING_LIST(gtk_drop_down_get_model(GTK_DROP_DOWN(drop_down)));
  guint count = g_list_model_get_n_items(G_LIST_MODEL(list));
  guint kept = 0;

  while (names[kept] != NULL && g_strcmp0(names[kept], gtk_string_list_get_string(list, kept)) == 0)
    kept++;
  if (kept < count || names[kept] != NULL)
    gtk_string_list_splice(list, kept, count - kept, names + kept);
  gtk_drop_down_set_selected(GTK_DROP_DOWN(drop_down), selected);
}

GtkWidget *app_form_new(void) {
  return g_object_new(GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 12, NULL);
}

void app_form_add(GtkWidget *grid, const char *label, GtkWidget *widget) {
  int row = 0;

  while (gtk_grid_get_child_at(GTK_GRID(grid), 0, row) != NULL)
    row++;
  gtk_grid_attach(GTK_GRID(grid), app_label(label, "dim-label"), 0, row, 1, 1);
  gtk_grid_attach(GTK_GRID(grid), app_wide(widget), 1, row, 1, 1);
}

GtkWidget *app_preview_buttons(GtkWidget **accept) {
  GtkWidget *cancel = g_object_new(GTK_TYPE_BUTTON, "label", _("Cancel"), "action-name",
                                   "win.cancel", "tooltip-text", _("Cancel (Escape)"), NULL);

  *accept =
      g_object_new(GTK_TYPE_BUTTON, "label", _("Apply"), "tooltip-text", _("Apply (Enter)"), NULL);

  GtkWidget *buttons = app_row(6, NULL, cancel, app_styled(*accept, "suggested-action"), NULL);

  gtk_box_set_homogeneous(GTK_BOX(buttons), TRUE);
  return buttons;
}

GtkWindow *app_dialog_new(GtkWindow *parent, const char *title, GtkWidget *header,
                          GtkWidget *content) {
  GtkWidget *dialog = g_object_new(ADW_TYPE_WINDOW, "title", title, "modal", TRUE, "transient-for",
                                   parent, "destroy-with-parent", TRUE, "content",
                                   app_column(0, NULL, header, content, NULL), NULL);
  GtkEventController *keys = gtk_shortcut_controller_new();

  gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(keys),
                                       gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                                                        gtk_named_action_new("window.close")));
  gtk_widget_add_controller(dialog, keys);
  return GTK_WINDOW(dialog);
}

GtkWindow *app_question_new(GtkWindow *parent, const char *title, const char *accept_label,
                            GtkWidget *content, GtkWidget **accept) {
  GtkWidget *header = g_object_new(ADW_TYPE_HEADER_BAR, "show-start-title-buttons", FALSE,
                                   "show-end-title-buttons", FALSE, NULL);
  GtkWindow *dialog = app_dialog_new(parent, title, header, content);

  *accept = app_styled(gtk_button_new_with_label(accept_label), "suggested-action");
  adw_header_bar_pack_start(
      ADW_HEADER_BAR(header),
      g_object_new(GTK_TYPE_BUTTON, "label", _("Cancel"), "action-name", "window.close", NULL));
  adw_header_bar_pack_end(ADW_HEADER_BAR(header), *accept);
  gtk_window_set_default_widget(dialog, *accept);
  return dialog;
}

void app_own(gpointer owner, gpointer state, GDestroyNotify free) {
  g_object_set_data_full(owner, "app-state", state, free != NULL ? free : g_free);
}

void app_watch(GtkWidget *owner, gpointer source, const char *signal, GCallback callback,
               gpointer state) {
  GClosure *closure = g_cclosure_new_swap(callback, state, NULL);

  g_object_watch_closure(G_OBJECT(owner), closure);
  g_signal_connect_closure(source, signal, closure, FALSE);
}

gpointer app_state(gpointer owner) {
  return g_object_get_data(owner, "app-state");
}
