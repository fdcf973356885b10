/* edit-across.h: carrying shapes from frame to frame. A shape keeps its place from the origin.
 *
 * `frames` holds indexes (guint) into the draft's frames. */
#pragma once

#include "doc/edit.h"

/* A document whose only frame has these boxes, with their parts and the origin, and no art. */
Doc *edit_copy(const Doc *doc, guint frame, const DocIds *ids);

/* Adds the boxes of the first frame of `copy`, and the parts that are missing. Returns the new
 * boxes, or NULL. */
DocIds *edit_paste(Doc *draft, guint frame, const Doc *copy, GError **error);

/* The boxes `ids` of the frame `from` replace their parts' boxes on the rest of `frames`. */
gboolean edit_hold(Doc *draft, guint from, const DocIds *ids, const GArray *frames, GError **error);

/* The same, but on each frame they lie `moves` (one for each) from where they are on `from`,
 * whatever the origins. A frame whose x is NAN is left alone. */
gboolean edit_follow(Doc *draft, guint from, const DocIds *ids, const GArray *frames,
                     const HitloomVec2 *moves, GError **error);

/* Gives the part evenly spaced shapes on the frames between the first and the last of `frames`.
 * Edges go to multiples of `step` pixels, unless that would break the shape. */
gboolean edit_tween(Doc *draft, const char *part, const GArray *frames, double step,
                    GError **error);

/* Left to right, about the origin. Twice restores any number of up to nine decimals exactly. */
gboolean edit_mirror(Doc *draft, guint frame, const DocIds *ids, GError **error);

/* Makes the part one rect, the median of each of its edges, on each of `frames` that has shapes. */
gboolean edit_steady(Doc *draft, const char *part, const GArray *frames, GError **error);
