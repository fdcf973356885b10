/* base-png.h: a PNG that says what made it. */
#pragma once

#include "base/base-picture.h"

/* `software` is ASCII, and goes in a text chunk straight after the header. The same picture and
 * text give the same bytes. */
GBytes *base_png_encode(const BasePicture *picture, const char *software);

/* Whether a file that starts so came from there, with a `software` that begins with `words`. */
gboolean base_png_is_from(GBytes *start, const char *words);
