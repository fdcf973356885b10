/* app-shape-list.c: the current frame's shapes, to select from. */
#include "app/inspector/app-inspector.h"

#include "app/widgets/app-keys.h"
#include "app/widgets/app-widgets.h"

typedef struct {
  AppEditor *editor;
  GtkListBox *list; /* a row for each of the frame's boxes, in order */
  gboolean updating;
} ShapeList;

static GtkWidget *new_row(void) {
  GtkWidget *name = app_wide(app_ellipsized_label("", NULL));
  GtkWidget *kind = app_ellipsized_label("", "dim-label");

  g_object_set(name, "max-width-chars", 1, NULL);
  g_object_set(kind, "max-width-chars", 8, NULL);
  return g_object_new(GTK_TYPE_LIST_BOX_ROW, "focus-on-click", FALSE, "child",
                      app_row(8, NULL, gtk_image_new(), name, kind, NULL), NULL);
}

/* style.css has the colours of the kinds, as render-shape.c does. */
static const char *kind_class(const char *kind) {
  static const char *const coloured[] = {"hurt", "hit", "push", "sensor", NULL};

  return g_strv_contains(coloured, kind) ? kind : "other";
}

static void fill_row(GtkListBoxRow *row, const DocBox *box, const char *kind) {
  GtkWidget *icon = gtk_widget_get_first_child(gtk_list_box_row_get_child(row));
  GtkLabel *name = GTK_LABEL(gtk_widget_get_next_sibling(icon));
  GtkLabel *kind_label = GTK_LABEL(gtk_widget_get_next_sibling(GTK_WIDGET(name)));
  g_autofree char *icon_name =
      g_strdup_printf("hitloom-%s-symbolic", hitloom_shape_type_name(box->desc.shape.type));

  if (g_str_equal(gtk_label_get_text(name), box->desc.part) &&
      g_str_equal(gtk_label_get_text(kind_label), kind) &&
      g_strcmp0(gtk_image_get_icon_name(GTK_IMAGE(icon)), icon_name) == 0)
    return;
  gtk_image_set_from_icon_name(GTK_IMAGE(icon), icon_name);
  gtk_widget_set_css_classes(icon, (const char *[]){"kind", kind_class(kind), NULL});
  gtk_label_set_text(name, box->desc.part);
  gtk_label_set_text(kind_label, kind);
  app_named(GTK_WIDGET(row), box->desc.part, NULL);
}

static void follow_editor(ShapeList *self, AppChanges changes) {
  const DocFrame *frame = app_editor_frame(self->editor);
  int count = (int)frame->boxes->len;

  self->updating = TRUE;
  for (GtkListBoxRow *spare; (spare = gtk_list_box_get_row_at_index(self->list, count)) != NULL;)
    gtk_list_box_remove(self->list, GTK_WIDGET(spare));
  for (int i = 0; i < count; i++) {
    const DocBox *box = doc_frame_box(frame, i);
    gboolean selected = doc_ids_has(self->editor->selection, box->id);

    if (gtk_list_box_get_row_at_index(self->list, i) == NULL)
      gtk_list_box_append(self->list, new_row());

    GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->list, i);

    fill_row(row, box, doc_part_kind(app_editor_doc(self->editor), box->desc.part));
    if (selected && !gtk_list_box_row_is_selected(row))
      gtk_list_box_select_row(self->list, row);
    else if (!selected && gtk_list_box_row_is_selected(row))
      gtk_list_box_unselect_row(self->list, row);
  }
  self->updating = FALSE;
}

static void choose_rows(ShapeList *self) {
  const DocFrame *frame = app_editor_frame(self->editor);
  g_autoptr(DocIds) ids = doc_ids_new();

  if (self->updating)
    return;
  for (guint i = 0; i < frame->boxes->len; i++) {
    GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->list, (int)i);

    if (row != NULL && gtk_list_box_row_is_selected(row))
      doc_ids_add(ids, doc_frame_box(frame, i)->id);
  }
  app_editor_settle(self->editor);
  app_editor_select(self->editor, ids);
  /* After a click, the arrows nudge; someone who came by keyboard stays in the list. */
  if (gtk_widget_get_focus_child(GTK_WIDGET(self->list)) == NULL)
    gtk_widget_activate_action(GTK_WIDGET(self->list), "win.focus-work", NULL);
}

static void rename_row(GtkListBox *list) {
  gtk_widget_activate_action(GTK_WIDGET(list), "win.rename", NULL);
}

static GtkWidget *new_menu(void) {
  static const char *const clipboard[] = {"win.copy", "win.paste", NULL};
  static const char *const types[] = {"win.convert(0)", "win.convert(1)", "win.convert(2)",
                                      "win.convert(3)", "win.convert(4)", NULL};
  GtkWidget *button = app_menu_button(_("More for Shapes"), NULL);
  g_autoptr(GMenu) menu = g_menu_new();

  app_menu_add_section(menu, NULL, clipboard);
  app_menu_add_section(menu, _("Convert To"), types);
  g_object_set(button, "icon-name", "view-more-symbolic", "menu-model", menu, NULL);
  return button;
}

GtkWidget *app_shape_list_new(AppEditor *editor) {
  ShapeList *self = g_new0(ShapeList, 1);
  GtkWidget *empty = app_wrapping_label(_("No shapes on this frame yet."), "dim-label list-empty");
  GtkWidget *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_MULTIPLE,
                                 "activate-on-single-click", FALSE, "focus-on-click", FALSE, NULL);
  GtkWidget *heading = app_row(
      0, "sidebar-heading flat-buttons", app_wide(app_label(_("Shapes"), "heading")),
      app_action_button(GTK_TYPE_BUTTON, "win.duplicate", "hitloom-duplicate-symbolic", NULL),
      app_action_button(GTK_TYPE_BUTTON, "win.delete", "user-trash-symbolic", NULL), new_menu(),
      NULL);
  GtkWidget *root = app_column(0, NULL, heading,
                               g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                            GTK_POLICY_NEVER, "vexpand", TRUE, "child",
                                            app_styled(list, "navigation-sidebar shapes"), NULL),
                               NULL);

  self->editor = editor;
  self->list = GTK_LIST_BOX(list);
  gtk_list_box_set_placeholder(self->list, empty);
  gtk_accessible_update_property(GTK_ACCESSIBLE(list), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Shapes"),
                                 -1);
  app_own(root, self, NULL);
  g_signal_connect(list, "row-activated", G_CALLBACK(rename_row), NULL);
  app_watch(root, list, "selected-rows-changed", G_CALLBACK(choose_rows), self);
  app_watch(root, editor, "changed", G_CALLBACK(follow_editor), self);
  return root;
}
