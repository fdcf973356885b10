/* sff-v1.c: version 1, a chain of subheaders that are each followed by a PCX image. */
#include "formats/mugen/sff-private.h"

enum {
  HEADER_BYTES = 28,
  SUBHEADER_BYTES = 32,
  PCX_HEADER_BYTES = 128,
  PCX_MARK = 10
};

typedef struct {
  Sff *sff;
  guint64 offset; /* of the next subheader */
  guint palette;  /* of the last sprite that had pixels */
} Chain;

static gboolean read_pcx(SffSprite *sprite, const guint8 *pcx, gsize size, GError **error) {
  SffPixels *pixels = &sprite->pixels;

  if (size < PCX_HEADER_BYTES || pcx[0] != PCX_MARK)
    return sff_fail_sprite(error, sprite, _("it is not a whole PCX image"));
  pixels->format = pcx[2] == 1 ? SFF_PCX_RLE : SFF_PCX_RAW;
  pixels->depth = pcx[3] * MAX(pcx[65], 1);
  pixels->width = MAX(0, sff_u16(pcx + 8) - sff_u16(pcx + 4) + 1);
  pixels->height = MAX(0, sff_u16(pcx + 10) - sff_u16(pcx + 6) + 1);
  pixels->stride = sff_u16(pcx + 66);
  pixels->data = pcx + PCX_HEADER_BYTES;
  pixels->size = size - PCX_HEADER_BYTES;
  return TRUE;
}

static gboolean read_palette(Chain *chain, SffSprite *sprite, gboolean shared, GError **error) {
  GArray *palettes = chain->sff->palettes;
  SffPixels *pixels = &sprite->pixels;

  if (pixels->depth != 8)
    return TRUE; /* refused only if it is shown */
  if (!shared || palettes->len == 0) {
    if (pixels->size < SFF_RGB_PALETTE_BYTES)
      return sff_fail_sprite(error, sprite, _("its palette is missing"));
    pixels->size -= SFF_RGB_PALETTE_BYTES;

    SffPalette palette = sff_palette_from_rgb(pixels->data + pixels->size, FALSE);

    chain->palette = palettes->len;
    g_array_append_val(palettes, palette);
  } else if (sprite->group == 0 && sprite->number == 0) {
    chain->palette = 0; /* a character's sprites follow its portrait, but share the first palette */
  }
  sprite->palette = chain->palette;
  return TRUE;
}

/* Stated lengths often count a palette that was left out, so the next subheader is trusted first,
 * and the last sprite may be short by that much. */
static guint64 image_length(const Chain *chain, const guint8 *subheader, gboolean is_last) {
  guint64 start = chain->offset + SUBHEADER_BYTES;
  guint64 next = sff_u32(subheader), stated = sff_u32(subheader + 4);
  guint64 left = g_bytes_get_size(chain->sff->bytes) - start;

  if (!is_last && next > start)
    return next - start;
  return subheader[18] && stated > left && stated - left <= SFF_RGB_PALETTE_BYTES ? left : stated;
}

static gboolean read_sprite(Chain *chain, gboolean is_last, GError **error) {
  Sff *sff = chain->sff;
  const guint8 *at = sff_bytes_at(sff, chain->offset, SUBHEADER_BYTES);

  if (at == NULL)
    return sff_fail_truncated(error);

  SffSprite sprite = {sff_u16(at + 12), sff_u16(at + 14), sff_i16(at + 8), sff_i16(at + 10),
                      .pixels.owner = sff->sprites->len};
  guint link = sff_u16(at + 16);
  guint64 length = image_length(chain, at, is_last);
  const guint8 *pcx = sff_bytes_at(sff, chain->offset + SUBHEADER_BYTES, length);

  if (!is_last && sff_u32(at) < chain->offset + SUBHEADER_BYTES)
    return sff_fail_sprite(error, &sprite, _("the header counts more sprites, but none follows"));
  if (sff_u32(at + 4) == 0) {
    if (!sff_link(sff, &sprite, link, error))
      return FALSE;
    if (link < sff->sprites->len)
      sprite.palette = g_array_index(sff->sprites, SffSprite, link).palette;
  } else if (pcx == NULL) {
    return sff_fail_truncated(error);
  } else if (!read_pcx(&sprite, pcx, length, error) ||
             !read_palette(chain, &sprite, at[18], error)) {
    return FALSE;
  }
  g_array_append_val(sff->sprites, sprite);
  chain->offset = sff_u32(at);
  return TRUE;
}

gboolean sff_read_v1(Sff *sff, GError **error) {
  const guint8 *header = sff_bytes_at(sff, 0, HEADER_BYTES);

  if (header == NULL)
    return sff_fail_truncated(error);

  guint32 count = sff_u32(header + 20);
  Chain chain = {sff, sff_u32(header + 24)};

  if (!sff_check_count(count, error))
    return FALSE;
  for (guint32 i = 0; i < count; i++)
    if (!read_sprite(&chain, i + 1 == count, error))
      return FALSE;
  return TRUE;
}
