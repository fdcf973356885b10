/* analysis-cuts.h: proposing where to split a box. */
#pragma once

#include <glib.h>
#include <hitloom.h>

/* The `pieces` - 1 cuts for `rect`, ascending, in the frame's coordinates; `pieces` is 2 or
 * more. They are even, but drawn to nearby places where the silhouette narrows or steps.
 * They know nothing of heads or of other frames, as analysis_split_cuts() does. `mask` may be NULL.
 * Free with g_free(). */
double *analysis_propose_cuts(const HitloomMask *mask, HitloomRect rect, guint pieces,
                              gboolean vertical);
