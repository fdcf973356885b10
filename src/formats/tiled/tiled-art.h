/* tiled-art.h: the art of an exported tileset, and which tile shows which frame. */
#pragma once

#include "formats/tiled/tiled-grid.h"
#include "formats/tiled/tiled-target.h"

/* Gives a new tileset its name, and the document's image if that is a plain grid. Otherwise it
 * names the export's own sheet. */
void tiled_begin_art(TiledTarget *target);

/* Gives each slot its art and its frame. Fails when no frame has a tile. */
gboolean tiled_match_art(TiledTarget *target, GError **error);

/* States the grid, and the size of its image. */
void tiled_write_grid(TiledTarget *target, const TiledGrid *grid, int width, int height);

/* For a tileset on the export's own sheet: draws that again, with each frame at the id that it had.
 */
gboolean tiled_redraw_sheet(TiledTarget *target, GError **error);
