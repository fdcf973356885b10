/* tiled-map.h: a map's tilesets as frames, and its tile layers as tile maps for the stage. */
#pragma once

#include "formats/tiled/tiled-reader.h"

gboolean tiled_add_map(TiledReader *reader, GError **error);
