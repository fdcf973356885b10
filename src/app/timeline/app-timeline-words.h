/* app-timeline-words.h: what the timeline says about a frame. `frame` is an index. */
#pragma once

#include "app/model/app-chart.h"

/* Of the listed animation's steps that show it, such as "2, 4" and "50+80 ms"; or empty. */
char *app_timeline_step_numbers(const AppChart *chart, guint frame);
char *app_timeline_step_times(const AppChart *chart, guint frame);

/* Explains the column and its marks. `part` is the row under the pointer, or NULL. */
char *app_timeline_tooltip(const AppEditor *editor, const AppChart *chart, guint frame,
                           const char *part);
