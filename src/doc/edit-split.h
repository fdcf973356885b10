/* edit-split.h: cutting a rect into named pieces, moving the cuts, and merging again. */
#pragma once

#include "doc/edit.h"

typedef struct {
  const char *const *parts; /* one name for each piece, top or left first; ends with NULL */
  const double *cuts;       /* one fewer, ascending, in the frame's coordinates */
  gboolean vertical;        /* the cuts run up and down */
  gboolean tighten;         /* narrow each piece, along the cuts, to its solid pixels */
} EditSplit;

/* Replaces a rect by pieces that tile it exactly, unless tightened. Cuts go to the nearest whole
 * pixel that leaves every piece some. New parts are copies of the rect's. Returns the pieces, or
 * NULL. */
DocIds *edit_split(Doc *draft, guint frame, DocId id, const EditSplit *split, GError **error);

/* Replaces two or more boxes by the rect around them, of the part `body` if one was, or else of
 * the largest one's. Returns its id, or 0. */
DocId edit_merge(Doc *draft, guint frame, const DocIds *ids, GError **error);

/* Where the far edge of one rect lies along the near edge of another. */
typedef struct {
  DocId before, after; /* above and below, or left and right */
  gboolean vertical;
  double at;       /* its y, or its x when vertical */
  double from, to; /* the length that they share */
} EditCut;

/* The EditCut of each pair among `ids`. */
GArray *edit_find_cuts(const DocFrame *frame, const DocIds *ids);

/* Moves the edges of all of `ids` that meet on the line of `cut`, leaving each rect 1 px or
 * more. */
gboolean edit_move_cut(Doc *draft, guint frame, const DocIds *ids, const EditCut *cut, double to,
                       GError **error);
