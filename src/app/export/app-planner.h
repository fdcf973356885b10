/* app-planner.h: works out what exports would write, in the background. No GTK. */
#pragma once

#include "formats/export/formats-export.h"

/* A list of DocExport that owns its strings, and so outlives a document. */
GArray *app_targets_new(void);
void app_targets_add(GArray *targets, const DocExport *target);

/* One of the two is NULL. */
typedef struct {
  FormatsExportPlan *plan;
  GError *error;
} AppPlanned;

/* `results` has an AppPlanned for each target; take a reference to keep it. */
typedef void (*AppPlannedFunc)(gpointer state, GArray *results);

typedef struct AppPlanner AppPlanner;

AppPlanner *app_planner_new(AppPlannedFunc planned, gpointer state);

/* Does not wait for work that is under way. */
void app_planner_free(AppPlanner *planner);

/* Only the latest request is answered. `targets` is from app_targets_new(), and stays as it is. */
void app_planner_request(AppPlanner *planner, const Doc *doc, const char *home, GArray *targets);
void app_planner_cancel(AppPlanner *planner);
