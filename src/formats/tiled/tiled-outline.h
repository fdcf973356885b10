/* tiled-outline.h: the geometry of one collision object, in its tile's pixels. */
#pragma once

#include "doc/doc-shape.h"
#include "formats/import/import.h"

/* How a tileset's objects lie on a tile. All zero: as they are. */
typedef struct {
  gboolean isometric;
  HitloomVec2 grid;   /* the size of the diamond, which stands at the tile's bottom-left */
  double tile_height; /* in pixels */
} TiledView;

typedef enum {
  TILED_OUTLINE_EXACT,
  TILED_OUTLINE_CURVE,   /* a polygon that stands for a curve */
  TILED_OUTLINE_LINE,    /* a polygon's corners, which are those of an open line */
  TILED_OUTLINE_TOO_LONG /* no shape: it has too many corners */
} TiledOutline;

/* All but `tile_height`. */
gboolean tiled_view_read(const json_t *tileset, TiledView *view, GError **error);

/* From a tile's pixels to the coordinates in which its objects are stated. */
HitloomVec2 tiled_view_unproject(const TiledView *view, HitloomVec2 point);

/* The polygon that stands for a capsule from 0,0 to `end`. */
void tiled_capsule_polygon(HitloomVec2 end, double radius, DocShape *polygon);

/* `notes` are the object's. */
gboolean tiled_outline(const json_t *object, const json_t *notes, const TiledView *view,
                       DocShape *shape, TiledOutline *outline, GError **error);
