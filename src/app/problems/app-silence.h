/* app-silence.h: what can be done with a problem. No GTK.
 *
 * Its report may be of an earlier snapshot: frames and shapes that have gone are passed over. Each
 * edit is one undo step, or none when it changes nothing. */
#pragma once

#include "analysis/checks/analysis-checks.h"
#include "app/model/app-editor.h"

typedef enum {
  APP_SILENCE_HERE = 1 << 0, /* on its shapes, or on its frames when the fault is theirs */
  APP_SILENCE_PART = 1 << 1,
  APP_SILENCE_SHEET = 1 << 2
} AppSilence;

/* Shows its worst frame, and selects the shapes. */
void app_problem_visit(AppEditor *editor, const AnalysisReport *report,
                       const AnalysisProblem *problem);

void app_problem_silence(AppEditor *editor, const AnalysisReport *report,
                         const AnalysisProblem *problem, AppSilence where);

/* Lifts every silence that hides it, however wide. */
void app_problem_restore(AppEditor *editor, const AnalysisReport *report,
                         const AnalysisProblem *problem);

/* A negative budget sets none. */
void app_set_phantom_budget(AppEditor *editor, double budget);
