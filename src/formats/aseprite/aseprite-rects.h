/* aseprite-rects.h: a few rects that tile a picture's solid pixels exactly. */
#pragma once

#include "base/base-picture.h"

/* HitloomRect. Pixels of at least `alpha` are solid. NULL when it takes more than `most`. */
GArray *ase_tile_with_rects(const BasePicture *picture, int alpha, guint most);
