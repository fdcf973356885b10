/* app-shape-list.c: the current frame's shapes, to select from. */
#include "app/inspector/app-inspector.h"

#include "app/model/app-part-states.h"
#include "app/widgets/app-keys.h"
#include "app/widgets/app-widgets.h"

typedef struct {
  AppEditor *editor;
  GtkListBox *list; /* a row for each of the frame's boxes, in order */
  GtkWidget *properties;
  gboolean updating;
} ShapeList;

static const struct {
  AppPartState state, shown_for;
  const char *off_icon, *icon, *name, *tooltip;
} TOGGLES[] = {
    {APP_PART_HIDDEN, APP_PART_UNSEEN, "view-reveal-symbolic", "hitloom-hide-symbolic",
     N_("Hide %s"), N_("Hide this part on the canvas; it still collides")},
    {APP_PART_LOCKED, APP_PART_LOCKED, "changes-allow-symbolic", "hitloom-lock-symbolic",
     N_("Lock %s"), N_("Keep this part from being selected or changed")},
    {APP_PART_SOLO, APP_PART_SOLO, "hitloom-solo-symbolic", "hitloom-solo-symbolic", N_("Solo %s"),
     N_("Show only this part")},
};

static void toggle_state(ShapeList *self, GtkWidget *toggle) {
  GtkListBoxRow *row = GTK_LIST_BOX_ROW(gtk_widget_get_ancestor(toggle, GTK_TYPE_LIST_BOX_ROW));
  const DocBox *box =
      doc_frame_box(app_editor_frame(self->editor), gtk_list_box_row_get_index(row));
  guint index = 0;

  for (GtkWidget *other = toggle; (other = gtk_widget_get_prev_sibling(other)) != NULL;)
    index++;
  app_editor_set_part_state(self->editor, box->desc.part, TOGGLES[index].state,
                            gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(toggle)));
}

static GtkWidget *new_toggles(ShapeList *self) {
  GtkWidget *toggles = app_row(0, "part-toggles", NULL);

  for (guint i = 0; i < G_N_ELEMENTS(TOGGLES); i++) {
    GtkWidget *toggle =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "icon-name", TOGGLES[i].icon, "has-frame", FALSE,
                     "focus-on-click", FALSE, "valign", GTK_ALIGN_CENTER, NULL);

    g_signal_connect_swapped(toggle, "clicked", G_CALLBACK(toggle_state), self);
    gtk_box_append(GTK_BOX(toggles), toggle);
  }
  return toggles;
}

static GtkWidget *first_toggle(GtkListBoxRow *row) {
  return gtk_widget_get_first_child(gtk_widget_get_last_child(gtk_list_box_row_get_child(row)));
}

static void name_toggles(GtkListBoxRow *row, const char *part) {
  GtkWidget *toggle = first_toggle(row);

  for (guint i = 0; toggle != NULL; i++, toggle = gtk_widget_get_next_sibling(toggle)) {
    g_autofree char *name = g_strdup_printf(_(TOGGLES[i].name), part);

    app_named(toggle, name, _(TOGGLES[i].tooltip));
  }
}

static void show_state(GtkListBoxRow *row, AppPartState state) {
  GtkWidget *toggle = first_toggle(row);

  for (guint i = 0; toggle != NULL; i++, toggle = gtk_widget_get_next_sibling(toggle)) {
    gboolean on = (state & TOGGLES[i].shown_for) != 0;
    const char *icon = on ? TOGGLES[i].icon : TOGGLES[i].off_icon;

    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(toggle), on);
    if (!g_str_equal(gtk_button_get_icon_name(GTK_BUTTON(toggle)), icon))
      gtk_button_set_icon_name(GTK_BUTTON(toggle), icon);
  }
  app_set_class(GTK_WIDGET(row), "unseen", (state & APP_PART_UNSEEN) != 0);
}

