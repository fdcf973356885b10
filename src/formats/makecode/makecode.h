/* makecode.h: what the readers of MakeCode Arcade's files share. */
#pragma once

#include "formats/import/import.h"

/* The sprite that all tiles belong to. */
#define MAKECODE_TILES "tiles"

enum {
  MAKECODE_COLORS = 16
};

typedef struct {
  Import *import;
  guint32 palette[MAKECODE_COLORS]; /* 0xRRGGBB; colour 0 is clear */
} Makecode;

/* With the palette of a pxt.json beside the source, or else the usual one. */
Makecode makecode_start(Import *import);

void makecode_paint(const Makecode *makecode, BasePicture *picture, int x, int y, guint color);

static inline int makecode_u16(const guint8 *bytes) {
  return bytes[0] | bytes[1] << 8;
}

/* The low half of a byte comes first. */
static inline guint makecode_nibble(const guint8 *bytes, gsize index) {
  return (guint)(bytes[index / 2] >> (index % 2 * 4)) & 0xFU;
}

/* ---- Assets of a .jres, already out of base64 and hexadecimal ---- */

BasePicture *makecode_read_image(const Makecode *makecode, const GByteArray *data, GError **error);

gboolean makecode_add_animation(const Makecode *makecode, const char *name, const GByteArray *data,
                                GError **error);

/* `tileset` lists ids. `frames` maps an id to its frame's index + 1, and gains the stand-ins. */
gboolean makecode_add_tilemap(const Makecode *makecode, const char *name, const GByteArray *data,
                              const json_t *tileset, GHashTable *frames, GError **error);

/* ---- Literals ---- */

typedef struct {
  const char *rows, *rows_end;
  const char *end; /* just past it; NULL when it is never closed */
} MakecodeLiteral;

/* Whether one begins at `at`, which is the start of a word. */
gboolean makecode_literal_at(const char *at, MakecodeLiteral *literal);

/* Sets `*picture` to NULL for one with no pixels. `line` is where its rows begin. */
gboolean makecode_read_literal(const Makecode *makecode, const MakecodeLiteral *literal, guint line,
                               BasePicture **picture, GError **error);
