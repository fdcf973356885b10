/* art-png-check.h: stb_image inflates a PNG without limit, so its data is measured first. Private
 * to this folder. */
#pragma once

#include "art/art-image-header.h"

/* Whether the pixels of a PNG with a sound header inflate to far more than its size calls for, or
 * are too damaged to tell. It takes little memory. */
gboolean art_png_swells(GBytes *file, const ArtImageHeader *header);
