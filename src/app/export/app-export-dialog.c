#include "app/export/app-export-dialog.h"

#include "app/export/app-export-form.h"
#include "app/export/app-export-list.h"
#include "app/export/app-export-places.h"
#include "app/export/app-export-preview.h"
#include "app/widgets/app-widgets.h"
#include "base/base-file.h"

enum {
  DIALOG_WIDTH = 1120,
  DIALOG_HEIGHT = 672,
  LIST_WIDTH = 340
};

typedef struct {
  AppExports *exports;
  AppExportedFunc exported;
  gpointer state;
  GArray *remembered; /* DocExport */
  const char *listed; /* the pool's text that holds them */
  int row;            /* in the list; those of `remembered` come first */
  char *folder;       /* for a new export */
  GArray *target;     /* the one export that the form describes; or NULL */
  GArray *submitted;  /* that being written, and then any that it supersedes; or NULL */

  AppPlanner *previewer, *surveyor; /* NULL once the dialog has closed */
  GArray *previewed;                /* AppPlanned: that on show; or NULL */
  GArray *surveyed;                 /* AppPlanned: of each remembered export; or NULL */

  GtkWindow *window;
  GtkListBox *list;
  GtkWidget *title, *summary, *forget, *note, *form, *preview, *accept;
} Dialog;

static void dialog_free(gpointer data) {
  Dialog *self = data;

  g_array_unref(self->remembered);
  g_clear_pointer(&self->target, g_array_unref);
  g_clear_pointer(&self->submitted, g_array_unref);
  g_clear_pointer(&self->previewed, g_array_unref);
  g_clear_pointer(&self->surveyed, g_array_unref);
  g_free(self->folder);
  g_free(self);
}

static void stop_planning(Dialog *self) {
  g_clear_pointer(&self->previewer, app_planner_free);
  g_clear_pointer(&self->surveyor, app_planner_free);
}

/* NULL while a format is selected. */
static const DocExport *selected_export(const Dialog *self) {
  return self->row < (int)self->remembered->len
             ? &g_array_index(self->remembered, DocExport, self->row)
             : NULL;
}

/* Its row, or -1. */
static int find_remembered(const Dialog *self, const char *path) {
  for (guint i = 0; i < self->remembered->len; i++)
    if (g_strcmp0(g_array_index(self->remembered, DocExport, i).path, path) == 0)
      return (int)i;
  return -1;
}

/* ---- The preview ---- */

static void show_error(Dialog *self, const GError *error) {
  app_export_preview_show_error(self->preview, error->message);
  gtk_widget_set_sensitive(self->accept, FALSE);
}

/* An export that fought with another over a file would stop them all from being redone. */
static gboolean agrees_with_others(const Dialog *self, const FormatsExportPlan *plan,
                                   GError **error) {
  int superseded = find_remembered(self, formats_export_file(plan, 0)->path);

  for (int i = 0; self->surveyed != NULL && i < (int)self->surveyed->len; i++) {
    const FormatsExportPlan *other = g_array_index(self->surveyed, AppPlanned, i).plan;

    if (i != self->row && i != superseded && other != NULL &&
        !app_exports_agree(plan, other, error))
      return FALSE;
  }
  return TRUE;
}

static void take_preview(gpointer data, GArray *results) {
  Dialog *self = data;
  const AppPlanned *planned = &g_array_index(results, AppPlanned, 0);
  g_autoptr(GArray) old = self->previewed;
  g_autoptr(GError) clash = NULL;

  self->previewed = g_array_ref(results);
  if (planned->plan == NULL || !agrees_with_others(self, planned->plan, &clash)) {
    show_error(self, clash != NULL ? clash : planned->error);
    return;
  }
  app_export_preview_show(self->preview, planned->plan);
  gtk_widget_set_sensitive(self->accept, TRUE);
}

static void take_survey(gpointer data, GArray *results) {
  Dialog *self = data;
  const FormatsExportPlan *plan =
      self->previewed != NULL ? g_array_index(self->previewed, AppPlanned, 0).plan : NULL;
  g_autoptr(GError) clash = NULL;

  self->surveyed = g_array_ref(results);
  app_export_list_show_statuses(self->list, results);
  if (plan != NULL && !agrees_with_others(self, plan, &clash))
    show_error(self, clash);
}

/* Export waits for a format's first preview, with its losses, but not for each key after that. */
static void preview_form(gpointer data) {
  Dialog *self = data;
  g_autofree char *home = app_export_home(self->exports->editor);
  g_autoptr(GError) error = NULL;

  if (self->previewer == NULL)
    return;
  g_clear_pointer(&self->target, g_array_unref);
  self->target = app_export_form_read(self->form, &error);
  if (self->target == NULL) {
    app_planner_cancel(self->previewer);
    show_error(self, error);
    return;
  }
  gtk_widget_set_sensitive(self->accept, self->previewed != NULL);
  app_planner_request(self->previewer, app_editor_doc(self->exports->editor), home, self->target);
}

