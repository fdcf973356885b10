/* app-property-list.c: the properties of a shape, a part or a frame, to add, edit and remove. */
#include "app/inspector/app-inspector.h"

#include "app/widgets/app-field.h"
#include "app/widgets/app-widgets.h"
#include "doc/doc-properties.h"

enum {
  NAME_CHARS = 11,
  VALUE_CHARS = 12,
  TYPE_CHARS = 7,
  TALLEST_LIST = 200 /* pixels */
};

typedef struct {
  AppEditor *editor;
  AppOwner owner;
  GtkWidget *root, *scroller, *rows, *new_name, *new_value;
} PropertyList;

/* Spare rows are hidden rather than destroyed, since a row's own signals lead to changes. */
typedef struct {
  const PropertyList *list;
  GtkWidget *name, *value, *remove;
  char *property; /* its name in the document, whatever is being typed */
} Row;

static void row_free(gpointer row) {
  g_free(((Row *)row)->property);
  g_free(row);
}

static void show_type(GtkEditable *value, GtkLabel *label) {
  static const char *const names[] = {[HITLOOM_VALUE_NUMBER] = N_("number"),
                                      [HITLOOM_VALUE_TEXT] = N_("text"),
                                      [HITLOOM_VALUE_BOOLEAN] = N_("boolean"),
                                      [HITLOOM_VALUE_JSON] = N_("JSON")};
  g_autofree char *json = doc_value_from_typed(gtk_editable_get_text(value));

  gtk_label_set_text(label, _(names[doc_value_type(json)]));
}

static GtkWidget *lay_out_row(GtkWidget *name, GtkWidget *value, GtkWidget *button) {
  GtkWidget *type = app_label("", "dim-label caption");

  g_object_set(name, "width-chars", NAME_CHARS, "max-width-chars", NAME_CHARS, NULL);
  g_object_set(value, "width-chars", VALUE_CHARS, "max-width-chars", VALUE_CHARS, "hexpand", FALSE,
               NULL);
  g_object_set(type, "width-chars", TYPE_CHARS, NULL);
  g_signal_connect_object(value, "changed", G_CALLBACK(show_type), type, 0);
  show_type(GTK_EDITABLE(value), GTK_LABEL(type));
  return app_row(6, NULL, app_wide(name), value, type, app_styled(button, "flat"), NULL);
}

static const char *value_tooltip(void) {
  return _("A number, true, false or text. Put a number in \"quotes\" to make it text.");
}

static void set_value(gpointer state, const char *typed) {
  const Row *row = state;
  g_autofree char *name = g_strdup(row->property);

  app_command_set_property(row->list->editor, row->list->owner, name, typed);
}

static void set_name(gpointer state, const char *typed) {
  const Row *row = state;
  g_autofree char *name = g_strdup(row->property);

  app_command_rename_property(row->list->editor, row->list->owner, name, typed);
}

static void remove_row(Row *row) {
  gtk_widget_grab_focus(row->list->new_name);
  set_value(row, NULL);
}

static GtkWidget *append_row(const PropertyList *self) {
  Row *row = g_new0(Row, 1);

  row->list = self;
  row->name = app_text_field_new(self->editor, _("Name"), set_name, row);
  row->value = app_text_field_new(self->editor, _("Value"), set_value, row);
  row->remove = gtk_button_new_from_icon_name("list-remove-symbolic");

  GtkWidget *widget = lay_out_row(row->name, row->value, row->remove);

  g_signal_connect_swapped(row->remove, "clicked", G_CALLBACK(remove_row), row);
  app_own(widget, row, row_free);
  gtk_box_append(GTK_BOX(self->rows), widget);
  return widget;
}

static void fill_row(Row *row, const DocProperty *property) {
  g_autofree char *typed = doc_value_to_typed(property->json);
  g_autofree char *name_name = g_strdup_printf(_("Name of %s"), property->name);
  g_autofree char *value_name = g_strdup_printf(_("Value of %s"), property->name);
  g_autofree char *remove_name = g_strdup_printf(_("Remove %s"), property->name);

  g_free(row->property);
  row->property = g_strdup(property->name);
  app_field_show_text(app_named(row->name, name_name, property->name), property->name);
  app_field_show_text(app_named(row->value, value_name, value_tooltip()), typed);
  app_named(row->remove, remove_name, NULL);
}

static void follow_editor(PropertyList *self) {
  if (!gtk_widget_get_mapped(self->root))
    return;

  g_autoptr(GArray) list = doc_properties_list(app_properties(self->editor, self->owner));
  GtkWidget *row = gtk_widget_get_first_child(self->rows);

  gtk_widget_set_visible(self->scroller, list->len > 0);
  for (guint i = 0; i < list->len || row != NULL; i++, row = gtk_widget_get_next_sibling(row)) {
    if (row == NULL)
      row = append_row(self);
    if (i < list->len)
      fill_row(app_state(row), &g_array_index(list, DocProperty, i));
    gtk_widget_set_visible(row, i < list->len);
  }
}

static void add_property(PropertyList *self) {
  g_autofree char *name = g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->new_name))));

  gtk_widget_grab_focus(self->new_name);
  if (*name == '\0') {
    app_editor_notice(self->editor, _("A property needs a name"));
    return;
  }
  app_command_set_property(self->editor, self->owner, name,
                           gtk_editable_get_text(GTK_EDITABLE(self->new_value)));
  gtk_editable_set_text(GTK_EDITABLE(self->new_name), "");
  gtk_editable_set_text(GTK_EDITABLE(self->new_value), "");
}

static GtkWidget *new_entry(const char *placeholder, const char *name, const char *tooltip) {
  return app_named(g_object_new(GTK_TYPE_ENTRY, "placeholder-text", placeholder, NULL), name,
                   tooltip);
}

GtkWidget *app_property_list_new(AppEditor *editor, AppOwner owner, const char *title) {
  PropertyList *self = g_new0(PropertyList, 1);
  GtkWidget *add =
      app_named(gtk_button_new_from_icon_name("list-add-symbolic"), _("Add Property"), NULL);

  self->editor = editor;
  self->owner = owner;
  self->rows = app_column(6, NULL, NULL);
  self->new_name = new_entry(_("Name"), _("New Property"), _("The name that a game asks for"));
  self->new_value = new_entry(_("Value"), _("New Value"), value_tooltip());
  self->scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                "propagate-natural-height", TRUE, "max-content-height",
                                TALLEST_LIST, "child", self->rows, NULL);

  self->root = app_column(6, "property-list", app_label(title, "heading"),
                          lay_out_row(self->new_name, self->new_value, add), self->scroller, NULL);
  app_own(self->root, self, NULL);
  g_signal_connect_object(self->new_name, "activate", G_CALLBACK(gtk_widget_grab_focus),
                          self->new_value, G_CONNECT_SWAPPED);
  g_signal_connect_swapped(self->new_value, "activate", G_CALLBACK(add_property), self);
  g_signal_connect_swapped(add, "clicked", G_CALLBACK(add_property), self);
  g_signal_connect_swapped(self->root, "map", G_CALLBACK(follow_editor), self);
  app_watch(self->root, editor, "changed", G_CALLBACK(follow_editor), self);
  return self->root;
}

GtkWidget *app_properties_button_new(const char *name, const char *tooltip, GtkWidget *content) {
  GtkWidget *button = app_menu_button(name, tooltip);

  g_object_set(button, "icon-name", "hitloom-properties-symbolic", "popover",
               g_object_new(GTK_TYPE_POPOVER, "halign", GTK_ALIGN_END, "child",
                            app_styled(content, "popover-form"), NULL),
               NULL);
  return button;
}
