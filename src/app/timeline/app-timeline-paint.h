/* app-timeline-paint.h: the timeline's picture. Its cost is that of the columns in sight. */
#pragma once

#include "app/model/app-editor.h"
#include "render/render-view.h"

/* Screen units. */
enum {
  TIMELINE_GUTTER = 56, /* at the left, for the parts' names */
  TIMELINE_COLUMN = 72,
  TIMELINE_NAMES_TOP = 60,
  TIMELINE_ROWS_TOP = 75,
  TIMELINE_HEIGHT = 132
};

/* `scroll` is how far the columns have moved left. */
void app_timeline_paint(cairo_t *cr, const RenderView *view, const AppEditor *editor,
                        double scroll);