static GtkWidget *new_row(ShapeList *self) {
  GtkWidget *name = app_wide(app_ellipsized_label("", NULL));
  GtkWidget *kind = app_ellipsized_label("", "dim-label");

  g_object_set(name, "max-width-chars", 1, NULL);
  g_object_set(kind, "max-width-chars", 6, NULL);
  return g_object_new(GTK_TYPE_LIST_BOX_ROW, "focus-on-click", FALSE, "child",
                      app_row(8, NULL, gtk_image_new(), name, kind, new_toggles(self), NULL), NULL);
}

/* style.css has the colours of the kinds, as render-shape.c does. */
static const char *kind_class(const char *kind) {
  static const char *const coloured[] = {"hurt", "hit", "push", "sensor", NULL};

  return g_strv_contains(coloured, kind) ? kind : "other";
}

static void fill_row(GtkListBoxRow *row, const DocBox *box, const HitloomPartDesc *part) {
  const char *kind = part->kind;
  GtkWidget *icon = gtk_widget_get_first_child(gtk_list_box_row_get_child(row));
  GtkLabel *name = GTK_LABEL(gtk_widget_get_next_sibling(icon));
  GtkLabel *kind_label = GTK_LABEL(gtk_widget_get_next_sibling(GTK_WIDGET(name)));
  g_autofree char *icon_name =
      g_strdup_printf("hitloom-%s-symbolic", hitloom_shape_type_name(box->desc.shape.type));
  g_autofree char *color = part->has_color ? g_strdup_printf("%06x", part->color) : NULL;

  app_tint(icon, color);
  if (g_str_equal(gtk_label_get_text(name), box->desc.part) &&
      g_str_equal(gtk_label_get_text(kind_label), kind) &&
      g_strcmp0(gtk_image_get_icon_name(GTK_IMAGE(icon)), icon_name) == 0)
    return;
  gtk_image_set_from_icon_name(GTK_IMAGE(icon), icon_name);
  gtk_widget_set_css_classes(icon, (const char *[]){"kind", kind_class(kind), NULL});
  gtk_label_set_text(name, box->desc.part);
  gtk_label_set_text(kind_label, kind);
  app_named(GTK_WIDGET(row), box->desc.part, NULL);
  name_toggles(row, box->desc.part);
}

static void follow_editor(ShapeList *self, AppChanges changes) {
  const DocFrame *frame = app_editor_frame(self->editor);
  int count = (int)frame->boxes->len;

  gtk_widget_set_sensitive(self->properties, self->editor->selection->len == 1);
  self->updating = TRUE;
  for (GtkListBoxRow *spare; (spare = gtk_list_box_get_row_at_index(self->list, count)) != NULL;)
    gtk_list_box_remove(self->list, GTK_WIDGET(spare));
  for (int i = 0; i < count; i++) {
    const DocBox *box = doc_frame_box(frame, i);
    gboolean selected = doc_ids_has(self->editor->selection, box->id);

    if (gtk_list_box_get_row_at_index(self->list, i) == NULL)
      gtk_list_box_append(self->list, new_row(self));

    GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->list, i);

    fill_row(row, box, doc_part_named(app_editor_doc(self->editor), box->desc.part));
    show_state(row, app_part_state(self->editor, box->desc.part));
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

  /* A list that is being destroyed drops its selection too. */
  if (self->updating || gtk_widget_get_root(GTK_WIDGET(self->list)) == NULL)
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
  GtkWidget *properties = app_properties_button_new(
      _("Shape Properties"), NULL,
      app_property_list_new(editor, APP_OWNER_SHAPE, _("Properties of the Shape")));
  GtkWidget *heading = app_row(
      0, "sidebar-heading flat-buttons", app_wide(app_label(_("Shapes"), "heading")), properties,
      app_action_button(GTK_TYPE_BUTTON, "win.duplicate", "hitloom-duplicate-symbolic", NULL),
      app_action_button(GTK_TYPE_BUTTON, "win.delete", "user-trash-symbolic", NULL), new_menu(),
      NULL);
  GtkWidget *root = app_column(0, NULL, heading,
                               g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                            GTK_POLICY_NEVER, "vexpand", TRUE, "child",
                                            app_styled(list, "navigation-sidebar shapes"), NULL),
                               NULL);

  self->editor = editor;
  self->properties = properties;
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
