/* app-export-preview.h: the files that an export would write, and what they lose. */
#pragma once

#include "app/export/app-exports.h"

#include <gtk/gtk.h>

GtkWidget *app_export_preview_new(const AppExports *exports);

/* `plan` is borrowed until the next of these calls. */
void app_export_preview_show(GtkWidget *preview, const FormatsExportPlan *plan);
void app_export_preview_show_error(GtkWidget *preview, const char *message);
void app_export_preview_show_waiting(GtkWidget *preview);
