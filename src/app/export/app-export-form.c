#include "app/export/app-export-form.h"

#include "app/export/app-export-places.h"
#include "app/widgets/app-dialogs.h"
#include "app/widgets/app-widgets.h"
#include "base/base-file.h"

typedef struct {
  AppExports *exports;
  void (*changed)(gpointer state);
  gpointer state;
  GArray *shown; /* holds the export that the fields began as */
  char *shown_path;
  gboolean filling;
  GtkWidget *path, *geometry, *y_up, *convex, *unit, *on_save;
} Form;

static void form_free(gpointer data) {
  Form *self = data;

  g_array_unref(self->shown);
  g_free(self->shown_path);
  g_free(self);
}

static void tell_change(Form *self) {
  if (!self->filling)
    self->changed(self->state);
}

static gboolean is_checked(GtkWidget *check) {
  return gtk_check_button_get_active(GTK_CHECK_BUTTON(check));
}

static gboolean kept_path(const Form *self) {
  return g_str_equal(gtk_editable_get_text(GTK_EDITABLE(self->path)), self->shown_path);
}

gboolean app_export_form_kept_path(GtkWidget *form) {
  return kept_path(app_state(form));
}

static char *read_path(const Form *self, GError **error) {
  const DocExport *shown = &g_array_index(self->shown, DocExport, 0);
  const Exporter *exporter = formats_find_exporter(shown->to, error);
  g_autofree char *home = app_export_home(self->exports->editor);

  if (exporter == NULL)
    return NULL;
  if (kept_path(self))
    return g_strdup(shown->path);

  char *path =
      app_export_typed_path(home, exporter, gtk_editable_get_text(GTK_EDITABLE(self->path)));

  if (path == NULL)
    base_fail(error, _("Type or choose a file to write"));
  return path;
}

static gboolean read_geometry(const Form *self, DocExportOptions *options, GError **error) {
  const char *unit = gtk_editable_get_text(GTK_EDITABLE(self->unit));

  options->y_up = is_checked(self->y_up);
  options->convex = is_checked(self->convex);
  return (base_parse_typed_number(unit, &options->pixels_per_unit) &&
          options->pixels_per_unit >= DOC_EXPORT_LEAST_UNIT &&
          options->pixels_per_unit <= DOC_EXPORT_GREATEST_UNIT) ||
         base_fail(error, _("Pixels per unit must be a number from 0.001 to 1,000,000"));
}

GArray *app_export_form_read(GtkWidget *form, GError **error) {
  const Form *self = app_state(form);
  g_autofree char *path = read_path(self, error);
  DocExport target = {g_array_index(self->shown, DocExport, 0).to, path,
                      .options.pixels_per_unit = 1, .on_save = is_checked(self->on_save)};

  if (path == NULL ||
      (gtk_widget_get_visible(self->geometry) && !read_geometry(self, &target.options, error)))
    return NULL;

  GArray *targets = app_targets_new();

  app_targets_add(targets, &target);
  return targets;
}

void app_export_form_show(GtkWidget *form, const DocExport *target) {
  Form *self = app_state(form);
  const Exporter *exporter = formats_find_exporter(target->to, NULL);
  g_autofree char *home = app_export_home(self->exports->editor);
  g_autofree char *folder = base_path_folder(home);
  g_autofree char *folder_name = g_filename_display_name(folder);
  g_autofree char *tooltip = g_strdup_printf(_("The file to write, as seen from %s"), folder_name);
  char unit[G_ASCII_DTOSTR_BUF_SIZE];

  g_array_set_size(self->shown, 0);
  app_targets_add(self->shown, target);
  g_free(self->shown_path);
  self->shown_path = app_export_shown_path(home, target->path);
  self->filling = TRUE;
  g_object_set(self->path, "text", self->shown_path, "tooltip-text", tooltip, NULL);
  gtk_editable_set_text(GTK_EDITABLE(self->unit), g_ascii_formatd(unit, sizeof unit, "%.15g",
                                                                  target->options.pixels_per_unit));
  gtk_check_button_set_active(GTK_CHECK_BUTTON(self->y_up), target->options.y_up);
  gtk_check_button_set_active(GTK_CHECK_BUTTON(self->convex), target->options.convex);
  gtk_check_button_set_active(GTK_CHECK_BUTTON(self->on_save), target->on_save);
  gtk_widget_set_visible(self->geometry,
                         exporter != NULL && (exporter->flags & EXPORTER_TAKES_GEOMETRY));
  self->filling = FALSE;
}

