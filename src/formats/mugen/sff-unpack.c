/* sff-unpack.c: the compressions of palette indexes: PCX, RLE8, RLE5 and LZ5. */
#include "formats/mugen/sff-private.h"

#include <string.h>

typedef struct {
  const guint8 *in, *in_end;
  guint8 *out;
  gsize done, total; /* pixels */
  gboolean damaged;
} Stream;

static gboolean wants_more(const Stream *stream) {
  return !stream->damaged && stream->done < stream->total;
}

static int next_byte(Stream *stream) {
  if (stream->in < stream->in_end)
    return *stream->in++;
  stream->damaged = TRUE;
  return 0;
}

/* A run past the last pixel is cut there. */
static void put_run(Stream *stream, int index, gsize count) {
  count = MIN(count, stream->total - stream->done);
  memset(stream->out + stream->done, index, count);
  stream->done += count;
}

/* A copy may overlap itself. */
static void put_copy(Stream *stream, gsize distance, gsize count) {
  stream->damaged |= distance > stream->done;
  for (; count > 0 && wants_more(stream); count--, stream->done++)
    stream->out[stream->done] = stream->out[stream->done - distance];
}

/* Rows are padded to their stride, and some writers let a run cross into the next row. */
static void unpack_pcx(Stream *stream, const SffPixels *pixels) {
  int column = 0;

  stream->damaged = pixels->stride < pixels->width;
  while (wants_more(stream)) {
    int index = next_byte(stream), count = 1;

    if (pixels->format == SFF_PCX_RLE && index >= 0xC0) {
      count = index & 63;
      index = next_byte(stream);
    }
    for (; count > 0 && wants_more(stream); count--) {
      if (column < pixels->width)
        stream->out[stream->done++] = index;
      column = column + 1 < pixels->stride ? column + 1 : 0;
    }
  }
}

static void unpack_rle8(Stream *stream) {
  while (wants_more(stream)) {
    int byte = next_byte(stream);

    if ((byte & 0xC0) == 0x40)
      put_run(stream, next_byte(stream), byte & 63);
    else
      put_run(stream, byte, 1);
  }
}

static void unpack_rle5(Stream *stream) {
  while (wants_more(stream)) {
    int run = next_byte(stream);
    int packet = next_byte(stream);

    put_run(stream, packet & 128 ? next_byte(stream) : 0, run + 1);
    for (int left = packet & 127; left > 0 && wants_more(stream); left--) {
      int byte = next_byte(stream);

      put_run(stream, byte & 31, (byte >> 5) + 1);
    }
  }
}

/* Each short copy has two bits to spare, and every fourth takes its distance from those. */
typedef struct {
  int bits, count;
} Spare;

static void unpack_lz5_copy(Stream *stream, int byte, Spare *spare) {
  if ((byte & 63) == 0) {
    int distance = 4 * byte + next_byte(stream) + 1;

    put_copy(stream, distance, next_byte(stream) + 3);
    return;
  }
  spare->bits = spare->bits << 2 | byte >> 6;
  spare->count++;
  put_copy(stream, (spare->count == 4 ? spare->bits : next_byte(stream)) + 1, (byte & 63) + 1);
  if (spare->count == 4)
    *spare = (Spare){0};
}

static void unpack_lz5(Stream *stream) {
  Spare spare = {0};

  while (wants_more(stream)) {
    int control = next_byte(stream);

    for (int bit = 0; bit < 8 && wants_more(stream); bit++) {
      int byte = next_byte(stream);

      if (control >> bit & 1)
        unpack_lz5_copy(stream, byte, &spare);
      else
        put_run(stream, byte & 31, byte >= 32 ? byte >> 5 : next_byte(stream) + 8);
    }
  }
}

gboolean sff_unpack(const SffPixels *pixels, guint8 *indexes) {
  Stream stream = {pixels->data, pixels->data + pixels->size, indexes,
                   .total = (gsize)pixels->width * pixels->height};

  switch (pixels->format) {
  case SFF_RAW:
    memcpy(indexes, pixels->data, MIN(pixels->size, stream.total));
    return pixels->size >= stream.total;
  case SFF_RLE8:
    unpack_rle8(&stream);
    break;
  case SFF_RLE5:
    unpack_rle5(&stream);
    break;
  case SFF_LZ5:
    unpack_lz5(&stream);
    break;
  default:
    unpack_pcx(&stream, pixels);
  }
  return !stream.damaged;
}
