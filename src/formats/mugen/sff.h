/* sff.h: the sprites of a MUGEN SFF file, version 1 or 2. Each is decoded only when asked for. */
#pragma once

#include "base/base-picture.h"

enum {
  SFF_COLORS = 256
};

typedef struct {
  guint8 rgba[SFF_COLORS][4];
} SffPalette;

/* Version 2's numbers, and then version 1's ways. */
typedef enum {
  SFF_RAW = 0,
  SFF_RLE8 = 2,
  SFF_RLE5 = 3,
  SFF_LZ5 = 4,
  SFF_PNG8 = 10,
  SFF_PNG24 = 11,
  SFF_PNG32 = 12,
  SFF_PCX_RAW = 256,
  SFF_PCX_RLE
} SffFormat;

/* Pixels as stored. A sprite that links to another has the same. */
typedef struct {
  guint owner;       /* the index of the sprite that stores them */
  int width, height; /* zero for a sprite with no pixels */
  SffFormat format;
  int depth;          /* bits a pixel */
  int stride;         /* PCX: bytes a row */
  const guint8 *data; /* within the file, after any header or length */
  gsize size;
} SffPixels;

typedef struct {
  int group, number;
  int axis_x, axis_y; /* from the top-left */
  guint palette;      /* an index, which may be out of range where the pixels need none */
  SffPixels pixels;
} SffSprite;

typedef struct {
  GBytes *bytes;
  GArray *sprites;  /* SffSprite */
  GArray *palettes; /* SffPalette */
  GHashTable *by_number;
} Sff;

gboolean sff_sniff(const char *start, gsize length);

/* Reads the tables, and checks that everything that they point to is inside the file. */
Sff *sff_open(GBytes *bytes, GError **error);
void sff_free(Sff *sff);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sff, sff_free)

/* The first sprite with these numbers, or NULL. */
const SffSprite *sff_find(const Sff *sff, int group, int number);

/* Gives an ACT file's colours to the character's palette, which is that of sprite 0,0 or else the
 * first, and to its copies. Portraits and effects with other palettes keep them. */
gboolean sff_apply_act(Sff *sff, GBytes *act, GError **error);

/* Fills `picture`, which has the size of the sprite's pixels. */
gboolean sff_decode(const Sff *sff, const SffSprite *sprite, BasePicture *picture, GError **error);
