#include "formats/images/format-reslice.h"

#include "art/art-grid.h"
#include "art/art-islands.h"

#include <string.h>

json_t *format_reslice_digest(const BasePicture *picture) {
  ArtPrint print = art_print_measure(picture, (HitloomArea){0, 0, picture->width, picture->height});
  g_autofree char *text = art_print_text(&print);
  char *look = strrchr(text, ':');

  return json_stringn(text, look != NULL ? (gsize)(look - text) : strlen(text));
}

gboolean format_reslice_is_whole(const json_t *source) {
  return json_object_get(source, "grid") == NULL &&
         !json_is_true(json_object_get(source, "islands"));
}

typedef enum {
  BY_GRID,
  BY_ISLANDS,
  BY_REGIONS, /* just those that the frames had */
  BY_WHOLE
} Method;

typedef struct {
  Method method;
  ArtGrid grid;
} Layout;

typedef struct {
  const BasePicture *picture;
  const FormatFormerCells *former;
  Layout layout; /* the best so far */
  GArray *cells;
  guint score;
} Contest;

static GArray *slice(const Contest *contest, Layout layout) {
  const BasePicture *picture = contest->picture;
  HitloomArea all = {0, 0, picture->width, picture->height};
  GArray *cells = g_array_new(FALSE, FALSE, sizeof(AnalysisCell));
  g_autoptr(GArray) areas =
      layout.method == BY_GRID      ? art_grid_slice(&layout.grid, picture)
      : layout.method == BY_ISLANDS ? art_islands_find(picture)
      : layout.method == BY_REGIONS
          ? g_array_ref(contest->former->regions)
          : g_array_append_vals(g_array_new(FALSE, FALSE, sizeof all), &all, 1);

  for (guint i = 0; i < areas->len; i++) {
    HitloomArea area = g_array_index(areas, HitloomArea, i);

    if (area.x + area.w <= all.w && area.y + area.h <= all.h)
      g_array_append_vals(cells, &(AnalysisCell){picture, area, art_print_measure(picture, area)},
                          1);
  }
  return cells;
}

enum {
  SCORE_ALIKE = 2,
  SCORE_EQUAL = 3
};

static guint score(const Contest *contest, const GArray *cells) {
  g_autoptr(GArray) matches = g_array_copy(contest->former->matches);
  guint sum = 0;

  analysis_match(matches, cells);
  for (guint i = 0; i < matches->len; i++) {
    const AnalysisMatch *match = &g_array_index(matches, AnalysisMatch, i);

    if (match->cell != ANALYSIS_NO_CELL)
      sum += art_print_same(&match->print, &g_array_index(cells, AnalysisCell, match->cell).print)
                 ? SCORE_EQUAL
                 : SCORE_ALIKE;
  }
  return sum;
}

/* The earlier layout wins a tie. */
static void enter(Contest *contest, Layout layout) {
  if (contest->cells != NULL && (contest->score == SCORE_EQUAL * contest->former->matches->len ||
                                 memcmp(&layout, &contest->layout, sizeof layout) == 0))
    return;

  g_autoptr(GArray) cells = slice(contest, layout);
  guint points = score(contest, cells);

  if (contest->cells != NULL && points <= contest->score)
    return;
  g_clear_pointer(&contest->cells, g_array_unref);
  contest->cells = g_steal_pointer(&cells);
  contest->layout = layout;
  contest->score = points;
}

static int read_pixels(const json_t *number) {
  return (int)CLAMP(json_number_value(number), 0, HITLOOM_MAX_SIDE);
}

static Layout recorded_layout(const json_t *source) {
  const json_t *size = json_object_get(source, "grid");

  return (Layout){BY_GRID,
                  {read_pixels(json_array_get(size, 0)), read_pixels(json_array_get(size, 1)),
                   read_pixels(json_object_get(source, "margin")),
                   read_pixels(json_object_get(source, "spacing"))}};
}

