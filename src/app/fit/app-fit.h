/* app-fit.h: previewing a fit in the background, and applying it to the scope. No GTK. */
#pragma once

#include "analysis/fit/analysis-fit.h"
#include "app/model/app-editor.h"

typedef struct AppFitPreview AppFitPreview;

/* Told how the preview now on show covers the current frame, or else why there is none. `final`
 * says that no later request is waiting. */
typedef void (*AppFitShown)(gpointer state, AnalysisCover cover, const char *refusal,
                            gboolean final);

AppFitPreview *app_fit_preview_new(AppEditor *editor, AppFitShown shown, gpointer state);
void app_fit_preview_free(AppFitPreview *preview);

/* Returns at once, having copied `fit`, whose kind is NULL. One request is worked on at a time, and
 * only the latest waits. */
void app_fit_preview_request(AppFitPreview *preview, const AnalysisFit *fit);

/* Nothing requested so far will be shown. */
void app_fit_preview_stop(AppFitPreview *preview);

/* One undo step. It selects the fitted shapes. */
void app_fit_apply(AppEditor *editor, const AnalysisFit *fit);
