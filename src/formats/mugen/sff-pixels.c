/* sff-pixels.c: a sprite's stored pixels, as RGBA. */
#include "formats/mugen/sff-private.h"

#include <string.h>

typedef enum {
  COLORS_UNKNOWN,
  COLORS_INDEXED,
  COLORS_DIRECT
} Colors;

static Colors colors_of(const SffPixels *pixels) {
  switch (pixels->format) {
  case SFF_RAW:
    if (pixels->depth == 24 || pixels->depth == 32)
      return COLORS_DIRECT;
    return pixels->depth == 5 || pixels->depth == 8 ? COLORS_INDEXED : COLORS_UNKNOWN;
  case SFF_PCX_RAW:
  case SFF_PCX_RLE:
    return pixels->depth == 8 ? COLORS_INDEXED : COLORS_UNKNOWN;
  case SFF_RLE8:
  case SFF_RLE5:
  case SFF_LZ5:
  case SFF_PNG8:
    return COLORS_INDEXED;
  case SFF_PNG24:
  case SFF_PNG32:
    return COLORS_DIRECT;
  }
  return COLORS_UNKNOWN;
}

/* A pixel's index is every `step`th byte. Clear pixels stay zero, whatever their colour. */
static void paint(BasePicture *picture, const guint8 *indexes, gsize step,
                  const SffPalette *palette) {
  for (gsize i = 0; i < (gsize)picture->width * picture->height; i++) {
    const guint8 *color = palette->rgba[indexes[step * i]];

    if (color[3] != 0)
      memcpy(picture->rgba + 4 * i, color, 4);
  }
}

static gboolean decode_indexed(const SffPixels *pixels, const SffPalette *palette,
                               BasePicture *picture) {
  gboolean is_png = pixels->format == SFF_PNG8;
  g_autofree guint8 *indexes =
      is_png ? sff_png_decode(pixels) : g_try_malloc_n(pixels->width, pixels->height);

  if (indexes == NULL || (!is_png && !sff_unpack(pixels, indexes)))
    return FALSE;
  paint(picture, indexes, is_png ? 4 : 1, palette);
  return TRUE;
}

static gboolean decode_direct(const SffPixels *pixels, BasePicture *picture) {
  gsize count = (gsize)pixels->width * pixels->height, step = pixels->depth / 8;

  if (pixels->format != SFF_RAW) {
    g_autofree guint8 *rgba = sff_png_decode(pixels);

    if (rgba != NULL)
      memcpy(picture->rgba, rgba, 4 * count);
    return rgba != NULL;
  }
  if (pixels->size < step * count)
    return FALSE;
  for (gsize i = 0; i < count; i++) {
    picture->rgba[4 * i + 3] = 255;
    memcpy(picture->rgba + 4 * i, pixels->data + step * i, step);
  }
  return TRUE;
}

gboolean sff_decode(const Sff *sff, const SffSprite *sprite, BasePicture *picture, GError **error) {
  const SffPixels *pixels = &sprite->pixels;
  Colors colors = colors_of(pixels);

  if (colors == COLORS_UNKNOWN)
    return sff_fail_sprite(error, sprite, _("its pixel format is not one that MUGEN reads"));
  if (colors == COLORS_INDEXED && sprite->palette >= sff->palettes->len)
    return sff_fail_sprite(error, sprite, _("its palette is missing"));

  gboolean decoded =
      colors == COLORS_DIRECT
          ? decode_direct(pixels, picture)
          : decode_indexed(pixels, &g_array_index(sff->palettes, SffPalette, sprite->palette),
                           picture);

  return decoded || sff_fail_sprite(error, sprite, _("its pixels are damaged or cut short"));
}
