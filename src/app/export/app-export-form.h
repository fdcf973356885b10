/* app-export-form.h: the Export dialog's fields: where to write, with which options, and when. */
#pragma once

#include "app/export/app-exports.h"

#include <gtk/gtk.h>

/* `changed` is called for each edit by the user. */
GtkWidget *app_export_form_new(AppExports *exports, void (*changed)(gpointer state),
                               gpointer state);

void app_export_form_show(GtkWidget *form, const DocExport *target);

/* The one export that it describes, as from app_targets_new(). */
GArray *app_export_form_read(GtkWidget *form, GError **error);

/* Whether the destination is still the one that was shown. */
gboolean app_export_form_kept_path(GtkWidget *form);

/* Gives the keys to the destination. */
void app_export_form_focus(GtkWidget *form);