void app_export_form_focus(GtkWidget *form) {
  gtk_widget_grab_focus(((Form *)app_state(form))->path);
}

/* The chooser has asked about replacing a file that is there. */
static void take_chosen(gpointer data, const char *chosen) {
  Form *self = data;

  if (chosen == NULL)
    return;

  g_autofree char *home = app_export_home(self->exports->editor);
  g_autofree char *path = base_path_absolute(chosen);
  g_autofree char *shown = app_export_shown_path(home, path);

  if (g_file_test(path, G_FILE_TEST_EXISTS))
    g_hash_table_add(self->exports->allowed, g_strdup(path));
  gtk_editable_set_text(GTK_EDITABLE(self->path), shown);
  tell_change(self);
}

static void choose_path(Form *self) {
  g_autofree char *typed = read_path(self, NULL);
  const char *path = typed != NULL ? typed : g_array_index(self->shown, DocExport, 0).path;
  g_autofree char *name = g_filename_display_basename(path);
  g_autofree char *folder = g_path_get_dirname(path);

  while (!g_file_test(folder, G_FILE_TEST_IS_DIR)) {
    g_autofree char *missing = folder;

    folder = g_path_get_dirname(missing);
  }
  app_choose_to_save(GTK_WINDOW(gtk_widget_get_root(self->path)), _("Export To"), folder, name,
                     take_chosen, self);
}

static GtkWidget *new_check(Form *self, const char *label, const char *tooltip) {
  GtkWidget *check = app_with_mnemonic(gtk_check_button_new(), label, tooltip);

  g_signal_connect_swapped(check, "toggled", G_CALLBACK(tell_change), self);
  return check;
}

static GtkWidget *new_entry(Form *self, const char *name, const char *tooltip) {
  GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "activates-default", TRUE, "width-chars", 6,
                                  "max-width-chars", 6, NULL);

  g_signal_connect_swapped(entry, "changed", G_CALLBACK(tell_change), self);
  return app_named(entry, name, tooltip);
}

static GtkWidget *new_caption(const char *text, GtkWidget *entry) {
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "use-underline", TRUE,
                                  "mnemonic-widget", entry, NULL);

  /* The entry has its own name, which would be said twice. */
  gtk_accessible_reset_relation(GTK_ACCESSIBLE(entry), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  return label;
}

static GtkWidget *new_geometry(Form *self) {
  self->y_up = new_check(self, _("_Y up"), _("y grows upward, as in Unity and Box2D"));
  self->convex = new_check(self, _("Con_vex pieces"), _("Cut concave polygons into convex pieces"));
  self->unit = new_entry(self, _("Pixels per unit"), _("Every length is divided by this"));
  return app_row(12, NULL, self->y_up, self->convex,
                 app_row(8, NULL, new_caption(_("Pixels per _unit"), self->unit), self->unit, NULL),
                 NULL);
}

GtkWidget *app_export_form_new(AppExports *exports, void (*changed)(gpointer state),
                               gpointer state) {
  Form *self = g_new(Form, 1);
  GtkWidget *choose =
      app_with_mnemonic(gtk_button_new(), _("C_hoose…"), _("Choose the file to write"));

  *self = (Form){exports, changed, state, app_targets_new()};
  self->path = app_wide(new_entry(self, _("Destination"), NULL));
  self->on_save = new_check(self, _("Export on _save"), _("Export this again after each save"));
  self->geometry = new_geometry(self);
  g_signal_connect_swapped(choose, "clicked", G_CALLBACK(choose_path), self);

  GtkWidget *form = app_column(
      8, NULL,
      app_row(8, NULL, new_caption(_("_Destination"), self->path), self->path, choose, NULL),
      app_row(12, "export-options", app_wide(self->on_save), self->geometry, NULL), NULL);

  app_own(form, self, form_free);
  return form;
}
