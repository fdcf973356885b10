/* app-export-words.h: what the window says about exports. No GTK. */
#pragma once

#include "app/export/app-exports.h"

/* What carrying out these FormatsExportPlan wrote, and how much they lose. */
char *app_export_news(const GPtrArray *plans);
guint app_export_count_losses(const GPtrArray *plans);

/* Whether a remembered export is up to date. */
char *app_export_status(const AppPlanned *planned);

/* What exporting would do to one of the plan's files, and its size. */
char *app_export_fate(const AppExports *exports, const FormatsExportPlan *plan, guint index);

/* As much of a text as is quick to lay out, in UTF-8; NULL for what is not text. `whole` tells
 * whether it goes to the end. */
char *app_export_excerpt(GBytes *contents, gboolean *whole);
