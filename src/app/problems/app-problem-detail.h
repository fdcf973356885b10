/* app-problem-detail.h: the chosen problem in full, with the buttons that silence and restore it.
 */
#pragma once

#include "app/problems/app-silence.h"

#include <gtk/gtk.h>

GtkWidget *app_problem_detail_new(AppEditor *editor);

/* Both are borrowed until the next call. A NULL `problem` hides the widget. */
void app_problem_detail_show(GtkWidget *detail, const AnalysisReport *report,
                             const AnalysisProblem *problem, gboolean silenced);
