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

gboolean tiled_outline(const json_t *object, const TiledView *view, DocShape *shape,
                       TiledOutline *outline, GError **error);
