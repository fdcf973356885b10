/* edit-repeat.h: doing to one frame what was done to another. */
#pragma once

#include "doc/edit.h"

/* Repeats the change from `before` to `after`, two states of another frame. The origin and each
 * changed box's counterpart move and resize by as much, and new boxes are added at the same place
 * from the origin. A counterpart of another type can only move. */
gboolean edit_repeat(Doc *draft, guint frame, const DocFrame *before, const DocFrame *after,
                     GError **error);
