/* app-export-list.h: the Export dialog's list of remembered exports, and then of formats. */
#pragma once

#include "app/export/app-planner.h"

#include <gtk/gtk.h>

/* The first rows are those of `remembered`, and the rest those of formats_exporters(). */
void app_export_list_fill(GtkListBox *list, const GArray *remembered, const char *home);

/* `results` has an AppPlanned for each remembered export. */
void app_export_list_show_statuses(GtkListBox *list, const GArray *results);
