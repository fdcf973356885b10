/* edit-shrink.h: shrinking and growing boxes, with the seams between them kept closed. */
#pragma once

#include "doc/edit.h"

typedef struct {
  double amount;     /* pixels that each free edge moves in; negative grows */
  gboolean percent;  /* `amount` is of each shape's whole size, half of it from either side */
  DocSides keep;     /* sides that stay where they are */
  gboolean separate; /* move seams too */
  gboolean whole;    /* round a percentage to whole pixels */
  /* Pixels more for the left, top, right and bottom. A shape that is no rect takes the least. */
  double extra[4];
} EditShrink;

/* Nothing gets thinner than 1 px. */
gboolean edit_shrink(Doc *draft, guint frame, const DocIds *ids, const EditShrink *shrink,
                     GError **error);