/* ---- The list ---- */

/* A folder that the user has named serves the next format too. */
static void keep_folder(Dialog *self) {
  if (self->target == NULL || app_export_form_kept_path(self->form))
    return;
  g_free(self->folder);
  self->folder = g_path_get_dirname(g_array_index(self->target, DocExport, 0).path);
}

static void show_new_export(Dialog *self, const Exporter *exporter) {
  g_autofree char *path = app_export_suggested_path(self->exports->editor, exporter, self->folder);
  int known = find_remembered(self, path);
  DocExport target = {exporter->id, path, .options.pixels_per_unit = 1};

  if (known >= 0)
    target = g_array_index(self->remembered, DocExport, known);
  target.to = exporter->id;
  app_export_form_show(self->form, &target);
}

static void select_row(Dialog *self, GtkListBoxRow *row) {
  if (row == NULL || self->previewer == NULL)
    return;
  self->row = gtk_list_box_row_get_index(row);
  keep_folder(self);

  const DocExport *known = selected_export(self);
  const Exporter *exporter = known != NULL ? formats_find_exporter(known->to, NULL)
                                           : formats_exporters()[self->row - self->remembered->len];

  gtk_label_set_text(GTK_LABEL(self->title),
                     exporter != NULL ? _(exporter->title) : _("Unknown Format"));
  gtk_label_set_text(GTK_LABEL(self->summary), exporter != NULL ? _(exporter->summary) : "");
  gtk_widget_set_visible(self->forget, known != NULL);
  if (known != NULL)
    app_export_form_show(self->form, known);
  else if (exporter != NULL)
    show_new_export(self, exporter);
  app_export_preview_show_waiting(self->preview);
  g_clear_pointer(&self->previewed, g_array_unref);
  preview_form(self);
}

static void show_note(Dialog *self, const char *home, const GError *list_error) {
  g_autofree char *own_folder = base_path_real(g_get_home_dir());
  g_autofree char *relative = base_path_relative(home, own_folder);
  g_autofree char *shortened = g_strconcat("~/", relative, NULL);
  g_autofree char *name =
      g_filename_display_name(base_path_is_within(home, own_folder) ? shortened : home);
  g_autofree char *note =
      list_error != NULL
          ? g_strdup_printf(_("%s. No export is remembered until the file is mended."),
                            list_error->message)
          : g_strdup_printf(_("Not saved yet: paths and names are those for %s."), name);

  g_object_set(self->note, "label", note, "tooltip-text", note, "visible",
               list_error != NULL || self->exports->editor->path == NULL, NULL);
}

static void survey(Dialog *self) {
  g_autofree char *home = app_export_home(self->exports->editor);

  g_clear_pointer(&self->surveyed, g_array_unref);
  app_planner_request(self->surveyor, app_editor_doc(self->exports->editor), home,
                      self->remembered);
}

/* The list, with the export at `path` selected, or else the first row. */
static void show_document(Dialog *self, const char *path) {
  g_autofree char *home = app_export_home(self->exports->editor);
  g_autoptr(GError) error = NULL;
  g_autoptr(GArray) old = self->remembered; /* `path` may be one of its own */
  GArray *remembered = app_exports_remembered(self->exports, FALSE, &error);

  self->remembered = remembered != NULL ? remembered : app_targets_new();
  self->listed = app_editor_doc(self->exports->editor)->settings.unknown;
  gtk_window_set_focus(self->window, NULL);
  app_export_list_fill(self->list, self->remembered, home);
  show_note(self, home, error);

  GtkListBoxRow *row =
      gtk_list_box_get_row_at_index(self->list, MAX(find_remembered(self, path), 0));

  gtk_list_box_select_row(self->list, row);
  gtk_widget_grab_focus(GTK_WIDGET(row));
  survey(self);
}

/* An export was forgotten, or the art or the file changed on disk. */
static void follow_editor(Dialog *self, AppChanges changes) {
  if (!(changes & APP_CHANGED_HISTORY) || self->previewer == NULL)
    return;
  if ((changes & APP_CHANGED_DOCUMENT) ||
      app_editor_doc(self->exports->editor)->settings.unknown != self->listed) {
    show_document(self, selected_export(self) != NULL ? selected_export(self)->path : NULL);
    return;
  }
  preview_form(self);
  survey(self);
}

static void forget(Dialog *self) {
  if (selected_export(self) != NULL)
    app_exports_forget(self->exports, selected_export(self)->path);
}

/* Tab would otherwise select each row on its way out of the list. */
static gboolean take_list_key(Dialog *self, guint keyval) {
  if (keyval == GDK_KEY_Tab)
    app_export_form_focus(self->form);
  else if (keyval == GDK_KEY_ISO_Left_Tab)
    gtk_widget_grab_focus(self->accept);
  else if (keyval == GDK_KEY_Delete)
    forget(self);
  else if (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter)
    gtk_widget_activate_default(GTK_WIDGET(self->list));
  else
    return FALSE;
  return TRUE;
}

