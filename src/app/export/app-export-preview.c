#include "app/export/app-export-preview.h"

#include "app/export/app-export-words.h"
#include "app/widgets/app-widgets.h"

enum {
  LISTED_LOSSES = 200,
  LOSSES_HEIGHT = 110
};

typedef struct {
  const AppExports *exports;
  const FormatsExportPlan *plan;
  guint file; /* on show */
  GtkWidget *tabs, *fate, *text, *text_note, *error;
  GtkWidget *losses, *losses_icon, *losses_heading, *losses_scroller, *losses_text;
} Preview;

static void show_file(Preview *self) {
  gboolean whole = TRUE;
  g_autofree char *fate = app_export_fate(self->exports, self->plan, self->file);
  g_autofree char *text =
      app_export_excerpt(formats_export_file(self->plan, self->file)->contents, &whole);
  GtkTextBuffer *buffer = gtk_text_view_get_buffer(GTK_TEXT_VIEW(self->text));
  GtkTextIter start;

  g_object_set(self->fate, "label", fate, "tooltip-text", fate, NULL);
  gtk_text_buffer_set_text(buffer, text != NULL ? text : "", -1);
  gtk_text_buffer_get_start_iter(buffer, &start);
  gtk_text_buffer_place_cursor(buffer, &start);
  gtk_label_set_text(GTK_LABEL(self->text_note), text == NULL
                                                     ? _("This file is a picture of the frames.")
                                                     : _("Only the start of the file is shown."));
  gtk_widget_set_visible(self->text_note, text == NULL || !whole);
}

static void choose_file(Preview *self, GtkWidget *tab) {
  if (self->plan == NULL || !gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(tab)))
    return;
  self->file = 0;
  while ((tab = gtk_widget_get_prev_sibling(tab)) != NULL)
    self->file++;
  show_file(self);
}

static void show_tabs(Preview *self) {
  for (GtkWidget *tab; (tab = gtk_widget_get_first_child(self->tabs)) != NULL;)
    gtk_box_remove(GTK_BOX(self->tabs), tab);
  for (guint i = 0; i < self->plan->files->len; i++) {
    const char *path = formats_export_file(self->plan, i)->path;
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *whole = g_filename_display_name(path);
    GtkWidget *label = app_ellipsized_label(name, NULL);
    GtkWidget *tab =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", label, "group",
                     gtk_widget_get_first_child(self->tabs), "active", i == self->file, NULL);

    gtk_label_set_ellipsize(GTK_LABEL(label), PANGO_ELLIPSIZE_MIDDLE);
    gtk_box_append(GTK_BOX(self->tabs), app_named(app_styled(tab, "flat"), name, whole));
    g_signal_connect_swapped(tab, "toggled", G_CALLBACK(choose_file), self);
  }
}

static void show_losses(Preview *self) {
  const GPtrArray *losses = self->plan->losses;
  g_autoptr(GString) text = g_string_new(NULL);
  g_autofree char *heading =
      g_strdup_printf(ngettext("%u thing that this format cannot hold",
                               "%u things that this format cannot hold", losses->len),
                      losses->len);

  for (guint i = 0; i < MIN(losses->len, LISTED_LOSSES + 1); i++)
    g_string_append_printf(text, "%s• %s", i > 0 ? "\n" : "",
                           i < LISTED_LOSSES ? (const char *)losses->pdata[i] : "…");
  gtk_label_set_text(GTK_LABEL(self->losses_text), text->str);
  gtk_label_set_text(GTK_LABEL(self->losses_heading),
                     losses->len > 0 ? heading : _("Nothing is lost"));
  gtk_image_set_from_icon_name(GTK_IMAGE(self->losses_icon), losses->len > 0
                                                                 ? "dialog-warning-symbolic"
                                                                 : "object-select-symbolic");
  gtk_widget_set_visible(self->losses_scroller, losses->len > 0);
  app_set_class(self->losses, "some", losses->len > 0);
}

