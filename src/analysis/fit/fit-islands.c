#include "analysis/fit/fit-islands.h"

#include <string.h>

enum {
  CLEAR,
  SOLID,
  SEEN
};

typedef struct {
  guint8 *cells;
  int width, height;
  GArray *pending; /* int: cells from which to spread */
} Flood;

typedef struct {
  int start, size;
  int left, top, right, bottom;
} Region;

static void queue_runs(Flood *flood, int from, int to, int y, guint8 value) {
  if (y < 0 || y >= flood->height)
    return;

  gboolean in_run = FALSE;

  for (int at = y * flood->width + MAX(from, 0); at < y * flood->width + MIN(to, flood->width);
       at++) {
    if (flood->cells[at] == value && !in_run)
      g_array_append_val(flood->pending, at);
    in_run = flood->cells[at] == value;
  }
}

/* Gives `mark` to the cells that are joined to `start` and like it. Only solid ones join at
 * corners. */
static Region flood_from(Flood *flood, int start, guint8 mark) {
  guint8 value = flood->cells[start];
  int corner = value != CLEAR;
  Region region = {start, 0, G_MAXINT, G_MAXINT};

  g_array_append_val(flood->pending, start);
  while (flood->pending->len > 0) {
    int at = g_array_index(flood->pending, int, flood->pending->len - 1);
    int y = at / flood->width;
    guint8 *row = flood->cells + (gsize)y * flood->width;
    int from = at % flood->width;
    int to = from;

    g_array_set_size(flood->pending, flood->pending->len - 1);
    if (row[from] != value)
      continue;
    while (from > 0 && row[from - 1] == value)
      from--;
    while (to < flood->width && row[to] == value)
      to++;
    memset(row + from, mark, to - from);
    region = (Region){start,
                      region.size + to - from,
                      MIN(region.left, from),
                      MIN(region.top, y),
                      MAX(region.right, to),
                      MAX(region.bottom, y + 1)};
    queue_runs(flood, from - corner, to + corner, y - 1, value);
    queue_runs(flood, from - corner, to + corner, y + 1, value);
  }
  return region;
}

void fit_fill_holes(guint8 *cells, HitloomArea area) {
  g_autoptr(GArray) pending = g_array_new(FALSE, FALSE, sizeof(int));
  Flood flood = {cells, area.w, area.h, pending};

  for (int y = 0; y < area.h; y++)
    for (int x = 0; x < area.w; x += y == 0 || y == area.h - 1 ? 1 : MAX(area.w - 1, 1))
      if (cells[y * area.w + x] == CLEAR)
        flood_from(&flood, y * area.w + x, SEEN);
  for (int i = 0; i < area.w * area.h; i++)
    cells[i] = cells[i] != SEEN;
}

/* All islands are SEEN before and after. */
static FitField *cut_out(Flood *flood, Region region, HitloomArea whole) {
  HitloomArea area = {whole.x + region.left, whole.y + region.top, region.right - region.left,
                      region.bottom - region.top};
  g_autofree guint8 *cells = g_new0(guint8, (gsize)area.w * area.h);

  flood_from(flood, region.start, SOLID);
  for (int y = 0; y < area.h; y++)
    for (int x = 0; x < area.w; x++)
      cells[y * area.w + x] = flood->cells[(region.top + y) * whole.w + region.left + x] == SOLID;
  flood_from(flood, region.start, SEEN);
  return fit_field_from_cells(cells, area);
}

GPtrArray *fit_islands(const guint8 *cells, HitloomArea area, double least_share, guint most) {
  g_autofree guint8 *marks = g_memdup2(cells, (gsize)area.w * area.h);
  g_autoptr(GArray) pending = g_array_new(FALSE, FALSE, sizeof(int));
  g_autoptr(GArray) regions = g_array_new(FALSE, FALSE, sizeof(Region));
  g_autoptr(GPtrArray) islands = g_ptr_array_new_with_free_func((GDestroyNotify)fit_field_free);
  Flood flood = {marks, area.w, area.h, pending};
  int largest = 0;

  for (int i = 0; i < area.w * area.h; i++)
    if (marks[i] == SOLID) {
      Region region = flood_from(&flood, i, SEEN);

      largest = MAX(largest, region.size);
      g_array_append_val(regions, region);
    }
  for (guint i = 0; i < regions->len; i++) {
    Region region = g_array_index(regions, Region, i);

    if (region.size < least_share * largest)
      continue;
    if (islands->len == most)
      return NULL;
    g_ptr_array_add(islands, cut_out(&flood, region, area));
  }
  return g_steal_pointer(&islands);
}
