/* app-part-fields.c: the selection's part and kind, typed or chosen from those in use. */
#include "app/inspector/app-inspector.h"

#include "app/model/app-commands.h"
#include "app/widgets/app-field.h"
#include "app/widgets/app-widgets.h"

enum {
  MAX_SUGGESTIONS = 16,
  LONGEST_SUGGESTION = 28 /* characters */
};

typedef struct {
  AppEditor *editor;
  GtkWidget *root, *part, *kind;
} PartFields;

static void show_shared(GtkWidget *field, const char *value) {
  app_field_show_text(field, value != NULL ? value : "");
  gtk_entry_set_placeholder_text(GTK_ENTRY(field), value != NULL ? "" : _("Several"));
}

static void follow_editor(PartFields *self, AppChanges changes) {
  const DocIds *selection = self->editor->selection;
  const char *part = NULL;
  const char *kind = NULL;

  gtk_widget_set_visible(self->root, selection->len > 0);
  for (guint i = 0; i < selection->len; i++) {
    const char *its_part =
        doc_frame_lookup(app_editor_frame(self->editor), g_array_index(selection, DocId, i))
            ->desc.part;
    const char *its_kind = doc_part_kind(app_editor_doc(self->editor), its_part);

    part = i == 0 || part == its_part ? its_part : NULL;
    kind = i == 0 || kind == its_kind ? its_kind : NULL;
  }
  show_shared(self->part, part);
  show_shared(self->kind, kind);
}

static void type_part(gpointer editor, const char *text) {
  app_command_set_part(editor, text);
}

static void type_kind(gpointer editor, const char *text) {
  app_command_set_kind(editor, text);
}

/* `seen` holds the values that are in the menu. */
static void suggest(GMenu *menu, GHashTable *seen, const char *action, const char *value,
                    const char *meaning) {
  if (g_hash_table_size(seen) == MAX_SUGGESTIONS || !g_hash_table_add(seen, (gpointer)value))
    return;

  g_autofree char *start =
      g_utf8_substring(value, 0, MIN(g_utf8_strlen(value, -1), LONGEST_SUGGESTION));
  g_autoptr(GString) label =
      g_string_append(g_string_new(start), g_str_equal(start, value) ? "" : "…");

  g_string_replace(label, "_", "__", 0); /* not a mnemonic */
  if (meaning != NULL)
    g_string_append_printf(label, " — %s", meaning);

  g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);

  g_menu_item_set_action_and_target(item, action, "s", value);
  g_menu_append_item(menu, item);
}

static void suggest_parts(GtkMenuButton *button, gpointer editor) {
  static const char *const usual[] = {"head", "body", "legs", "fist", "foot", "weapon"};
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GMenu) menu = g_menu_new();
  const Doc *doc = app_editor_doc(editor);

  for (guint i = 0; i < doc->parts->len; i++)
    suggest(menu, seen, "win.set-part", doc_part(doc, i)->name, NULL);
  for (guint i = 0; i < G_N_ELEMENTS(usual); i++)
    suggest(menu, seen, "win.set-part", usual[i], NULL);
  gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static void suggest_kinds(GtkMenuButton *button, gpointer editor) {
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GMenu) menu = g_menu_new();
  const Doc *doc = app_editor_doc(editor);

  suggest(menu, seen, "win.set-kind", "hurt", _("takes damage"));
  suggest(menu, seen, "win.set-kind", "hit", _("deals damage"));
  suggest(menu, seen, "win.set-kind", "push", _("takes up room"));
  suggest(menu, seen, "win.set-kind", "sensor", _("only detects"));
  for (guint i = 0; i < doc->parts->len; i++)
    suggest(menu, seen, "win.set-kind", doc_part(doc, i)->kind, NULL);
  gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static GtkWidget *with_suggestions(GtkWidget *field, const char *name,
                                   GtkMenuButtonCreatePopupFunc make_menu, AppEditor *editor) {
  GtkWidget *button = app_menu_button(name, NULL);

  gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), make_menu, editor, NULL);
  return app_row(0, "linked", field, button, NULL);
}

GtkWidget *app_part_fields_new(AppEditor *editor) {
  PartFields *self = g_new0(PartFields, 1);

  self->editor = editor;
  self->root = app_styled(app_form_new(), "sidebar-section");
  self->part = app_text_field_new(editor, _("Part"), type_part, editor);
  self->kind = app_text_field_new(editor, _("Kind"), type_kind, editor);
  gtk_widget_set_tooltip_text(self->part, _("The name that a game gets in a contact (F2)"));
  gtk_widget_set_tooltip_text(self->kind, _("What the part does, on every frame"));

  GtkWidget *part_row = with_suggestions(self->part, _("Choose a Part"), suggest_parts, editor);

  gtk_box_append(GTK_BOX(part_row), app_part_button_new(editor));
  app_form_add(self->root, _("Part"), part_row);
  app_form_add(self->root, _("Kind"),
               with_suggestions(self->kind, _("Choose a Kind"), suggest_kinds, editor));
  app_own(self->root, self, NULL);
  app_watch(self->root, editor, "changed", G_CALLBACK(follow_editor), self);
  return self->root;
}

void app_part_fields_focus(GtkWidget *fields) {
  gtk_widget_grab_focus(((PartFields *)app_state(fields))->part);
}
