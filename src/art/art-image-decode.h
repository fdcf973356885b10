/* art-image-decode.h: handing an image file to the library that decodes it. Private to this
 * folder. */
#pragma once

#include "art/art-image-header.h"
#include "base/base-picture.h"

/* `header` is the file's own, and sound. NULL when the data is damaged, or when memory is short,
 * which also sets `*no_memory`. */
BasePicture *art_image_decode(GBytes *file, const ArtImageHeader *header, gboolean *no_memory);
