/* tiled-grid.h: where a tileset's tiles lie in their images, and where their origins are. */
#pragma once

#include "formats/import/import.h"

typedef struct {
  int width, height, margin, spacing; /* in pixels */
  int columns, rows;                  /* that fit in the image */
  int stride;                         /* the columns by which ids are counted */
} TiledGrid;

/* Reads all but what tiled_grid_fit() fills in. `stride` is 0 unless the tileset states it. */
gboolean tiled_grid_read(const json_t *tileset, TiledGrid *grid, GError **error);

/* Counts the tiles in an image. `file` names it in errors. */
gboolean tiled_grid_fit(TiledGrid *grid, int width, int height, const char *file, GError **error);

HitloomArea tiled_grid_region(const TiledGrid *grid, int column, int row);

/* Finds the least spacing and margin that make each of the regions a tile of its own. */
gboolean tiled_grid_find(const HitloomArea *regions, guint count, TiledGrid *grid);

/* Narrows `region`, a whole image, to the part that a tile of a collection shows. */
gboolean tiled_read_region(const json_t *tile, HitloomArea *region, GError **error);

/* The part of a tile that is its frame, by the tile's notes. */
HitloomArea tiled_frame_region(const json_t *notes, HitloomArea tile);

/* The point by which Tiled places a tile as an object, if the tileset chooses one. */
gboolean tiled_aligned_origin(const json_t *tileset, HitloomArea tile, HitloomVec2 *origin);
