/* art-color-key.h: finding the colour that stands for "clear" in a picture with no alpha. */
#pragma once

#include "base/base-picture.h"

/* Gives the key as 0xRRGGBB. A picture with any alpha has none; nor has one of a single colour, a
 * photo, or tiles that fill their cells. */
gboolean art_color_key_detect(const BasePicture *picture, guint32 *color_key);

/* A copy with that colour clear, or NULL when memory is short. */
BasePicture *art_color_key_apply(const BasePicture *picture, guint32 color_key);
