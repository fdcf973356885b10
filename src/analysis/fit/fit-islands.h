/* fit-islands.h: the separate pieces of the art, for polygons to go round. */
#pragma once

#include "analysis/fit/fit-field.h"

/* Makes solid what the solid `cells` enclose. They are as fit_cells_new() gives them. */
void fit_fill_holes(guint8 *cells, HitloomArea area);

/* A FitField for each island, from the top down; pixels that meet at a corner are joined. Those
 * under `least_share` of the largest are left out. NULL when more than `most` remain. */
GPtrArray *fit_islands(const guint8 *cells, HitloomArea area, double least_share, guint most);
