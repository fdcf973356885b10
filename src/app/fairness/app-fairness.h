/* app-fairness.h: the sidebar's page on how fair the stage's two sprites are, and its pieces. */
#pragma once

#include "analysis/fairness/analysis-rank.h"
#include "app/model/app-bout.h"

#include <gtk/gtk.h>

GtkWidget *app_fairness_new(AppBout *bout);

/* A side of the stage, with no frames listed. */
AnalysisEntrant app_fairness_entrant(const AppBout *bout, int side);

/* Puts B at that offset from A. */
void app_fairness_place(AppBout *bout, AnalysisOffset offset);

/* The map, measured off the UI thread while it is in sight. `measured` gets the counts, which last
 * until it is next called; or NULL and why. */
typedef void (*AppMeasuredFunc)(gpointer state, const AnalysisFairness *fairness,
                                const char *problem);
GtkWidget *app_fairness_map_new(AppBout *bout, AppMeasuredFunc measured, gpointer state);

/* The legend with its counts. With `after`, there are two columns; NULL `now` shows none. */
GtkWidget *app_fairness_legend_new(void);
void app_fairness_legend_show(GtkWidget *legend, const AnalysisFairness *now,
                              const AnalysisFairness *after);

/* These two start work when they are made visible, and hide themselves when it is over. */
GtkWidget *app_fairness_goal_new(AppBout *bout);
GtkWidget *app_fairness_ranks_new(AppBout *bout);
