/* format-stale.h: what a frame remembers between a change of its art and the next sync.
 *
 * Its bounds and mask follow the image, so the old ones wait at the end of its fingerprint:
 * "?X,Y,W,H" and then, if it had a mask, ",N" for each clear and solid run by turns. */
#pragma once

#include "doc/doc.h"

/* Whether `stored` is the fingerprint `current`, or is NULL or of no known format. */
gboolean format_stale_describes(const char *stored, const char *current);

/* Call before giving the frame other pixels. Only the first call counts. */
void format_stale_remember(const Doc *draft, DocFrame *frame);

/* Gives the frame back the fingerprint, bounds and mask that it remembers, if any. */
void format_stale_restore(const Doc *draft, DocFrame *frame);
