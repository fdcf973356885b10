/* app-timeline-paint.h: the timeline's picture. Its cost is that of the columns in sight. */
#pragma once

#include "app/model/app-chart.h"
#include "render/render-view.h"

/* Screen units. */
enum {
  TIMELINE_GUTTER = 56, /* at the left, for the parts' names */
  TIMELINE_COLUMN = 72,
  TIMELINE_NAMES_TOP = 60,
  TIMELINE_NAMES_BOTTOM = 75,
  TIMELINE_BAND = 13, /* of steps, times or phases */
  TIMELINE_ROW = 12,  /* of a part */
  TIMELINE_LEAST_HEIGHT = 138,
  TIMELINE_HEIGHT = 176, /* when the window has room, and there are more than a few parts */
  TIMELINE_FEW_PARTS = 3
};

/* The bands under the names. One with nothing to say has no height. */
typedef struct {
  int steps_top, times_top, phases_top, rows_top;
} TimelineLayout;

TimelineLayout app_timeline_layout(const AppEditor *editor, const AppChart *chart);

/* `scroll` is how far the columns have moved left, and the parts' rows up. */
void app_timeline_paint(cairo_t *cr, const RenderView *view, const AppEditor *editor,
                        const AppChart *chart, HitloomVec2 scroll);
