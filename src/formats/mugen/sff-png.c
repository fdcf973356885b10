/* sff-png.c: sprites stored as PNG.
 *
 * stb_image is given a copy made of just the chunks that hold pixels. It returns colours and never
 * indexes, so PNG8 gets a palette in which each colour is its own index. It also inflates without
 * limit and skips checksums, so the data is first inflated here to its declared length. */
#include "formats/import/import.h"
#include "formats/mugen/sff-private.h"

#include <stb_image.h>
#include <string.h>

enum {
  CHUNK_FRAME_BYTES = 12, /* length, type and checksum */
  START_BYTES = 33,       /* the signature and IHDR */
  WIDTH_AT = 16,
  HEIGHT_AT = 20,
  DEPTH_AT = 24,
  COLOR_TYPE_AT = 25,
  INTERLACE_AT = 28,
  COLOR_TYPE_GREY = 0,
  COLOR_TYPE_INDEXED = 3
};

static guint32 big_u32(const guint8 *at) {
  return GUINT32_SWAP_LE_BE(sff_u32(at));
}

static gboolean has_header(const SffPixels *pixels) {
  return pixels->size >= START_BYTES && pixels->size <= G_MAXINT / 2 &&
         memcmp(pixels->data, "\x89PNG\r\n\x1a\n\0\0\0\rIHDR", WIDTH_AT) == 0;
}

void sff_png_measure(SffPixels *pixels) {
  if (!has_header(pixels))
    return;
  pixels->width = (int)MIN(big_u32(pixels->data + WIDTH_AT), G_MAXINT);
  pixels->height = (int)MIN(big_u32(pixels->data + HEIGHT_AT), G_MAXINT);
}

/* Each row has a filter byte before it. */
static guint64 pass_length(guint64 width, guint64 height, guint bits) {
  return width == 0 ? 0 : height * (1 + (width * bits + 7) / 8);
}

/* 0 for a header that makes no sense. */
static guint64 inflated_length(const SffPixels *pixels) {
  static const guint8 channels[] = {1, 0, 3, 1, 2, 0, 4};
  static const struct {
    int x, y, step_x, step_y;
  } passes[] = {{0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4},
                {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}};
  guint type = pixels->data[COLOR_TYPE_AT], depth = pixels->data[DEPTH_AT];
  guint bits = type < G_N_ELEMENTS(channels) && depth <= 16 ? channels[type] * depth : 0;
  guint64 length = 0;

  if (bits == 0)
    return 0;
  if (!pixels->data[INTERLACE_AT])
    return pass_length(pixels->width, pixels->height, bits);
  for (gsize i = 0; i < G_N_ELEMENTS(passes); i++)
    length +=
        pass_length((pixels->width - passes[i].x + passes[i].step_x - 1) / passes[i].step_x,
                    (pixels->height - passes[i].y + passes[i].step_y - 1) / passes[i].step_y, bits);
  return length;
}

static gboolean inflates_as_declared(const SffPixels *pixels, const GByteArray *deflated) {
  guint64 length = inflated_length(pixels);
  g_autofree guint8 *rows = length <= G_MAXINT ? g_try_malloc(length) : NULL;

  return rows != NULL && deflated->len > 0 &&
         import_inflate(deflated->data, deflated->len, rows, length, NULL);
}

static void append_chunk(GByteArray *png, const char *type, const guint8 *data, guint32 length) {
  static const guint8 unread_checksum[4];
  guint32 stored_length = GUINT32_TO_BE(length);

  g_byte_array_append(png, (const guint8 *)&stored_length, sizeof stored_length);
  g_byte_array_append(png, (const guint8 *)type, 4);
  g_byte_array_append(png, data, length);
  g_byte_array_append(png, unread_checksum, sizeof unread_checksum);
}

static void append_index_palette(GByteArray *png) {
  guint8 colors[SFF_RGB_PALETTE_BYTES];

  for (gsize i = 0; i < sizeof colors; i++)
    colors[i] = i / 3;
  append_chunk(png, "PLTE", colors, sizeof colors);
}

/* Adds the chunks of colours to `png` and the pixels to `deflated`. FALSE when one is cut short. */
static gboolean sort_chunks(const SffPixels *pixels, GByteArray *png, GByteArray *deflated) {
  for (gsize at = START_BYTES; pixels->size - at >= CHUNK_FRAME_BYTES;) {
    const guint8 *type = pixels->data + at + 4;
    guint32 length = big_u32(pixels->data + at);
    gboolean has_colors = memcmp(type, "PLTE", 4) == 0 || memcmp(type, "tRNS", 4) == 0;

    if (length > pixels->size - at - CHUNK_FRAME_BYTES)
      return FALSE;
    if (memcmp(type, "IEND", 4) == 0)
      break;
    if (memcmp(type, "IDAT", 4) == 0)
      g_byte_array_append(deflated, type + 4, length);
    else if (has_colors && pixels->format != SFF_PNG8)
      append_chunk(png, (const char *)type, type + 4, length);
    at += CHUNK_FRAME_BYTES + length;
  }
  return TRUE;
}

guint8 *sff_png_decode(const SffPixels *pixels) {
  g_autoptr(GByteArray) png = g_byte_array_new();
  g_autoptr(GByteArray) deflated = g_byte_array_new();
  int width = 0, height = 0;

  if (!has_header(pixels))
    return NULL;
  g_byte_array_append(png, pixels->data, START_BYTES);
  if (pixels->format == SFF_PNG8) {
    if (png->data[COLOR_TYPE_AT] != COLOR_TYPE_GREY &&
        png->data[COLOR_TYPE_AT] != COLOR_TYPE_INDEXED)
      return NULL;
    append_index_palette(png);
  }
  if (!sort_chunks(pixels, png, deflated) || !inflates_as_declared(pixels, deflated))
    return NULL;
  append_chunk(png, "IDAT", deflated->data, deflated->len);
  append_chunk(png, "IEND", NULL, 0);
  return stbi_load_from_memory(png->data, (int)png->len, &width, &height, NULL, STBI_rgb_alpha);
}