void app_export_preview_show(GtkWidget *preview, const FormatsExportPlan *plan) {
  Preview *self = app_state(preview);

  self->plan = plan;
  self->file = self->file < plan->files->len ? self->file : 0;
  show_tabs(self);
  show_file(self);
  show_losses(self);
  gtk_stack_set_visible_child_name(GTK_STACK(preview), "plan");
}

void app_export_preview_show_error(GtkWidget *preview, const char *message) {
  Preview *self = app_state(preview);

  self->plan = NULL;
  gtk_label_set_text(GTK_LABEL(self->error), message);
  gtk_stack_set_visible_child_name(GTK_STACK(preview), "error");
}

void app_export_preview_show_waiting(GtkWidget *preview) {
  Preview *self = app_state(preview);

  self->plan = NULL;
  self->file = 0;
  gtk_stack_set_visible_child_name(GTK_STACK(preview), "waiting");
}

static GtkWidget *new_losses(Preview *self) {
  self->losses_icon = gtk_image_new();
  self->losses_heading = app_ellipsized_label("", "heading");
  self->losses_text = app_wrapping_label("", NULL);
  /* The scroller takes its height from the label at that natural width. */
  g_object_set(self->losses_text, "max-width-chars", 90, "yalign", 0.0, "margin-start", 24, NULL);
  self->losses_scroller =
      g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->losses_text, "hscrollbar-policy",
                   GTK_POLICY_NEVER, "propagate-natural-height", TRUE, "max-content-height",
                   LOSSES_HEIGHT, "overlay-scrolling", FALSE, NULL);
  self->losses = app_column(
      4, "export-losses", app_row(8, NULL, self->losses_icon, self->losses_heading, NULL),
      app_named(self->losses_scroller, _("Losses"), _("What the export leaves out or changes")),
      NULL);
  return self->losses;
}

static GtkWidget *new_plan_page(Preview *self) {
  self->tabs = app_row(2, "export-files", NULL);
  self->fate = app_wide(app_ellipsized_label("", "dim-label"));
  gtk_label_set_xalign(GTK_LABEL(self->fate), 1);
  self->text = g_object_new(GTK_TYPE_TEXT_VIEW, "editable", FALSE, "monospace", TRUE, "accepts-tab",
                            FALSE, "left-margin", 12, "right-margin", 12, "top-margin", 8,
                            "bottom-margin", 8, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->text), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _("Preview"), -1);
  gtk_widget_set_direction(self->text, GTK_TEXT_DIR_LTR);
  self->text_note = app_ellipsized_label("", "status-line");
  return app_column(
      0, NULL, app_row(12, "pane-bar", self->tabs, self->fate, NULL),
      g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->text, "vexpand", TRUE, NULL),
      self->text_note, new_losses(self), NULL);
}

static GtkWidget *new_error_page(Preview *self) {
  GtkWidget *icon =
      g_object_new(GTK_TYPE_IMAGE, "icon-name", "dialog-error-symbolic", "pixel-size", 32, NULL);

  self->error = app_wrapping_label("", NULL);
  g_object_set(self->error, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, "lines", 8, "ellipsize",
               PANGO_ELLIPSIZE_MIDDLE, NULL);
  return app_centred(app_column(12, "dialog-form", app_styled(icon, "error"),
                                app_styled(gtk_label_new(_("Cannot Export")), "title-4"),
                                self->error, NULL));
}

GtkWidget *app_export_preview_new(const AppExports *exports) {
  Preview *self = g_new0(Preview, 1);
  GtkWidget *stack = g_object_new(GTK_TYPE_STACK, "vexpand", TRUE, NULL);
  GtkWidget *spinner = g_object_new(GTK_TYPE_SPINNER, "spinning", TRUE, "height-request", 32, NULL);

  self->exports = exports;
  app_own(stack, self, NULL);
  gtk_stack_add_named(GTK_STACK(stack), app_centred(spinner), "waiting");
  gtk_stack_add_named(GTK_STACK(stack), new_plan_page(self), "plan");
  gtk_stack_add_named(GTK_STACK(stack), new_error_page(self), "error");
  return app_styled(stack, "export-preview");
}
