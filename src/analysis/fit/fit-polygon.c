/* A tracing is cut down to the corners allowed, and then corners are moved, dropped and added
 * while the score rises. What a polygon covers is a sum over its edges, so trying a corner costs
 * only the rows of two edges. */
#include "analysis/fit/fit-polygon.h"

#include "analysis/fit/fit-boxes.h"
#include "analysis/fit/fit-islands.h"
#include "analysis/fit/fit-outline.h"
#include "base/base-work.h"

#include <math.h>

/* An island smaller than this, beside the largest, is a speck. */
#define SPECK_SHARE 0.05

enum {
  MAX_ISLANDS = 16,
  FEW_CORNERS = 8,
  MAX_ROUNDS = 12 /* over all corners, for one length of step */
};

typedef struct {
  const FitField *field;
  guint most;
  gboolean convex;
  double bias;
  int longest_step; /* a power of two */
  FitOutline *outline;
  AnalysisCover cover; /* of the outline */
} Search;

/* Adds `sign` times an edge's share: the pixels to its left, counted for an edge that runs down and
 * against one that runs up. */
static void count_edge(const Search *search, AnalysisCover *cover, FitCorner a, FitCorner b,
                       int sign) {
  gboolean down = b.y > a.y;
  int origin = search->field->area.x;
  double slope = a.y != b.y ? (double)(b.x - a.x) / (b.y - a.y) : 0;
  gint64 solid = 0;
  gint64 all = 0;

  for (int y = MIN(a.y, b.y); y < MAX(a.y, b.y); y++) {
    double x = a.x + slope * (y + 0.5 - a.y);
    FitSpan on_edge = fit_span(x, x);
    int end = down ? on_edge.to : on_edge.from;

    solid += fit_field_sum(search->field, end, y + 1) - fit_field_sum(search->field, end, y);
    all += end - origin;
  }
  cover->covered += (down ? sign : -sign) * solid;
  cover->spilled += (down ? sign : -sign) * (all - solid);
}

static AnalysisCover with_path(const Search *search, AnalysisCover cover, FitCorner from,
                               FitCorner via, FitCorner to, int sign) {
  count_edge(search, &cover, from, via, sign);
  count_edge(search, &cover, via, to, sign);
  return cover;
}

static double score(const Search *search, AnalysisCover cover) {
  return fit_score(cover, search->bias);
}

/* A spike far out of the art covers few pixels, and yet hits. Only a polygon of few corners needs
 * to reach so far. */
static gboolean is_allowed(const Search *search, int index) {
  HitloomArea area = search->field->area;
  FitCorner at = *fit_corner(search->outline, index);
  int beyond =
      MAX(MAX(area.x - at.x, at.x - area.x - area.w), MAX(area.y - at.y, at.y - area.y - area.h));

  return (search->most < FEW_CORNERS || beyond <= 1 + MAX(area.w, area.h) / 32) &&
         fit_outline_is_sound(search->outline, index, search->convex);
}

static gboolean move_corner(Search *search, int index, int step) {
  FitCorner *corner = fit_corner(search->outline, index);
  FitCorner before = *fit_corner(search->outline, index - 1);
  FitCorner after = *fit_corner(search->outline, index + 1);
  FitCorner start = *corner;
  FitCorner best = start;
  AnalysisCover rest = with_path(search, search->cover, before, start, after, -1);

  for (int way = 0; way < 9; way++) {
    *corner = (FitCorner){start.x + (way % 3 - 1) * step, start.y + (way / 3 - 1) * step};

    AnalysisCover cover = with_path(search, rest, before, *corner, after, 1);

    if (score(search, cover) > score(search, search->cover) && is_allowed(search, index)) {
      best = *corner;
      search->cover = cover;
    }
  }
  *corner = best;
  return best.x != start.x || best.y != start.y;
}

/* Moves `count` corners from `first` on, by ever shorter steps. */
static void settle(Search *search, int first, int count) {
  for (int step = search->longest_step; step > 0; step /= 2) {
    gboolean moved = TRUE;

    for (int round = 0; round < MAX_ROUNDS && moved && base_work_wanted(); round++) {
      moved = FALSE;
      for (int i = first; i < first + count; i++)
        moved |= move_corner(search, i % (int)search->outline->len, step);
    }
  }
}

static void drop_idle_corners(Search *search) {
  FitOutline *outline = search->outline;

  for (int i = (int)outline->len - 1; i >= 0 && outline->len > 4; i--) {
    FitCorner before = *fit_corner(outline, i - 1);
    FitCorner after = *fit_corner(outline, i + 1);
    AnalysisCover cover =
        with_path(search, search->cover, before, *fit_corner(outline, i), after, -1);

    count_edge(search, &cover, before, after, 1);
    if (score(search, cover) >= score(search, search->cover) &&
        fit_outline_remove(outline, i, search->convex))
      search->cover = cover;
  }
}

typedef struct {
  int index; /* -1 for none */
  FitCorner corner;
  AnalysisCover cover;
} Addition;

