#include "formats/aseprite/aseprite-rects.h"

/* The solid pixels that no rect has taken, a byte each. */
typedef struct {
  guint8 *open;
  int width, height;
} Grid;

static guint8 *grid_at(const Grid *grid, int x, int y) {
  return grid->open + (gsize)y * grid->width + x;
}

/* Takes the run that starts at x, y, and as many rows under it as are as wide. */
static HitloomRect take_rect(Grid *grid, int x, int y) {
  int w = 1, h = 0;
  while (x + w < grid->width && *grid_at(grid, x + w, y))
    w++;
  for (; y + h < grid->height && !memchr(grid_at(grid, x, y + h), FALSE, w); h++)
    memset(grid_at(grid, x, y + h), FALSE, w);
  return (HitloomRect){x, y, w, h};
}

/* Stops once there are more than `most`. */
static GArray *tile(const BasePicture *picture, int alpha, guint most, gboolean by_columns) {
  g_autofree guint8 *open = g_malloc((gsize)picture->width * picture->height);
  Grid grid = {open, by_columns ? picture->height : picture->width,
               by_columns ? picture->width : picture->height};
  for (int y = 0; y < picture->height; y++)
    for (int x = 0; x < picture->width; x++)
      *grid_at(&grid, by_columns ? y : x, by_columns ? x : y) =
          base_picture_at(picture, x, y)[3] >= alpha;

  GArray *rects = g_array_new(FALSE, FALSE, sizeof(HitloomRect));
  for (int y = 0; y < grid.height && rects->len <= most; y++) {
    for (int x = 0; x < grid.width; x++) {
      if (!*grid_at(&grid, x, y))
        continue;
      HitloomRect rect = take_rect(&grid, x, y);
      if (by_columns)
        rect = (HitloomRect){rect.y, rect.x, rect.h, rect.w};
      g_array_append_val(rects, rect);
    }
  }
  return rects;
}

GArray *ase_tile_with_rects(const BasePicture *picture, int alpha, guint most) {
  g_autoptr(GArray) rows = tile(picture, alpha, most, FALSE);
  g_autoptr(GArray) columns = tile(picture, alpha, most, TRUE);
  GArray *fewer = columns->len < rows->len ? columns : rows;
  return fewer->len <= most ? g_array_ref(fewer) : NULL;
}
