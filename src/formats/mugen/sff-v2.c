/* sff-v2.c: version 2, tables of sprites and palettes that point into two blocks of data. */
#include "formats/mugen/sff-private.h"

#include <string.h>

enum {
  HEADER_BYTES = 68,
  SPRITE_BYTES = 28,
  PALETTE_BYTES = 16,
  LENGTH_BYTES = 4, /* before compressed pixels */
  MAX_PALETTES = 65536
};

typedef struct {
  Sff *sff;
  guint64 ldata, tdata; /* where the blocks start */
  gboolean has_alpha;   /* before 2.01, a colour's fourth byte is junk */
} Blocks;

static gboolean read_palette(const Blocks *blocks, const guint8 *entry, GError **error) {
  GArray *palettes = blocks->sff->palettes;
  guint32 length = sff_u32(entry + 12);
  guint link = sff_u16(entry + 6);
  const guint8 *colors = sff_bytes_at(blocks->sff, blocks->ldata + sff_u32(entry + 8), length);
  SffPalette palette = {0};

  if (length == 0) {
    if (link >= palettes->len)
      return base_fail(error, _("palette %d,%d links to a palette that does not come before it"),
                       sff_u16(entry), sff_u16(entry + 2));
    palette = g_array_index(palettes, SffPalette, link);
  } else if (colors == NULL) {
    return sff_fail_truncated(error);
  } else {
    memcpy(&palette, colors, MIN(length, sizeof palette));
    for (int i = 0; i < SFF_COLORS && !blocks->has_alpha; i++)
      palette.rgba[i][3] = i == 0 ? 0 : 255;
  }
  g_array_append_val(palettes, palette);
  return TRUE;
}

static gboolean read_pixels(const Blocks *blocks, const guint8 *entry, SffPixels *pixels,
                            GError **error) {
  guint64 block = sff_u16(entry + 26) & 1 ? blocks->tdata : blocks->ldata;
  guint32 length = sff_u32(entry + 20);
  const guint8 *data = sff_bytes_at(blocks->sff, block + sff_u32(entry + 16), length);
  gsize skipped = entry[14] == SFF_RAW ? 0 : MIN(length, LENGTH_BYTES);

  if (data == NULL)
    return sff_fail_truncated(error);
  pixels->width = sff_u16(entry + 4);
  pixels->height = sff_u16(entry + 6);
  pixels->format = entry[14];
  pixels->depth = entry[15];
  pixels->data = data + skipped;
  pixels->size = length - skipped;
  if (pixels->format >= SFF_PNG8)
    sff_png_measure(pixels);
  return TRUE;
}

static gboolean read_sprite(const Blocks *blocks, const guint8 *entry, GError **error) {
  Sff *sff = blocks->sff;
  SffSprite sprite = {.group = sff_u16(entry),
                      .number = sff_u16(entry + 2),
                      .axis_x = sff_i16(entry + 8),
                      .axis_y = sff_i16(entry + 10),
                      .palette = sff_u16(entry + 24),
                      .pixels.owner = sff->sprites->len};
  gboolean is_link = sff_u32(entry + 20) == 0;

  if (is_link ? !sff_link(sff, &sprite, sff_u16(entry + 12), error)
              : !read_pixels(blocks, entry, &sprite.pixels, error))
    return FALSE;
  g_array_append_val(sff->sprites, sprite);
  return TRUE;
}

gboolean sff_read_v2(Sff *sff, GError **error) {
  const guint8 *header = sff_bytes_at(sff, 0, HEADER_BYTES);

  if (header == NULL)
    return sff_fail_truncated(error);

  guint32 sprite_count = sff_u32(header + 40), palette_count = sff_u32(header + 48);
  const guint8 *sprites =
      sff_bytes_at(sff, sff_u32(header + 36), (guint64)SPRITE_BYTES * sprite_count);
  const guint8 *palettes =
      sff_bytes_at(sff, sff_u32(header + 44), (guint64)PALETTE_BYTES * palette_count);
  Blocks blocks = {sff, sff_u32(header + 52), sff_u32(header + 60), header[13] || header[14]};

  if (!sff_check_count(sprite_count, error))
    return FALSE;
  if (palette_count > MAX_PALETTES)
    return base_fail(error, _("its %u palettes are over the limit of 65,536"), palette_count);
  if (sprites == NULL || palettes == NULL)
    return sff_fail_truncated(error);
  for (gsize i = 0; i < palette_count; i++)
    if (!read_palette(&blocks, palettes + PALETTE_BYTES * i, error))
      return FALSE;
  for (gsize i = 0; i < sprite_count; i++)
    if (!read_sprite(&blocks, sprites + SPRITE_BYTES * i, error))
      return FALSE;
  return TRUE;
}