/* The plain grid that all of the regions lie on, if there is one. */
static Layout implied_layout(const GArray *regions) {
  HitloomArea first = regions->len > 0 ? g_array_index(regions, HitloomArea, 0) : (HitloomArea){0};

  for (guint i = 0; i < regions->len; i++) {
    HitloomArea region = g_array_index(regions, HitloomArea, i);

    if (region.w != first.w || region.h != first.h || region.x % region.w != 0 ||
        region.y % region.h != 0)
      return (Layout){BY_REGIONS};
  }
  return (Layout){BY_GRID, {first.w, first.h}};
}

/* What is left of an axis after the margin and the last whole cell. */
static int leftover(int length, int cell, ArtGrid grid) {
  return (length - grid.margin + grid.spacing) % (cell + grid.spacing);
}

static gboolean axis_fits(int length, int cell, ArtGrid grid) {
  int left = leftover(length, cell, grid);

  return left == 0 || left == grid.margin || left == grid.spacing;
}

/* The grids that padding would make of `old`: of each cell, and of the whole sheet. */
static void enter_padded(Contest *contest, ArtGrid old) {
  const GArray *regions = contest->former->regions;
  int width = contest->picture->width, height = contest->picture->height, columns = 1, rows = 1;

  for (guint i = 0; i < regions->len; i++) {
    HitloomArea region = g_array_index(regions, HitloomArea, i);

    columns = MAX(columns, (region.x - old.margin) / (old.cell_width + old.spacing) + 1);
    rows = MAX(rows, (region.y - old.margin) / (old.cell_height + old.spacing) + 1);
  }
  if (width % columns == 0 && height % rows == 0)
    enter(contest, (Layout){BY_GRID, {width / columns, height / rows}});
  old.margin = (old.margin + leftover(width, old.cell_width, old)) / 2;
  enter(contest, (Layout){BY_GRID, old});
}

static void choose_layout(Contest *contest, Layout old) {
  const BasePicture *picture = contest->picture;
  ArtGrid grid = old.grid;
  gboolean is_grid = grid.cell_width > 0 && grid.cell_height > 0;
  gboolean fits = 2 * contest->former->intact > contest->former->matches->len ||
                  old.method == BY_REGIONS ||
                  (is_grid && axis_fits(picture->width, grid.cell_width, grid) &&
                   axis_fits(picture->height, grid.cell_height, grid));

  if (fits && (is_grid || old.method == BY_REGIONS))
    enter(contest, old);
  enter(contest, (Layout){BY_GRID, art_grid_detect(picture)});
  if (is_grid) {
    enter_padded(contest, grid);
    enter(contest, old);
  } else {
    enter(contest, (Layout){BY_ISLANDS});
  }
}

static void record_layout(json_t *source, Layout layout) {
  ArtGrid grid = layout.grid;

  if (layout.method == BY_REGIONS) {
    json_object_clear(source);
  } else if (layout.method == BY_ISLANDS) {
    json_object_set_new(source, "islands", json_true());
  } else {
    json_object_set_new(source, "grid", json_pack("[ii]", grid.cell_width, grid.cell_height));
    json_object_set_new(source, "margin", json_integer(grid.margin));
    json_object_set_new(source, "spacing", json_integer(grid.spacing));
  }
}

GArray *format_reslice(const BasePicture *picture, json_t *source, gboolean stated,
                       const FormatFormerCells *former) {
  Contest contest = {picture, former};

  if (json_is_true(json_object_get(source, "islands")))
    return slice(&contest, (Layout){BY_ISLANDS});
  if (stated ? format_reslice_is_whole(source)
             : former->regions->len == 0 && former->matches->len > 0)
    return slice(&contest, (Layout){BY_WHOLE});

  Layout old = stated ? recorded_layout(source) : implied_layout(former->regions);

  choose_layout(&contest, old);

  ArtGrid grid = contest.layout.grid;
  gboolean is_whole = grid.cell_width == picture->width && grid.cell_height == picture->height;

  if (stated ? memcmp(&old, &contest.layout, sizeof old) != 0 : !is_whole)
    record_layout(source, contest.layout);
  return contest.cells;
}
