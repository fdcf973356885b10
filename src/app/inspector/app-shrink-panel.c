/* app-shrink-panel.c: shrinking and growing, previewed on the canvas and the stage. */
#include "app/inspector/app-inspector.h"

#include "app/model/app-commands.h"
#include "app/widgets/app-widgets.h"

enum {
  SIDES = 4,
  MOST_TYPED = 1000,
  SLIDER_PIXELS = 16,
  SLIDER_PERCENT = 80
};

typedef struct {
  AppEditor *editor;
  GtkWidget *root, *subject, *amount, *slider, *percent, *seams;
  GtkWidget *pins[SIDES]; /* in the order of DocSides */
} ShrinkPanel;

static gboolean is_open(const ShrinkPanel *self) {
  return gtk_widget_get_visible(self->root);
}

static EditShrink read_options(const ShrinkPanel *self) {
  EditShrink shrink = {
      .amount = gtk_spin_button_get_value(GTK_SPIN_BUTTON(self->amount)),
      .percent = gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(self->percent)),
      .separate = !gtk_check_button_get_active(GTK_CHECK_BUTTON(self->seams)),
      .whole = self->editor->options.snap,
  };

  /* What is being typed counts at once. */
  base_parse_typed_number(gtk_editable_get_text(GTK_EDITABLE(self->amount)), &shrink.amount);
  for (int i = 0; i < SIDES; i++)
    if (gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(self->pins[i])))
      shrink.keep |= 1 << i;
  return shrink;
}

static void preview(ShrinkPanel *self) {
  if (!is_open(self))
    return;

  g_autoptr(Doc) draft = app_editor_draft(self->editor);
  g_autoptr(DocIds) targets = app_editor_targets(self->editor);
  EditShrink shrink = read_options(self);

  app_editor_preview(self->editor,
                     edit_shrink(draft, self->editor->frame, targets, &shrink, NULL) ? draft : NULL,
                     NULL);
}

static void close_panel(ShrinkPanel *self) {
  if (!is_open(self))
    return;
  gtk_widget_activate_action(self->root, "win.focus-work", NULL);
  gtk_widget_set_visible(self->root, FALSE);
}

static void apply(ShrinkPanel *self) {
  EditShrink shrink = read_options(self);

  if (is_open(self))
    app_command_shrink(self->editor, &shrink);
}

static void slide(ShrinkPanel *self) {
  gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->amount),
                            gtk_range_get_value(GTK_RANGE(self->slider)));
}

/* The slider covers the usual amounts; more can be typed. */
static void follow_amount(ShrinkPanel *self) {
  EditShrink shrink = read_options(self);
  double reach = shrink.percent ? SLIDER_PERCENT : SLIDER_PIXELS;

  g_signal_handlers_block_by_func(self->slider, slide, self);
  gtk_range_set_range(GTK_RANGE(self->slider), -reach, reach);
  gtk_range_set_value(GTK_RANGE(self->slider), shrink.amount);
  g_signal_handlers_unblock_by_func(self->slider, slide, self);
  preview(self);
}

/* GTK alone would take a decimal comma only in some locales. */
static int read_amount(GtkSpinButton *spin, double *amount) {
  return base_parse_typed_number(gtk_editable_get_text(GTK_EDITABLE(spin)), amount);
}

/* Shows 2 and 0.5, rather than 2.00 and 0.50. */
static gboolean write_amount(GtkSpinButton *spin) {
  BaseNumber number = base_number(gtk_spin_button_get_value(spin));

  if (!g_str_equal(gtk_editable_get_text(GTK_EDITABLE(spin)), number.text))
    gtk_editable_set_text(GTK_EDITABLE(spin), number.text);
  return TRUE;
}

