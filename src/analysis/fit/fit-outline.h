/* fit-outline.h: simple clockwise polygons on whole pixels, traced round the art. */
#pragma once

#include "analysis/fit/fit-field.h"

typedef struct {
  int x, y;
} FitCorner;

typedef GArray FitOutline; /* FitCorner */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FitOutline, g_array_unref)

FitOutline *fit_outline_new(void);

/* `index` wraps round, from minus the count up. */
static inline FitCorner *fit_corner(const FitOutline *outline, int index) {
  return &g_array_index(outline, FitCorner, (guint)(index + (int)outline->len) % outline->len);
}

/* Round the outside of a field that is one island. Large art is traced coarsely. */
FitOutline *fit_outline_trace(const FitField *island);
FitOutline *fit_outline_hull(const FitField *field);

/* After a change to the edges at one corner: whether the outline is still simple and clockwise,
 * and convex if it must be. */
gboolean fit_outline_is_sound(const FitOutline *outline, int changed, gboolean convex);

/* Removes a corner, unless that would leave the outline unsound. */
gboolean fit_outline_remove(FitOutline *outline, int index, gboolean convex);

/* Removes the corners that span least area, until `most` remain. */
void fit_outline_reduce(FitOutline *outline, guint most);
