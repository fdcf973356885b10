#include "formats/tiled/tiled-grid.h"

#include "formats/tiled/tiled-fields.h"
#include "formats/tiled/tiled-notes.h"

#include <stdlib.h>

gboolean tiled_grid_read(const json_t *tileset, TiledGrid *grid, GError **error) {
  *grid = (TiledGrid){0};
  return tiled_need_whole(tileset, "tilewidth", 1, &grid->width, error) &&
         tiled_need_whole(tileset, "tileheight", 1, &grid->height, error) &&
         tiled_whole(tileset, "margin", 0, &grid->margin, error) &&
         tiled_whole(tileset, "spacing", 0, &grid->spacing, error) &&
         tiled_whole(tileset, "columns", 0, &grid->stride, error);
}

static int count_along(const TiledGrid *grid, int side, int pixels) {
  return MAX(0, (pixels - grid->margin + grid->spacing) / (side + grid->spacing));
}

gboolean tiled_grid_fit(TiledGrid *grid, int width, int height, const char *file, GError **error) {
  grid->columns = count_along(grid, grid->width, width);
  grid->rows = count_along(grid, grid->height, height);
  /* The ids in a file were counted with its own columns, whatever the image is now. */
  if (grid->stride == 0 || grid->stride > HITLOOM_MAX_SIDE)
    grid->stride = grid->columns;
  if (grid->columns == 0 || grid->rows == 0)
    return base_fail(error, _("no tile of %d×%d fits in %s"), grid->width, grid->height, file);
  return (gint64)grid->columns * grid->rows <= HITLOOM_MAX_FRAMES ||
         base_fail(error, _("it has more tiles than the limit of 100,000 frames"));
}

HitloomArea tiled_grid_region(const TiledGrid *grid, int column, int row) {
  return (HitloomArea){grid->margin + column * (grid->width + grid->spacing),
                       grid->margin + row * (grid->height + grid->spacing), grid->width,
                       grid->height};
}

static int common_divisor(int a, int b) {
  while (b != 0) {
    int rest = a % b;

    a = b;
    b = rest;
  }
  return a;
}

/* `least` holds the least x and y of any region, and the steps that part them all. */
static gboolean find_spacing(HitloomArea least, TiledGrid *grid) {
  for (grid->spacing = 0; grid->spacing <= MAX(grid->width, grid->height); grid->spacing++) {
    int across = grid->width + grid->spacing, down = grid->height + grid->spacing;

    if (least.w % across != 0 || least.h % down != 0)
      continue;
    for (grid->margin = least.x % across; grid->margin <= MIN(least.x, least.y);
         grid->margin += across)
      if ((least.y - grid->margin) % down == 0)
        return TRUE;
  }
  return FALSE;
}

gboolean tiled_grid_find(const HitloomArea *regions, guint count, TiledGrid *grid) {
  g_autoptr(GHashTable) corners = g_hash_table_new(NULL, NULL);
  HitloomArea least = {G_MAXINT, G_MAXINT, 0, 0};

  for (guint i = 0; i < count; i++) {
    HitloomArea each = regions[i];

    if (each.w == 0 || each.w != regions[0].w || each.h != regions[0].h ||
        !g_hash_table_add(corners, GINT_TO_POINTER(each.y * HITLOOM_MAX_SIDE + each.x)))
      return FALSE;
    least = (HitloomArea){MIN(least.x, each.x), MIN(least.y, each.y),
                          common_divisor(least.w, abs(each.x - regions[0].x)),
                          common_divisor(least.h, abs(each.y - regions[0].y))};
    *grid = (TiledGrid){each.w, each.h};
  }
  return count > 0 && find_spacing(least, grid);
}

gboolean tiled_read_region(const json_t *tile, HitloomArea *region, GError **error) {
  return tiled_whole(tile, "x", 0, &region->x, error) &&
         tiled_whole(tile, "y", 0, &region->y, error) &&
         tiled_whole(tile, "width", 1, &region->w, error) &&
         tiled_whole(tile, "height", 1, &region->h, error);
}

HitloomArea tiled_frame_region(const json_t *notes, HitloomArea tile) {
  double size[2];

  if (tiled_note_numbers(notes, TILED_NOTE_SIZE, size, 2) && MIN(size[0], size[1]) >= 1)
    return (HitloomArea){tile.x, tile.y, MIN(tile.w, (int)size[0]), MIN(tile.h, (int)size[1])};
  return tile;
}

gboolean tiled_aligned_origin(const json_t *tileset, HitloomArea tile, HitloomVec2 *origin) {
  static const char *const alignments[3][3] = {{"topleft", "top", "topright"},
                                               {"left", "center", "right"},
                                               {"bottomleft", "bottom", "bottomright"}};
  HitloomVec2 offset;

  tiled_position(json_object_get(tileset, "tileoffset"), &offset, NULL);
  for (int row = 0; row < 3; row++)
    for (int column = 0; column < 3; column++)
      if (g_strcmp0(tiled_text(tileset, "objectalignment"), alignments[row][column]) == 0) {
        *origin = (HitloomVec2){column / 2.0 * tile.w - offset.x, row / 2.0 * tile.h - offset.y};
        return TRUE;
      }
  return FALSE;
}
