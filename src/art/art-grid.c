/* art-grid.c: counting and slicing the cells of a known grid. */
#include "art/art-grid.h"

static int count_cells(int length, int cell, const ArtGrid *grid) {
  gint64 room = (gint64)length - grid->margin + grid->spacing;

  return room > 0 ? (int)(room / ((gint64)cell + grid->spacing)) : 0;
}

void art_grid_count(const ArtGrid *grid, const BasePicture *picture, int *columns, int *rows) {
  gboolean valid =
      grid->cell_width > 0 && grid->cell_height > 0 && grid->margin >= 0 && grid->spacing >= 0;

  *columns = valid ? count_cells(picture->width, grid->cell_width, grid) : 0;
  *rows = valid ? count_cells(picture->height, grid->cell_height, grid) : 0;
}

static gboolean holds_art(const BasePicture *picture, HitloomArea area) {
  for (int y = area.y; y < area.y + area.h; y++) {
    const guint8 *row = base_picture_at(picture, area.x, y);

    for (int x = 0; x < area.w; x++)
      if (row[4 * x + 3] != 0)
        return TRUE;
  }
  return FALSE;
}

GArray *art_grid_slice(const ArtGrid *grid, const BasePicture *picture) {
  GArray *areas = g_array_new(FALSE, FALSE, sizeof(HitloomArea));
  int columns, rows;

  art_grid_count(grid, picture, &columns, &rows);
  for (int row = 0; row < rows; row++) {
    for (int column = 0; column < columns; column++) {
      HitloomArea cell = {grid->margin + column * grid->cell_width + column * grid->spacing,
                          grid->margin + row * grid->cell_height + row * grid->spacing,
                          grid->cell_width, grid->cell_height};

      if (holds_art(picture, cell))
        g_array_append_val(areas, cell);
      if (areas->len > HITLOOM_MAX_FRAMES)
        return areas;
    }
  }
  return areas;
}