/* ---- Exporting ---- */

static void finish(gpointer data, const GPtrArray *plans, const GError *error) {
  Dialog *self = data;

  if (plans == NULL) {
    if (!g_error_matches(error, BASE_ERROR, BASE_ERROR_CANCELLED)) {
      app_planner_cancel(self->previewer);
      app_export_preview_show_error(self->preview, error->message);
    }
    return;
  }

  Dialog done = *self;

  stop_planning(self);
  app_exports_remember(self->exports, &g_array_index(self->submitted, DocExport, 0),
                       g_array_index(self->submitted, DocExport, self->submitted->len - 1).path);
  gtk_window_destroy(self->window);
  done.exported(done.state, plans, NULL);
}

/* A remembered path came with the file, so it is not the user's choice. */
static void accept(Dialog *self) {
  if (self->target == NULL || self->previewer == NULL)
    return;

  gboolean chosen = selected_export(self) == NULL || !app_export_form_kept_path(self->form);

  g_clear_pointer(&self->submitted, g_array_unref);
  self->submitted = app_targets_new();
  app_targets_add(self->submitted, &g_array_index(self->target, DocExport, 0));
  if (selected_export(self) != NULL)
    app_targets_add(self->submitted, selected_export(self));
  app_export_run(&(AppExportRun){self->exports, self->window, self->target, chosen,
                                 _("Export Anyway?"), finish, self});
}

/* ---- Widgets ---- */

static GtkWidget *new_list(Dialog *self) {
  GtkWidget *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_BROWSE, NULL);
  GtkEventController *keys = gtk_event_controller_key_new();

  self->list = GTK_LIST_BOX(app_styled(list, "navigation-sidebar export-list"));
  gtk_accessible_update_property(GTK_ACCESSIBLE(list), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _("Exports and Formats"), -1);
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(take_list_key), self);
  gtk_widget_add_controller(list, keys);
  g_signal_connect_swapped(list, "row-selected", G_CALLBACK(select_row), self);
  return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child",
                      g_object_new(GTK_TYPE_VIEWPORT, "child", list, "scroll-to-focus", TRUE, NULL),
                      "hscrollbar-policy", GTK_POLICY_NEVER, "overlay-scrolling", FALSE,
                      "width-request", LIST_WIDTH, "hexpand", FALSE, NULL);
}

static GtkWidget *new_details(Dialog *self) {
  self->title = app_ellipsized_label("", "title-3");
  self->summary = app_wrapping_label("", "dim-label");
  self->forget = app_with_mnemonic(gtk_button_new(), _("_Forget"),
                                   _("Stop redoing this export; its files stay (Delete)"));
  self->note = app_ellipsized_label("", "banner note");
  gtk_label_set_ellipsize(GTK_LABEL(self->note), PANGO_ELLIPSIZE_MIDDLE);
  self->form = app_export_form_new(self->exports, preview_form, self);
  self->preview = app_export_preview_new(self->exports);
  g_signal_connect_swapped(self->forget, "clicked", G_CALLBACK(forget), self);

  GtkWidget *heading =
      app_row(12, NULL, app_wide(app_column(2, NULL, self->title, self->summary, NULL)),
              app_column(0, NULL, self->forget, NULL), NULL);

  return app_wide(app_column(0, "inspector", self->note,
                             app_column(12, "export-form", heading, self->form, NULL),
                             self->preview, NULL));
}

void app_export_dialog_show(GtkWindow *parent, AppExports *exports, AppExportedFunc exported,
                            gpointer state) {
  Dialog *self = g_new(Dialog, 1);
  g_autofree char *title = g_strdup_printf(_("Export “%s”"), exports->editor->title);
  g_autofree char *home = app_export_home(exports->editor);

  *self = (Dialog){exports,
                   exported,
                   state,
                   .folder = base_path_folder(home),
                   .previewer = app_planner_new(take_preview, self),
                   .surveyor = app_planner_new(take_survey, self)};
  self->window =
      app_question_new(parent, title, _("_Export"),
                       app_row(0, NULL, new_list(self), new_details(self), NULL), &self->accept);
  app_own(self->window, self, dialog_free);
  app_with_mnemonic(self->accept, _("_Export"),
                    _("Write the files, and remember this export (Enter)"));
  g_signal_connect_swapped(self->accept, "clicked", G_CALLBACK(accept), self);
  g_signal_connect_swapped(self->window, "unrealize", G_CALLBACK(stop_planning), self);
  app_watch(self->preview, exports->editor, "changed", G_CALLBACK(follow_editor), self);
  show_document(self, exports->latest);
  gtk_window_set_default_size(self->window, DIALOG_WIDTH, DIALOG_HEIGHT);
  gtk_window_present(self->window);
}
