/* render-contact-sheet.h: an animation's steps side by side, labelled, for a design review. */
#pragma once

#include "doc/doc.h"

/* A cell for each step, with the origins in the same place; NULL `animation` shows every frame
 * once. Zero `zoom` or `columns` are chosen to suit. */
BasePicture *render_contact_sheet(const Doc *doc, const DocAnimation *animation, int zoom,
                                  int columns, GError **error);
