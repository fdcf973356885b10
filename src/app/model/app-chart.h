/* app-chart.h: how the animations use each frame, and the phases of an attack. No GTK.
 *
 * It is worked out when the document changes, so that asking about a frame costs next to nothing.
 * `frame` is an index. */
#pragma once

#include "app/model/app-editor.h"

/* A step is active when its frame has a `hit` shape. An animation with none has no phases. */
typedef enum {
  APP_PHASE_STARTUP,
  APP_PHASE_ACTIVE,
  APP_PHASE_GAP, /* between two active steps */
  APP_PHASE_RECOVERY,
  APP_PHASE_COUNT
} AppPhase;

typedef struct {
  guint animations; /* how many show the frame */
  guint showings;   /* in the listed animation; with none, in the one that shows it most */
  int first_step;   /* in the listed animation, or -1 */
  guint phases;     /* 1 << AppPhase, for each of those steps */
} AppFrameUse;

typedef struct {
  const HitloomStepDesc *desc;
  guint frame;
  int next;       /* the next step that shows the same frame, or -1 */
  AppPhase phase; /* when the animation has phases */
} AppChartStep;

typedef struct AppChart AppChart;

/* Pass it each of the editor's changes before asking it anything. */
AppChart *app_chart_new(const AppEditor *editor);
void app_chart_follow(AppChart *chart, AppChanges changes);
void app_chart_free(AppChart *chart);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AppChart, app_chart_free)

const AppFrameUse *app_chart_use(const AppChart *chart, guint frame);

/* These are about the listed animation. */
const AppChartStep *app_chart_step(const AppChart *chart, int step);
gboolean app_chart_has_repeats(const AppChart *chart);
gboolean app_chart_has_phases(const AppChart *chart);

/* The steps and time of each phase; or empty. In ticks when all steps are, and else in ms. */
char *app_chart_describe_phases(const AppChart *chart);

/* Which animations share the frame, or else how often one repeats it; or empty. */
char *app_chart_describe_sharing(const AppChart *chart, guint frame);

const char *app_phase_name(AppPhase phase);

/* Such as "100 ms" or "6 ticks". The units are the file's keys, so they are not translated. */
char *app_step_duration(const HitloomStepDesc *step);
