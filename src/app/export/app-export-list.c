#include "app/export/app-export-list.h"

#include "app/export/app-export-places.h"
#include "app/export/app-export-words.h"
#include "app/widgets/app-widgets.h"

#define STATUS_KEY "status"

static void add_row(GtkListBox *list, const char *heading, const char *name, const char *tooltip,
                    GtkWidget *content) {
  GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", content, NULL);

  g_object_set_data(G_OBJECT(row), "heading", (gpointer)heading);
  gtk_list_box_append(list, app_named(row, name, tooltip));
}

static void add_remembered(GtkListBox *list, const DocExport *target, const char *home,
                           const char *heading) {
  const Exporter *exporter = formats_find_exporter(target->to, NULL);
  const char *format = exporter != NULL ? _(exporter->title) : target->to;
  g_autofree char *path = app_export_shown_path(home, target->path);
  g_autofree char *kind =
      /* Translators: the name of a format. */
      target->on_save ? g_strdup_printf(_("%s, on save"), format) : g_strdup(format);
  GtkWidget *name = app_ellipsized_label(path, NULL);
  GtkWidget *status = app_ellipsized_label(_("Checking…"), "caption dim-label");
  GtkWidget *content = app_column(
      1, NULL, name,
      app_row(8, NULL, app_wide(app_ellipsized_label(kind, "caption dim-label")), status, NULL),
      NULL);

  gtk_label_set_ellipsize(GTK_LABEL(name), PANGO_ELLIPSIZE_START);
  g_object_set_data(G_OBJECT(content), STATUS_KEY, status);
  add_row(list, heading, path, NULL, content);
}

static void add_format(GtkListBox *list, const Exporter *exporter, const char *heading) {
  GtkWidget *title = app_row(8, NULL, app_wide(app_ellipsized_label(_(exporter->title), NULL)),
                             app_label(exporter->extension, "caption dim-label"), NULL);
  GtkWidget *summary = app_wrapping_label(_(exporter->summary), "caption dim-label");

  add_row(list, heading, _(exporter->title), _(exporter->summary),
          app_column(1, NULL, title, summary, NULL));
}

static void put_heading(GtkListBoxRow *row, GtkListBoxRow *before, gpointer data) {
  const char *heading = g_object_get_data(G_OBJECT(row), "heading");

  if (heading != NULL && gtk_list_box_row_get_header(row) == NULL)
    gtk_list_box_row_set_header(row, app_label(heading, "heading export-heading"));
}

void app_export_list_fill(GtkListBox *list, const GArray *remembered, const char *home) {
  gtk_list_box_set_header_func(list, put_heading, NULL, NULL);
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(list, 0)) != NULL;)
    gtk_list_box_remove(list, GTK_WIDGET(row));
  for (guint i = 0; i < remembered->len; i++)
    add_remembered(list, &g_array_index(remembered, DocExport, i), home,
                   i == 0 ? _("Remembered") : NULL);
  for (guint i = 0; formats_exporters()[i] != NULL; i++)
    add_format(list, formats_exporters()[i], i == 0 ? _("New Export") : NULL);
}

void app_export_list_show_statuses(GtkListBox *list, const GArray *results) {
  for (guint i = 0; i < results->len; i++) {
    const AppPlanned *planned = &g_array_index(results, AppPlanned, i);
    GtkWidget *content = gtk_list_box_row_get_child(gtk_list_box_get_row_at_index(list, (int)i));
    g_autofree char *status = app_export_status(planned);
    const char *style = planned->plan == NULL                      ? "error"
                        : formats_export_is_current(planned->plan) ? "success"
                                                                   : "warning";

    g_object_set(g_object_get_data(G_OBJECT(content), STATUS_KEY), "label", status, "css-classes",
                 (const char *[]){"caption", style, NULL}, NULL);
  }
}