/* Tries a new corner on either side of the edge that ends at `index`. */
static void try_bending(Search *search, int index, Addition *best) {
  FitCorner a = *fit_corner(search->outline, index - 1);
  FitCorner b = *fit_corner(search->outline, index);
  double length = hypot(b.x - a.x, b.y - a.y);
  AnalysisCover rest = search->cover;

  count_edge(search, &rest, a, b, -1);
  for (int step = 1; step <= search->longest_step && step <= 2 * length; step *= 2)
    for (int way = 0; way < 6; way++) {
      double along = (way % 3 + 1) / 4.0;
      double aside = (way < 3 ? step : -step) / length;
      FitCorner corner = {(int)lround(a.x + (b.x - a.x) * along - (b.y - a.y) * aside),
                          (int)lround(a.y + (b.y - a.y) * along + (b.x - a.x) * aside)};
      AnalysisCover cover = with_path(search, rest, a, corner, b, 1);

      if (score(search, cover) <= score(search, best->cover))
        continue;
      g_array_insert_val(search->outline, index, corner);
      if (is_allowed(search, index))
        *best = (Addition){index, corner, cover};
      g_array_remove_index(search->outline, index);
    }
}

static void add_corners(Search *search) {
  FitOutline *outline = search->outline;

  while (outline->len < search->most && base_work_wanted()) {
    Addition best = {.index = -1, .cover = search->cover};

    for (int i = 0; i < (int)outline->len; i++)
      try_bending(search, i, &best);
    if (best.index < 0)
      return;
    g_array_insert_val(outline, best.index, best.corner);
    search->cover = best.cover;
    settle(search, best.index + (int)outline->len - 1, 3);
  }
}

/* Changes `outline` in place, and returns its score. */
static double improve(Search *search, FitOutline *outline) {
  search->outline = outline;
  search->cover = (AnalysisCover){.solid = search->field->solid};
  for (int i = 0; i < (int)outline->len; i++)
    count_edge(search, &search->cover, *fit_corner(outline, i), *fit_corner(outline, i + 1), 1);
  for (int pass = 0; pass < 2; pass++) {
    settle(search, 0, (int)outline->len);
    drop_idle_corners(search);
    add_corners(search);
  }
  return score(search, search->cover);
}

/* The best box, or a triangle within it or round it: a start that keeps the bias's promise. */
static FitOutline *box_outline(const Search *search) {
  FitOutline *outline = fit_outline_new();
  int stretch = search->most == 3 && search->bias > 0 ? 2 : 1;
  HitloomRect box = {0};

  fit_boxes(search->field, 1, search->bias, &box);

  int right = (int)(box.x + stretch * box.w);
  int bottom = (int)(box.y + stretch * box.h);
  FitCorner corners[] = {
      {(int)box.x, bottom}, {(int)box.x, (int)box.y}, {right, (int)box.y}, {right, bottom}};

  return g_array_append_vals(outline, corners, MIN(search->most, 4));
}

/* Takes `traced`. */
static HitloomShape fit_one(Search search, FitOutline *traced) {
  HitloomArea area = search.field->area;
  double bias = search.bias;
  g_autoptr(FitOutline) best = traced;

  search.longest_step = 1 << (g_bit_storage(MAX(area.w, area.h) / 8) - 1);
  fit_outline_reduce(best, search.most);
  /* A promise is easier to keep from nearby. */
  for (int tenths = 6; tenths <= 9 && fabs(bias) >= 1; tenths += 3) {
    search.bias = bias * tenths / 10;
    improve(&search, best);
  }
  search.bias = bias;

  double traced_score = improve(&search, best);

  if (traced_score <= 0 || search.most <= FEW_CORNERS) {
    g_autoptr(FitOutline) grown = box_outline(&search);

    if (improve(&search, grown) > traced_score)
      g_array_append_vals(g_array_set_size(best, 0), grown->data, grown->len);
  }

  HitloomVec2 *corners = g_new(HitloomVec2, best->len);

  for (int i = 0; i < (int)best->len; i++)
    corners[i] = (HitloomVec2){fit_corner(best, i)->x, fit_corner(best, i)->y};
  return (HitloomShape){.type = HITLOOM_POLYGON, .polygon = {corners, best->len}};
}

void fit_polygons(const HitloomMask *mask, guint corners, gboolean convex, double bias,
                  GArray *shapes) {
  HitloomArea area = hitloom_mask_bounds(mask);
  g_autofree guint8 *cells = fit_cells_new(mask);

  if (bias > -1)
    fit_fill_holes(cells, area);

  g_autoptr(GPtrArray) islands =
      convex ? NULL : fit_islands(cells, area, bias < 1 ? SPECK_SHARE : 0, MAX_ISLANDS);
  g_autoptr(FitField) all = islands == NULL ? fit_field_from_cells(cells, area) : NULL;

  for (guint i = 0; i < (islands != NULL ? islands->len : 1); i++) {
    const FitField *field = islands != NULL ? g_ptr_array_index(islands, i) : all;
    HitloomShape shape =
        fit_one((Search){field, corners, convex, bias},
                islands != NULL ? fit_outline_trace(field) : fit_outline_hull(field));

    g_array_append_val(shapes, shape);
  }
}
