/* edit-frames.h: copying a frame, or pointing it at other art or at none. `frame` is an index. */
#pragma once

#include "doc/doc.h"

/* Moves the origin and every shape. After a failure, drop the draft. */
gboolean edit_shift_frame(Doc *draft, guint frame, HitloomVec2 offset, GError **error);

/* Gives the frame a cut of the same size that shows no pixel of any image, and keeps the rest. */
void edit_unmatch_frame(Doc *draft, guint frame);

/* Whether it has such a cut: its art is gone, and its bounds and mask are the last known. */
gboolean doc_frame_is_unmatched(const DocFrame *frame);

/* Adds a frame at the end with the same art, origin and shapes. `name` is spare. */
const DocFrame *edit_duplicate_frame(Doc *draft, guint frame, const char *name);
