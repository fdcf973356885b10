/* app-export-run.h: carrying out exports, with a question first about any file in doubt. */
#pragma once

#include "app/export/app-exports.h"

#include <gtk/gtk.h>

/* Gets the FormatsExportPlan that were carried out, or else the error, which is
 * BASE_ERROR_CANCELLED if the user declined. */
typedef void (*AppExportedFunc)(gpointer state, const GPtrArray *plans, const GError *error);

typedef struct {
  AppExports *exports;
  GtkWindow *parent;
  GArray *targets;     /* from app_targets_new() */
  gboolean chosen;     /* as for app_exports_doubts() */
  const char *heading; /* of the question; static */
  AppExportedFunc done;
  gpointer state;
} AppExportRun;

/* `done` is called now or after the answer, and not at all once `parent` is gone. */
void app_export_run(const AppExportRun *run);
