/* sff-private.h: what the files of the SFF reader share. */
#pragma once

#include "base/base-text.h"
#include "formats/mugen/sff.h"

enum {
  SFF_RGB_PALETTE_BYTES = 3 * SFF_COLORS
};

static inline int sff_u16(const guint8 *at) {
  return at[0] | at[1] << 8;
}

static inline int sff_i16(const guint8 *at) {
  return (sff_u16(at) ^ 0x8000) - 0x8000;
}

static inline guint32 sff_u32(const guint8 *at) {
  return sff_u16(at) | (guint32)sff_u16(at + 2) << 16;
}

/* `length` bytes of the file from `offset`, or NULL when it ends before them. */
const guint8 *sff_bytes_at(const Sff *sff, guint64 offset, guint64 length);

/* Each sets `error` and returns FALSE. */
gboolean sff_fail_truncated(GError **error);
gboolean sff_fail_sprite(GError **error, const SffSprite *sprite, const char *cause);

/* Refuses more sprites than a document may have frames. */
gboolean sff_check_count(guint32 count, GError **error);

/* Gives `sprite`, which will be the next, the pixels of the sprite at index `link`. */
gboolean sff_link(const Sff *sff, SffSprite *sprite, guint link, GError **error);

/* From RGB triples. Colour 0 is clear. */
SffPalette sff_palette_from_rgb(const guint8 *rgb, gboolean reversed);

/* Each fills in the sprites and palettes. */
gboolean sff_read_v1(Sff *sff, GError **error);
gboolean sff_read_v2(Sff *sff, GError **error);

/* Writes an index for each pixel, from any format but PNG. FALSE for damaged or too little data. */
gboolean sff_unpack(const SffPixels *pixels, guint8 *indexes);

/* Takes the size from the PNG's own header, when it has one. */
void sff_png_measure(SffPixels *pixels);

/* RGBA pixels to release with g_free(), or NULL when damaged. For SFF_PNG8 red is the index. */
guint8 *sff_png_decode(const SffPixels *pixels);
