#include "art/art-png-check.h"

#include <string.h>
#include <zlib.h>

enum {
  SIGNATURE_BYTES = 8,
  CHUNK_FRAME_BYTES = 12, /* length, type and checksum */
  ZLIB_HEADER_BYTES = 2,
  GREATEST_RATIO = 1032, /* of deflate */
  DEEPEST_PIXEL = 8,     /* bytes */
  SLACK = 16 << 20       /* bytes: for each row's filter, and the spare ones of some writers */
};

/* Inflates what `stream` has been given, to nowhere. */
static int drain(z_stream *stream, guint64 most) {
  guint8 spare[32768];
  int status = Z_OK;

  do {
    stream->next_out = spare;
    stream->avail_out = sizeof spare;
    status = inflate(stream, Z_NO_FLUSH);
  } while (status == Z_OK && stream->avail_out == 0 && stream->total_out <= most);
  stream->next_out = NULL;
  return status == Z_BUF_ERROR ? Z_OK : status;
}

gboolean art_png_swells(GBytes *file, const ArtImageHeader *header) {
  gsize size = 0, skipped = ZLIB_HEADER_BYTES;
  const guint8 *data = g_bytes_get_data(file, &size);
  guint64 most = (guint64)header->width * header->height * DEEPEST_PIXEL + SLACK;
  z_stream stream = {0};

  if ((guint64)size * GREATEST_RATIO <= most)
    return FALSE;

  /* Raw, since stb_image forgives a wrong checksum at the end. */
  int status = inflateInit2(&stream, -MAX_WBITS);

  for (const guint8 *chunk = data + SIGNATURE_BYTES;
       status == Z_OK && stream.total_out <= most && memcmp(chunk + 4, "IEND", 4) != 0;) {
    gsize length = (gsize)chunk[0] << 24 | chunk[1] << 16 | chunk[2] << 8 | chunk[3];

    if (memcmp(chunk + 4, "CgBI", 4) == 0) /* Apple's variant has no zlib header */
      skipped = 0;
    if (memcmp(chunk + 4, "IDAT", 4) == 0) {
      stream.next_in = (guint8 *)chunk + 8 + MIN(skipped, length);
      stream.avail_in = length - MIN(skipped, length);
      skipped -= MIN(skipped, length);
      status = drain(&stream, most);
    }
    chunk += CHUNK_FRAME_BYTES + length;
  }
  inflateEnd(&stream);
  return stream.total_out > most || status == Z_DATA_ERROR;
}
