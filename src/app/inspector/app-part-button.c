/* app-part-button.c: the selected part's name, colour, priority and properties, in a popover. */
#include "app/inspector/app-inspector.h"

#include "app/widgets/app-field.h"
#include "app/widgets/app-widgets.h"

/* Each reads on both the light and the dark backdrop. */
static const struct {
  const char *name, *color;
} PALETTE[] = {
    {N_("Red"), "ed333b"},    {N_("Orange"), "f57410"}, {N_("Yellow"), "d4a106"},
    {N_("Green"), "2eb867"},  {N_("Teal"), "14aab8"},   {N_("Blue"), "3584e4"},
    {N_("Purple"), "a561e0"}, {N_("Pink"), "e857a8"},
};

typedef struct {
  AppEditor *editor;
  GtkWidget *button, *name, *priority, *color, *reset;
  GtkWidget *swatches[G_N_ELEMENTS(PALETTE)];
} PartButton;

void app_tint(GtkWidget *widget, const char *color) {
  GtkCssProvider *provider = g_object_get_data(G_OBJECT(widget), "tint");

  if (g_strcmp0(g_object_get_data(G_OBJECT(widget), "tint-color"), color) == 0)
    return;
  if (provider == NULL) {
    provider = gtk_css_provider_new();
    gtk_style_context_add_provider(gtk_widget_get_style_context(widget),
                                   GTK_STYLE_PROVIDER(provider),
                                   GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + 2); /* over dark.css */
    g_object_set_data_full(G_OBJECT(widget), "tint", provider, g_object_unref);
  }

  g_autofree char *css = color != NULL ? g_strdup_printf("* { color: #%s; }", color) : NULL;

  gtk_css_provider_load_from_data(provider, css != NULL ? css : "", -1);
  g_object_set_data_full(G_OBJECT(widget), "tint-color", g_strdup(color), g_free);
}

static void follow_editor(PartButton *self) {
  const HitloomPartDesc *part = app_selected_part(self->editor);

  gtk_widget_set_sensitive(self->button, part != NULL);
  if (part == NULL)
    return;

  g_autofree char *color = part->has_color ? g_strdup_printf("%06x", part->color) : g_strdup("");

  app_field_show_text(self->name, part->name);
  app_field_show_number(self->priority, part->priority);
  app_field_show_text(self->color, color);
  gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->reset), !part->has_color);
  for (guint i = 0; i < G_N_ELEMENTS(PALETTE); i++)
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->swatches[i]),
                                 g_str_equal(color, PALETTE[i].color));
}

static void choose_color(PartButton *self, GtkWidget *button) {
  const char *color = "";

  for (guint i = 0; i < G_N_ELEMENTS(PALETTE); i++)
    if (self->swatches[i] == button)
      color = PALETTE[i].color;
  app_command_set_color(self->editor, color);
}

static void type_name(gpointer editor, const char *text) {
  app_command_rename_part(editor, text);
}

static void type_color(gpointer editor, const char *text) {
  app_command_set_color(editor, text);
}

static void type_priority(gpointer editor, guint index, double value) {
  app_command_set_priority(editor, value);
}

static GtkWidget *new_palette(PartButton *self) {
  GtkWidget *palette = app_row(2, "swatches", NULL);

  gtk_box_set_homogeneous(GTK_BOX(palette), TRUE);
  for (guint i = 0; i < G_N_ELEMENTS(PALETTE); i++) {
    GtkWidget *dot = app_row(0, "swatch", NULL);

    app_tint(dot, PALETTE[i].color);
    self->swatches[i] = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", dot, NULL);
    g_signal_connect_swapped(self->swatches[i], "clicked", G_CALLBACK(choose_color), self);
    gtk_box_append(GTK_BOX(palette),
                   app_named(app_styled(self->swatches[i], "flat"), _(PALETTE[i].name), NULL));
  }
  return palette;
}

GtkWidget *app_part_button_new(AppEditor *editor) {
  PartButton *self = g_new0(PartButton, 1);
  GtkWidget *form = app_form_new();

  self->editor = editor;
  self->name = app_text_field_new(editor, _("Name on Every Frame"), type_name, editor);
  self->priority = app_number_field_new(editor, _("Priority"), type_priority, editor, 0);
  self->color = app_text_field_new(editor, _("Colour"), type_color, editor);
  self->reset = app_named(gtk_toggle_button_new_with_label(_("By Kind")), _("By Kind"),
                          _("Use the colour of the part’s kind"));
  gtk_widget_set_tooltip_text(self->name, _("Renames the part on every frame"));
  gtk_widget_set_tooltip_text(self->priority, _("Contacts of higher parts come first"));
  gtk_widget_set_tooltip_text(self->color, _("Six hexadecimal digits, such as ff8000"));
  gtk_entry_set_placeholder_text(GTK_ENTRY(self->color), "rrggbb");
  app_form_add(form, _("Name"), self->name);
  app_form_add(form, _("Priority"), self->priority);
  app_form_add(form, _("Colour"), app_row(6, NULL, self->color, self->reset, NULL));
  app_form_add(form, "", new_palette(self));
  self->button = app_properties_button_new(
      _("Part Settings"), _("The part’s name, priority, colour and properties, on every frame"),
      app_column(12, NULL, form,
                 app_property_list_new(editor, APP_OWNER_PART, _("Properties of the Part")), NULL));
  app_own(self->button, self, NULL);
  g_signal_connect_swapped(self->reset, "clicked", G_CALLBACK(choose_color), self);
  app_watch(self->button, editor, "changed", G_CALLBACK(follow_editor), self);
  return self->button;
}
