/* tiled-objects.h: a tile's collision objects as the shapes of its frame. */
#pragma once

#include "formats/tiled/tiled-outline.h"
#include "formats/tiled/tiled-reader.h"

/* `group` is the tile's `objectgroup`, or NULL. Templates are found from `file`. */
gboolean tiled_add_objects(TiledReader *reader, const TiledFile *file, const json_t *group,
                           const TiledView *view, int frame, GError **error);
