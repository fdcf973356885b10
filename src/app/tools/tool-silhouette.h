/* tool-silhouette.h: finding where a frame's solid pixels end. Distances are in pixels. */
#pragma once

#include "doc/doc.h"

/* The nearest place within `reach` of `level` where the solid pixels that lie between `from` and
 * `to` begin or end. `level` is an x and the others are y, or with `along_y` the reverse. */
gboolean silhouette_find_edge(const DocFrame *frame, gboolean along_y, double level, double from,
                              double to, double reach, double *edge);

/* The nearest corner of a pixel, within `reach`, that has both solid and clear pixels around it. */
gboolean silhouette_find_point(const DocFrame *frame, HitloomVec2 near, double reach,
                               HitloomVec2 *point);
