/* tiled-animations.h: the tiles' animations, joined with what the tileset's note says of them. */
#pragma once

#include "formats/tiled/tiled-tileset.h"

/* A step's `duration` in Tiled: whole ms, and 0 for one that holds for ever. */
int tiled_step_duration(const Doc *doc, const HitloomStepDesc *step);

/* `tiles` has TiledTile by id, and `entries` what the file says of each. */
gboolean tiled_add_animations(Import *import, GHashTable *tiles, GTree *entries,
                              const json_t *notes, GError **error);
