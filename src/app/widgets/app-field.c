#include "app/widgets/app-field.h"

#include "app/widgets/app-widgets.h"

typedef struct {
  GtkEditable *entry;
  AppEditor *editor;
  AppTextFunc typed_text;
  AppNumberFunc typed_number;
  gpointer state;
  guint index;
  char *shown;
} Field;

static void field_free(gpointer data) {
  g_free(((Field *)data)->shown);
  g_free(data);
}

static void revert(Field *field) {
  if (!g_str_equal(gtk_editable_get_text(field->entry), field->shown))
    gtk_editable_set_text(field->entry, field->shown);
}

static void hand_over(Field *field) {
  g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(field->entry)));
  double number = 0;

  if (g_str_equal(gtk_editable_get_text(field->entry), field->shown))
    return;
  revert(field);
  if (field->typed_text != NULL) {
    field->typed_text(field->state, text);
  } else if (base_parse_typed_number(text, &number)) {
    field->typed_number(field->state, field->index, number);
  } else {
    g_autofree char *notice = g_strdup_printf(_("“%s” is not a number"), text);

    app_editor_notice(field->editor, notice);
  }
}

/* Outside a popover, the keys go back to the canvas. */
static void finish_typing(Field *field) {
  hand_over(field);
  if (gtk_widget_get_ancestor(GTK_WIDGET(field->entry), GTK_TYPE_POPOVER) == NULL)
    gtk_widget_activate_action(GTK_WIDGET(field->entry), "win.focus-work", NULL);
}

static gboolean take_key(Field *field, guint keyval, guint keycode, GdkModifierType modifiers) {
  double number = 0;

  if (keyval == GDK_KEY_Escape) {
    revert(field);
    return FALSE;
  }
  if (field->typed_number == NULL || (keyval != GDK_KEY_Up && keyval != GDK_KEY_Down) ||
      !base_parse_typed_number(gtk_editable_get_text(field->entry), &number))
    return FALSE;
  revert(field);
  field->typed_number(field->state, field->index,
                      number +
                          (keyval == GDK_KEY_Up ? 1 : -1) * (modifiers & GDK_SHIFT_MASK ? 10 : 1));
  return TRUE;
}

static GtkWidget *new_field(const char *name, Field template) {
  GtkWidget *entry =
      g_object_new(GTK_TYPE_ENTRY, "width-chars", 4, "max-width-chars", 4, "hexpand", TRUE, NULL);
  GtkEventController *focus = gtk_event_controller_focus_new();
  GtkEventController *keys = gtk_event_controller_key_new();
  Field *field = g_memdup2(&template, sizeof template);

  field->entry = GTK_EDITABLE(entry);
  field->shown = g_strdup("");
  app_own(entry, field, field_free);
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(entry, "activate", G_CALLBACK(finish_typing), field);
  g_signal_connect_swapped(focus, "leave", G_CALLBACK(hand_over), field);
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(take_key), field);
  gtk_widget_add_controller(entry, focus);
  gtk_widget_add_controller(entry, keys);
  app_watch(entry, field->editor, "settle", G_CALLBACK(hand_over), field);
  return app_named(entry, name, NULL);
}

GtkWidget *app_text_field_new(AppEditor *editor, const char *name, AppTextFunc typed,
                              gpointer state) {
  return new_field(name, (Field){.editor = editor, .typed_text = typed, .state = state});
}

GtkWidget *app_number_field_new(AppEditor *editor, const char *name, AppNumberFunc typed,
                                gpointer state, guint index) {
  Field template = {.editor = editor, .typed_number = typed, .state = state, .index = index};

  return app_styled(new_field(name, template), "numeric");
}

void app_field_show_text(GtkWidget *entry, const char *text) {
  Field *field = app_state(entry);

  g_free(field->shown);
  field->shown = g_strdup(text);
  revert(field);
}

void app_field_show_number(GtkWidget *entry, double value) {
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  app_field_show_text(entry, g_ascii_formatd(text, sizeof text, "%.10g", value + 0.0));
}
