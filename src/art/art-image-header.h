/* art-image-header.h: what an image file says of itself, read without decoding it. Private to
 * this folder.
 *
 * stb_image cannot be asked: it calls an oversized PNG an unknown type, skips checksums, and
 * loads most truncated files without a word. */
#pragma once

#include <glib.h>

/* Enough of a file's start for art_image_header_read() to tell its format. */
#define ART_IMAGE_START_BYTES 64

typedef enum {
  ART_IMAGE_SOUND,
  ART_IMAGE_UNKNOWN,     /* not an image of any format known here */
  ART_IMAGE_UNSUPPORTED, /* `format` names a format or a variant that is not decoded */
  ART_IMAGE_TRUNCATED,
  ART_IMAGE_DAMAGED,
} ArtImageState;

typedef enum {
  ART_DECODER_STB,
  ART_DECODER_WEBP,
  ART_DECODER_PIXBUF, /* the kinds of BMP that stb_image refuses or gets wrong */
} ArtDecoder;

typedef struct {
  ArtImageState state;
  const char *format;   /* static, and ready to show; NULL when unknown */
  gboolean decodable;   /* the format is one that is decoded, whatever the state of this file */
  gint64 width, height; /* zero when the file does not get as far as saying */
  ArtDecoder decoder;
} ArtImageHeader;

/* Given only the start of a file, `format` and `decodable` are still right. */
ArtImageHeader art_image_header_read(GBytes *bytes);
