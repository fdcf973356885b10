/* gif-canvas.h: drawing a GIF's images over one another, as browsers do. */
#pragma once

#include "base/base-picture.h"

#include <gif_lib.h>

/* Draws the image whose description was just read, clipped to the canvas. `transparent` is a
 * palette index, or NO_TRANSPARENT_COLOR. The image has a palette. FALSE leaves `gif->Error`. */
gboolean gif_canvas_draw(BasePicture *canvas, GifFileType *gif, int transparent);

/* Makes the area of that image clear. */
void gif_canvas_clear(BasePicture *canvas, const GifImageDesc *image);

/* The pictures are of one size. */
void gif_canvas_copy(BasePicture *to, const BasePicture *from);
