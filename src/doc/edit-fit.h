/* edit-fit.h: fitting rects to the solid pixels, and applying the fits that analysis proposes. */
#pragma once

#include "doc/edit.h"

/* The new shapes of one part on one frame. */
typedef struct {
  guint frame;
  const char *part;
  const char *kind; /* for the part, on every frame; NULL leaves it */
  GArray *shapes;   /* from edit_fit_shapes_new(); may be empty */
  /* Tracked shapes are those of the frame `from`, moved so; edit_follow() places them. */
  gboolean tracked;
  guint from;
  HitloomVec2 move;
} EditFit;

/* An array of EditFit, which owns their shapes. Those of one frame are kept together. */
GArray *edit_fits_new(void);

/* An array of HitloomShape, which owns the corners of its polygons. */
GArray *edit_fit_shapes_new(void);

/* Replaces each part's shapes, and no others. The old ones hand on their ids, places and properties
 * in order, and further ones copy the properties of the last. */
gboolean edit_fit(Doc *draft, const GArray *fits, GError **error);

/* Makes the part's shapes on this frame one rect, around all solid pixels. Returns its id, or 0
 * when the frame has no art or no solid pixels. */
DocId edit_fit_bounds(Doc *draft, guint frame, const char *part, GError **error);

/* `rect` with its sides, but for `keep`, drawn in to the solid pixels that it holds. With none
 * of those, or a NULL `mask`, it is unchanged. */
HitloomRect edit_tighten_rect(const HitloomMask *mask, HitloomRect rect, DocSides keep);

/* Tightens each rect among `ids`, leaving closed any cut that it shares with another. */
gboolean edit_tighten(Doc *draft, guint frame, const DocIds *ids, GError **error);
