/* base-png.h: a PNG that says what made it. */
#pragma once

#include "base/base-picture.h"

/* `software` is ASCII, and goes in a text chunk straight after the header. The same picture and
 * text give the same bytes. */
GBytes *base_png_encode(const BasePicture *picture, const char *software);
