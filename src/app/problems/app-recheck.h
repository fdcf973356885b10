/* app-recheck.h: checks the document on another thread, shortly after each commit. No GTK. */
#pragma once

#include "analysis/checks/analysis-checks.h"
#include "app/model/app-editor.h"

typedef struct AppRecheck AppRecheck;

/* Called on the main context. `report` may be of an earlier snapshot of the open document, and is
 * NULL from the opening of a document until its first check ends. */
typedef void (*AppReportFunc)(gpointer state, AnalysisReport *report);

AppRecheck *app_recheck_new(AppEditor *editor, AppReportFunc reported, gpointer state);

/* Stops a check that is under way, and waits for its thread. */
void app_recheck_free(AppRecheck *recheck);