static GtkWidget *new_amount(ShrinkPanel *self) {
  GtkWidget *pixels = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", _("px"), "active", TRUE, NULL);

  self->percent = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", "%", "group", pixels, NULL);
  self->amount = app_wide(app_spin_button(_("Shrink By"), -MOST_TYPED, MOST_TYPED, 1));
  self->slider = gtk_scale_new_with_range(GTK_ORIENTATION_HORIZONTAL, -1, 1, 1);
  g_object_set(self->amount, "digits", 2, "numeric", FALSE, "width-chars", 4, NULL);
  g_object_set(self->slider, "round-digits", 0, "has-origin", FALSE, NULL);
  gtk_scale_add_mark(GTK_SCALE(self->slider), 0, GTK_POS_BOTTOM, NULL);
  g_signal_connect(self->amount, "input", G_CALLBACK(read_amount), NULL);
  g_signal_connect(self->amount, "output", G_CALLBACK(write_amount), NULL);
  g_signal_connect_swapped(self->amount, "changed", G_CALLBACK(follow_amount), self);
  g_signal_connect_swapped(self->percent, "toggled", G_CALLBACK(follow_amount), self);
  g_signal_connect_swapped(self->slider, "value-changed", G_CALLBACK(slide), self);
  return app_column(
      0, NULL,
      app_row(6, NULL, self->amount,
              app_row(0, "linked unit-switch",
                      app_named(pixels, _("Pixels"), _("Pixels from each edge")),
                      app_named(self->percent, _("Percent"), _("Percent of each shape’s size")),
                      NULL),
              NULL),
      app_named(self->slider, _("Amount"), NULL),
      app_row(0, "dim-label caption", app_wide(app_label(_("Grow"), NULL)),
              app_label(_("Shrink"), NULL), NULL),
      NULL);
}

static GtkWidget *new_pins(ShrinkPanel *self) {
  static const char *const icons[SIDES] = {"hitloom-pin-left-symbolic", "hitloom-pin-top-symbolic",
                                           "hitloom-pin-right-symbolic",
                                           "hitloom-pin-bottom-symbolic"};
  const char *names[SIDES] = {_("Pin Left"), _("Pin Top"), _("Pin Right"), _("Pin Bottom")};
  GtkWidget *row = app_row(0, "linked", NULL);

  for (int i = 0; i < SIDES; i++) {
    self->pins[i] = app_wide(app_icon_toggle(icons[i], names[i]));
    g_signal_connect_swapped(self->pins[i], "toggled", G_CALLBACK(preview), self);
    gtk_box_append(GTK_BOX(row), self->pins[i]);
  }
  return app_column(6, NULL, app_label(_("Sides that stay put"), "dim-label"), row, NULL);
}

GtkWidget *app_shrink_panel_new(AppEditor *editor) {
  ShrinkPanel *self = g_new0(ShrinkPanel, 1);
  GtkWidget *accept = NULL;
  GtkWidget *buttons = app_preview_buttons(&accept);

  self->editor = editor;
  self->subject = app_wrapping_label("", "dim-label");
  self->seams =
      g_object_new(GTK_TYPE_CHECK_BUTTON, "label", _("Keep seams closed"), "active", TRUE,
                   "tooltip-text", _("Edges where shapes of one kind join do not move"), NULL);
  self->root = app_column(
      14, "sidebar-section shrink-panel",
      app_column(2, NULL, app_label(_("Shrink or Grow"), "heading"), self->subject, NULL),
      new_amount(self), new_pins(self), self->seams, buttons, NULL);
  gtk_widget_set_visible(self->root, FALSE);
  app_own(self->root, self, NULL);
  g_signal_connect_swapped(self->seams, "toggled", G_CALLBACK(preview), self);
  g_signal_connect_swapped(accept, "clicked", G_CALLBACK(apply), self);
  g_signal_connect_swapped(gtk_editable_get_delegate(GTK_EDITABLE(self->amount)), "activate",
                           G_CALLBACK(apply), self);
  app_watch(self->root, editor, "interrupt", G_CALLBACK(close_panel), self);
  app_watch(self->root, editor, "settle", G_CALLBACK(apply), self);
  return self->root;
}

void app_shrink_panel_open(GtkWidget *panel) {
  ShrinkPanel *self = app_state(panel);
  AppEditor *editor = self->editor;

  if (!is_open(self))
    app_editor_settle(editor);

  guint count = editor->selection->len;
  g_autofree char *subject =
      g_strdup_printf(ngettext("%u selected shape", "%u selected shapes", count), count);

  gtk_label_set_text(GTK_LABEL(self->subject), count > 0 ? subject : _("All shapes of this frame"));
  gtk_widget_set_visible(panel, TRUE);
  editor->busy = editor->ghosts = TRUE;
  follow_amount(self);
  gtk_widget_grab_focus(self->amount);
  gtk_editable_select_region(GTK_EDITABLE(self->amount), 0, -1);
}

void app_shrink_panel_step(GtkWidget *panel, double pixels) {
  ShrinkPanel *self = app_state(panel);
  EditShrink shrink = read_options(self);

  if (is_open(self)) {
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->amount), shrink.amount + pixels);
    return;
  }
  shrink.amount = pixels;
  shrink.percent = FALSE;
  app_command_shrink(self->editor, &shrink);
}
