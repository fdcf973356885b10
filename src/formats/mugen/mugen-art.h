/* mugen-art.h: an SFF's sprites as frames of an import. Each is decoded once. */
#pragma once

#include "formats/import/import.h"
#include "formats/mugen/sff.h"

typedef struct {
  Import *import;
  Sff *sff;
  char *name;           /* put before errors; NULL when the SFF is the source itself */
  GHashTable *pictures; /* by stored pixels and palette */
  gsize bytes;          /* of those */
} MugenArt;

/* import_find() for a path in the options, which may be relative to the current folder. */
char *mugen_find_chosen(Import *import, const char *path, GError **error);

/* Start `art` as {0}, and clear it after a failure too. `path` is from import_find(), or NULL for
 * the source itself. The options' ACT is applied. */
gboolean mugen_art_open(MugenArt *art, Import *import, const char *path, GError **error);
void mugen_art_clear(MugenArt *art);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MugenArt, mugen_art_clear)

/* Adds a frame of the sprite, flipped about its axis and then moved by `offset` from the origin.
 * With a NULL or empty sprite the frame has no art. Returns its index, or -1. */
int mugen_art_add_frame(MugenArt *art, const char *name, const SffSprite *sprite, HitloomFlip flip,
                        HitloomVec2 offset, GError **error);
