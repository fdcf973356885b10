#include "analysis/fit/fit-outline.h"

enum {
  TRACED_SIDE = 128 /* cells; it bounds the corners of a tracing */
};

FitOutline *fit_outline_new(void) {
  return g_array_new(FALSE, FALSE, sizeof(FitCorner));
}

/* Twice the triangle's area; positive for a clockwise turn at `b`. */
static gint64 turn(FitCorner a, FitCorner b, FitCorner c) {
  return (gint64)(b.x - a.x) * (c.y - b.y) - (gint64)(b.y - a.y) * (c.x - b.x);
}

static gint64 turn_at(const FitOutline *outline, int index) {
  return turn(*fit_corner(outline, index - 1), *fit_corner(outline, index),
              *fit_corner(outline, index + 1));
}

/* Cells of the art, with a clear border. */
typedef struct {
  guint8 at[TRACED_SIDE + 2][TRACED_SIDE + 2];
  int size, columns, rows;
} Cells;

/* Where two cells meet only at a corner, an outline would touch itself. */
static gboolean fill_pinches(Cells *cells) {
  gboolean any = FALSE;

  for (int y = 1; y < cells->rows; y++)
    for (int x = 1; x < cells->columns; x++) {
      guint8 *upper = &cells->at[y][x];
      const guint8 *lower = &cells->at[y + 1][x];

      if (upper[0] == lower[1] && upper[1] == lower[0] && upper[0] != upper[1])
        any = upper[0] = upper[1] = TRUE;
    }
  return any;
}

static void sample_cells(Cells *cells, const FitField *field) {
  HitloomArea area = field->area;
  int size = (MAX(area.w, area.h) + TRACED_SIDE - 1) / TRACED_SIDE;

  cells->size = size;
  cells->columns = (area.w + size - 1) / size;
  cells->rows = (area.h + size - 1) / size;
  for (int y = 0; y < cells->rows; y++)
    for (int x = 0; x < cells->columns; x++)
      cells->at[y + 1][x + 1] =
          fit_field_count(field, area.x + x * size, area.y + y * size, area.x + (x + 1) * size,
                          area.y + (y + 1) * size) > 0;
  while (fill_pinches(cells))
    continue;
}

FitOutline *fit_outline_trace(const FitField *island) {
  /* Right, down, left and up; and from a corner, the cell ahead on the right of each. */
  static const FitCorner steps[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
  static const FitCorner ahead[] = {{1, 1}, {0, 1}, {0, 0}, {1, 0}};
  FitOutline *outline = fit_outline_new();
  HitloomArea area = island->area;
  Cells cells = {0};
  FitCorner start = {0};
  int heading = 3;

  sample_cells(&cells, island);
  while (!cells.at[1][start.x + 1])
    start.x++;
  for (FitCorner at = start; outline->len == 0 || at.x != start.x || at.y != start.y;) {
    FitCorner corner = {area.x + MIN(at.x * cells.size, area.w),
                        area.y + MIN(at.y * cells.size, area.h)};
    int next = (heading + 3) % 4;

    while (!cells.at[at.y + ahead[next].y][at.x + ahead[next].x])
      next = (next + 1) % 4;
    if (next != heading)
      g_array_append_val(outline, corner);
    heading = next;
    at = (FitCorner){at.x + steps[heading].x, at.y + steps[heading].y};
  }
  return outline;
}

/* Adds a corner to one side of a hull, which began at index `first`. */
static void extend_hull(FitOutline *hull, guint first, FitCorner corner) {
  while (hull->len >= first + 2 && turn(*fit_corner(hull, -2), *fit_corner(hull, -1), corner) <= 0)
    g_array_set_size(hull, hull->len - 1);
  g_array_append_val(hull, corner);
}

FitOutline *fit_outline_hull(const FitField *field) {
  FitOutline *hull = fit_outline_new();
  HitloomArea area = field->area;

  /* Down the right side, then up the left. Each line between rows has one outermost corner. */
  for (int down = 1; down >= 0; down--) {
    guint first = hull->len;

    for (int i = 0; i <= area.h; i++) {
      int y = area.y + (down ? i : area.h - i);
      int x = down ? area.x + area.w - 1 : area.x;

      if (fit_field_count(field, area.x, y - 1, area.x + area.w, y + 1) == 0)
        continue;
      while (fit_field_count(field, x, y - 1, x + 1, y + 1) == 0)
        x += down ? -1 : 1;
      extend_hull(hull, first, (FitCorner){x + down, y});
    }
  }
  return hull;
}

static gboolean straddles(gint64 first, gint64 second) {
  return (first <= 0 && second >= 0) || (first >= 0 && second <= 0);
}

static gboolean edges_meet(FitCorner a, FitCorner b, FitCorner c, FitCorner d) {
  return MAX(a.x, b.x) >= MIN(c.x, d.x) && MAX(c.x, d.x) >= MIN(a.x, b.x) &&
         MAX(a.y, b.y) >= MIN(c.y, d.y) && MAX(c.y, d.y) >= MIN(a.y, b.y) &&
         straddles(turn(a, b, c), turn(a, b, d)) && straddles(turn(c, d, a), turn(c, d, b));
}

gboolean fit_outline_is_sound(const FitOutline *outline, int changed, gboolean convex) {
  int count = (int)outline->len;
  gint64 area = 0;

  for (int edge = changed - 1; edge <= changed; edge++) {
    FitCorner from = *fit_corner(outline, edge);
    FitCorner to = *fit_corner(outline, edge + 1);

    for (int other = edge + 2; other < edge + count - 1; other++)
      if (edges_meet(from, to, *fit_corner(outline, other), *fit_corner(outline, other + 1)))
        return FALSE;
  }
  for (int i = changed - 1; i <= changed + 1; i++) {
    FitCorner a = *fit_corner(outline, i - 1);
    FitCorner b = *fit_corner(outline, i);
    FitCorner c = *fit_corner(outline, i + 1);
    gint64 onward = (gint64)(b.x - a.x) * (c.x - b.x) + (gint64)(b.y - a.y) * (c.y - b.y);

    if ((convex && turn(a, b, c) < 0) || (turn(a, b, c) == 0 && onward <= 0))
      return FALSE;
  }
  for (int i = 1; i + 1 < count; i++)
    area += turn(*fit_corner(outline, 0), *fit_corner(outline, i), *fit_corner(outline, i + 1));
  return area > 0;
}

gboolean fit_outline_remove(FitOutline *outline, int index, gboolean convex) {
  FitCorner removed = *fit_corner(outline, index);

  g_array_remove_index(outline, index);
  if (fit_outline_is_sound(outline, index, convex))
    return TRUE;
  g_array_insert_val(outline, index, removed);
  return FALSE;
}

/* The first corner of least area after the one that `*area` and `index` describe; or -1. */
static int next_least(const FitOutline *outline, gint64 *area, int index) {
  gint64 least = G_MAXINT64;
  int found = -1;

  for (int i = 0; i < (int)outline->len; i++) {
    gint64 here = ABS(turn_at(outline, i));

    if (here < least && (here > *area || (here == *area && i > index))) {
      least = here;
      found = i;
    }
  }
  *area = least;
  return found;
}

/* Every simple polygon has an ear, so some corner can always go. */
void fit_outline_reduce(FitOutline *outline, guint most) {
  for (int index = 0; outline->len > most && index >= 0;) {
    gint64 area = -1;

    do
      index = next_least(outline, &area, index);
    while (index >= 0 && !fit_outline_remove(outline, index, FALSE));
  }
}
