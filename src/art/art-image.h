/* art-image.h: decoding still images, recognised by content, and encoding PNG. */
#pragma once

#include "base/base-picture.h"

/* Whether a file that begins with these bytes could be an image that art_image_load() reads. */
gboolean art_image_sniff(GBytes *start);

typedef enum {
  ART_GIF_STILL, /* or no GIF at all */
  ART_GIF_SEVERAL,
  ART_GIF_UNTOLD /* the bytes end before they say */
} ArtGifFrames;

/* How many frames a GIF that begins with these bytes has. art_image_load() gives the first. */
ArtGifFrames art_image_gif_frames(GBytes *start);

/* Decodes the image at `path`. One wider or taller than HITLOOM_MAX_SIDE, or over `max_bytes`
 * once decoded, is refused before decoding. Errors name the file and the cause. */
BasePicture *art_image_load(const char *path, gsize max_bytes, GError **error);

/* The same image's size and format, without decoding it. FALSE, with nothing set, if unreadable. */
gboolean art_image_measure(const char *path, int *width, int *height, gboolean *is_png);

/* Makes pixels of the colour 0xRRGGBB clear, in a picture that is not shared yet. */
void art_image_clear_color(BasePicture *picture, guint32 color_key);

/* A PNG file holding exactly these pixels. */
GBytes *art_image_encode_png(const BasePicture *picture, GError **error);
