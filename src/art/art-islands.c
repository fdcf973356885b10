/* One sweep down the picture. An island is open while it has art on the current row; the boxes
 * of open islands never share a column, so they form a list from left to right. An island that
 * ends is shelved, and swallows the shelved boxes that it overlaps. Only boxes are kept. */
#include "art/art-islands.h"

#include <stdlib.h>
#include <string.h>

/* Inclusive. */
typedef struct {
  guint16 left, top, right, bottom;
} Box;

G_STATIC_ASSERT(HITLOOM_MAX_SIDE <= G_MAXUINT16);

enum {
  SHELF_WIDTH = 64
};

/* Finished boxes, none overlapping. Each band of SHELF_WIDTH columns has a shelf with a copy of
 * every box that enters it, in order of bottom edge. */
typedef GPtrArray Shelves;

static Box box_union(Box a, Box b) {
  return (Box){MIN(a.left, b.left), MIN(a.top, b.top), MAX(a.right, b.right),
               MAX(a.bottom, b.bottom)};
}

/* Removes the boxes that overlap `box`, whose bottom is the lowest yet, and returns the union. */
static Box swallow_from_shelf(GArray *shelf, Box box) {
  Box *boxes = (Box *)shelf->data;
  guint kept = shelf->len;

  while (kept > 0 && boxes[kept - 1].bottom >= box.top)
    kept--;
  for (guint i = kept; i < shelf->len; i++) {
    if (boxes[i].left <= box.right && boxes[i].right >= box.left)
      box = box_union(box, boxes[i]);
    else
      boxes[kept++] = boxes[i];
  }
  g_array_set_size(shelf, kept);
  return box;
}

static void shelve(Shelves *shelves, Box box) {
  Box before;

  do {
    before = box;
    for (int i = box.left / SHELF_WIDTH; i <= box.right / SHELF_WIDTH; i++)
      box = swallow_from_shelf(shelves->pdata[i], box);
  } while (box.left != before.left || box.top != before.top || box.right != before.right);

  for (int i = box.left / SHELF_WIDTH; i <= box.right / SHELF_WIDTH; i++)
    g_array_append_val(shelves->pdata[i], box);
}

static gboolean row_has_art(const BasePicture *picture, int y, int left, int right) {
  for (int x = left; x <= right; x++)
    if (base_picture_at(picture, x, y)[3] != 0)
      return TRUE;
  return FALSE;
}

/* Finds the first run of art on row `y` at or after `*x`, and moves `*x` past it. */
static gboolean next_run(const BasePicture *picture, int y, int *x, Box *run) {
  const guint8 *alpha = base_picture_at(picture, 0, y) + 3;
  int left = *x;

  while (left < picture->width && alpha[(gsize)4 * left] == 0)
    left++;

  int end = left;

  while (end < picture->width && alpha[(gsize)4 * end] != 0)
    end++;
  *run = (Box){left, y, end - 1, y};
  *x = end;
  return end > left;
}

/* Fills `open` with the islands that have art on row `y`, and returns their number. Those of
 * `above` that go on have their bottom moved to `y`. */
static int sweep_row(const BasePicture *picture, int y, Box *above, int above_count, Box *open) {
  int count = 0, first = 0;
  Box run;

  for (int x = 0; next_run(picture, y, &x, &run);) {
    int left = run.left - 1, right = run.right + 1;

    while (first < above_count && above[first].right < left)
      first++;
    for (Box *box = above + first; box < above + above_count && box->left <= right; box++) {
      if (row_has_art(picture, y - 1, MAX(left, box->left), MIN(right, box->right))) {
        box->bottom = y;
        run = box_union(run, *box);
      }
    }
    while (count > 0 && open[count - 1].right >= run.left)
      run = box_union(run, open[--count]);
    open[count++] = run;
  }
  return count;
}

static void sweep(const BasePicture *picture, Shelves *shelves) {
  g_autofree Box *above = g_new(Box, picture->width);
  g_autofree Box *open = g_new(Box, picture->width);
  int above_count = 0;

  for (int y = 0; y <= picture->height; y++) {
    int count = y < picture->height ? sweep_row(picture, y, above, above_count, open) : 0;

    for (int i = 0; i < above_count; i++)
      if (above[i].bottom < y)
        shelve(shelves, above[i]);
    memcpy(above, open, count * sizeof(Box));
    above_count = count;
  }
}

static GArray *collect(const Shelves *shelves) {
  GArray *areas = g_array_new(FALSE, FALSE, sizeof(HitloomArea));

  for (guint i = 0; i < shelves->len; i++) {
    const GArray *shelf = shelves->pdata[i];

    for (guint k = 0; k < shelf->len && areas->len <= HITLOOM_MAX_FRAMES; k++) {
      Box box = g_array_index(shelf, Box, k);
      HitloomArea area = {box.left, box.top, box.right - box.left + 1, box.bottom - box.top + 1};

      if (box.left / SHELF_WIDTH == i)
        g_array_append_val(areas, area);
    }
  }
  return areas;
}

static int compare_by_top(const void *first, const void *second) {
  const HitloomArea *a = first, *b = second;

  return a->y != b->y ? a->y - b->y : a->x - b->x;
}

static int compare_by_left(const void *first, const void *second) {
  const HitloomArea *a = first, *b = second;

  return a->x != b->x ? a->x - b->x : a->y - b->y;
}

/* Sprites of one line differ in height, so a line takes in every area whose middle is above
 * the line's lowest edge. */
static void sort_for_reading(GArray *array) {
  HitloomArea *areas = (HitloomArea *)array->data;

  g_array_sort(array, compare_by_top);
  for (guint start = 0, end; start < array->len; start = end) {
    int bottom = areas[start].y + areas[start].h;

    for (end = start + 1; end < array->len && areas[end].y + areas[end].h / 2 < bottom; end++)
      bottom = MAX(bottom, areas[end].y + areas[end].h);
    qsort(areas + start, end - start, sizeof *areas, compare_by_left);
  }
}

GArray *art_islands_find(const BasePicture *picture) {
  g_autoptr(GPtrArray) shelves = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);

  for (int x = 0; x < picture->width; x += SHELF_WIDTH)
    g_ptr_array_add(shelves, g_array_new(FALSE, FALSE, sizeof(Box)));
  sweep(picture, shelves);

  GArray *areas = collect(shelves);

  sort_for_reading(areas);
  return areas;
}
