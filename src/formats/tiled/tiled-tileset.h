/* tiled-tileset.h: a tileset's tiles as frames, with their shapes and animations. */
#pragma once

#include "formats/tiled/tiled-reader.h"

typedef struct {
  int id, frame;
  int width, height;
  gboolean shifted; /* by the tileset's drawing offset */
} TiledTile;

/* The name that `tileset` gives itself, or else its file's. */
char *tiled_tileset_name(const TiledFile *file, const json_t *tileset);

/* What the tile's notes call it, or else NAME_ID. */
char *tiled_frame_name(const char *tileset, int id, const json_t *notes);

/* Returns TiledTile by id. `tileset` lies in `file`. `among_others` makes it a sprite of its own.
 */
GHashTable *tiled_add_tileset(TiledReader *reader, const TiledFile *file, const json_t *tileset,
                              const char *name, gboolean among_others, GError **error);
