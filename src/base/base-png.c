#include "base/base-png.h"

#include <string.h>
#include <zlib.h>

static const char key[] = "tEXtSoftware";

enum {
  KEY_AT = 37
};

/* `body` begins with the chunk's type. */
static void append_chunk(GByteArray *png, const void *body, gsize length) {
  guint32 size = GUINT32_TO_BE(length - 4);
  guint32 sum = GUINT32_TO_BE(crc32(0, body, length));

  g_byte_array_append(png, (const guint8 *)&size, 4);
  g_byte_array_append(png, body, length);
  g_byte_array_append(png, (const guint8 *)&sum, 4);
}

static void deflate_into(GByteArray *out, z_stream *stream, const guint8 *data, gsize length) {
  guint8 buffer[16384];

  stream->next_in = (guint8 *)data;
  stream->avail_in = length;
  do {
    stream->next_out = buffer;
    stream->avail_out = sizeof buffer;
    deflate(stream, data != NULL ? Z_NO_FLUSH : Z_FINISH);
    g_byte_array_append(out, buffer, sizeof buffer - stream->avail_out);
  } while (stream->avail_out == 0);
}

/* Rows go unfiltered, which suits flat colours best. */
static void append_pixels(GByteArray *png, const BasePicture *picture) {
  g_autoptr(GByteArray) body = g_byte_array_append(g_byte_array_new(), (const guint8 *)"IDAT", 4);
  const guint8 no_filter = 0;
  z_stream stream = {0};

  if (deflateInit(&stream, Z_DEFAULT_COMPRESSION) != Z_OK)
    g_error("out of memory");
  for (int y = 0; y < picture->height; y++) {
    deflate_into(body, &stream, &no_filter, 1);
    deflate_into(body, &stream, base_picture_at(picture, 0, y), 4 * (gsize)picture->width);
  }
  deflate_into(body, &stream, NULL, 0);
  deflateEnd(&stream);
  append_chunk(png, body->data, body->len);
}

GBytes *base_png_encode(const BasePicture *picture, const char *software) {
  GByteArray *png = g_byte_array_append(g_byte_array_new(), (const guint8 *)"\x89PNG\r\n\x1a\n", 8);
  guint32 size[] = {GUINT32_TO_BE(picture->width), GUINT32_TO_BE(picture->height)};
  guint8 header[17] = {'I', 'H', 'D', 'R', [12] = 8, [13] = 6}; /* 8 bits, RGBA */
  g_autoptr(GString) text = g_string_append(g_string_new_len(key, sizeof key), software);

  memcpy(header + 4, size, sizeof size);
  append_chunk(png, header, sizeof header);
  append_chunk(png, text->str, text->len);
  append_pixels(png, picture);
  append_chunk(png, "IEND", 4);
  return g_byte_array_free_to_bytes(png);
}

gboolean base_png_is_from(GBytes *start, const char *words) {
  gsize size = 0;
  const char *data = g_bytes_get_data(start, &size);

  return size >= KEY_AT + sizeof key + strlen(words) &&
         memcmp(data + KEY_AT, key, sizeof key) == 0 &&
         memcmp(data + KEY_AT + sizeof key, words, strlen(words)) == 0;
}
