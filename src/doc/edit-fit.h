/* edit-fit.h: fitting rects to the solid pixels. */
#pragma once

#include "doc/edit.h"

/* Makes the part's shapes on this frame one rect, around all solid pixels. Returns its id, or 0
 * when the frame has no art or no solid pixels. */
DocId edit_fit_bounds(Doc *draft, guint frame, const char *part, GError **error);

/* `rect` with its sides, but for `keep`, drawn in to the solid pixels that it holds. With none
 * of those, or a NULL `mask`, it is unchanged. */
HitloomRect edit_tighten_rect(const HitloomMask *mask, HitloomRect rect, DocSides keep);

/* Tightens each rect among `ids`, leaving closed any cut that it shares with another. */
gboolean edit_tighten(Doc *draft, guint frame, const DocIds *ids, GError **error);
