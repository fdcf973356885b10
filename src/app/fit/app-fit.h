/* app-fit.h: previewing a fit in the background, and applying it to the scope. No GTK. */
#pragma once

#include "analysis/fit/analysis-fit.h"
#include "app/model/app-editor.h"

typedef struct AppFitPreview AppFitPreview;

/* Told how the preview now on show covers the current frame, or else why there is none. */
typedef void (*AppFitShown)(gpointer state, AnalysisCover cover, const char *refusal);

AppFitPreview *app_fit_preview_new(AppEditor *editor, AppFitShown shown, gpointer state);
void app_fit_preview_free(AppFitPreview *preview);

/* Returns at once, having copied `fit`, whose kind is NULL. Earlier requests are cancelled. */
void app_fit_preview_request(AppFitPreview *preview, const AnalysisFit *fit);

/* Cancels all that was requested. */
void app_fit_preview_stop(AppFitPreview *preview);

/* A warning when the current frame would keep another part of the same kind; or NULL. */
char *app_fit_describe_overlap(const AppEditor *editor, const AnalysisFit *fit);

/* The names of the current frame's `hurt` parts from the top down, as "head, body"; or NULL unless
 * they are two or more, with one rect each. */
char *app_fit_list_body_parts(const AppEditor *editor);

/* One undo step. It selects the fitted shapes. */
void app_fit_apply(AppEditor *editor, const AnalysisFit *fit);
