/* fit-polygon.h: polygons that match the solid pixels. */
#pragma once

#include "analysis/fit/fit-field.h"

/* Appends to `shapes`, from edit_fit_shapes_new(), a simple polygon of at most `corners` on whole
 * pixels for each island but specks; or one for all, when `convex` or with many islands. Holes
 * count as solid, unless the bias is -1. `mask` has a solid pixel. */
void fit_polygons(const HitloomMask *mask, guint corners, gboolean convex, double bias,
                  GArray *shapes);
