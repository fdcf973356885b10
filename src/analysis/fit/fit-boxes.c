/* With the other boxes held still, the best place for one is a maximum-sum rectangle. Each of a few
 * starts is improved so, box by box. That search is cubic, so it runs on a lattice of a bounded
 * number of lines: even ones, the other boxes' edges, and ever finer ones about the box's own. */
#include "analysis/fit/fit-boxes.h"

#include "base/base-work.h"

#include <stdlib.h>
#include <string.h>

enum {
  ROUGH_LINES = 24, /* even lines on an axis, while starts compete */
  BAND_LINES = 48,
  FINE_LINES = 64,  /* for the winner */
  LONE_LINES = 128, /* for a single box, which is thus the best there is in art up to this size */
  MAX_LINES = 256,
  MAX_ROUNDS = 40
};

#define LIKELY_SCORE 0.8

typedef struct {
  int from[2], to[2]; /* x, then y; all zero for no box */
} Box;

typedef struct {
  Box boxes[FIT_MAX_BOXES];
  double score;
} Layout;

typedef struct {
  const FitField *field;
  guint count;
  double bias;
  Box whole;
  Box seed; /* one solid pixel, so that every lattice has a cell with no spill */
  int lines[2][MAX_LINES], line_count[2];
  double gains[MAX_LINES][MAX_LINES]; /* of each cell of the lattice, by row */
} Search;

static gboolean is_box(Box box) {
  return box.from[0] < box.to[0];
}

/* The index of the first line at or after `at`. */
static int find_line(const Search *search, int axis, int at) {
  int index = 0;

  while (index < search->line_count[axis] && search->lines[axis][index] < at)
    index++;
  return index;
}

static void add_line(Search *search, int axis, int at) {
  int *lines = search->lines[axis];
  int index = find_line(search, axis, at);
  int after = search->line_count[axis] - index;

  if (at < search->whole.from[axis] || at > search->whole.to[axis] ||
      (after > 0 && lines[index] == at))
    return;
  memmove(lines + index + 1, lines + index, after * sizeof *lines);
  lines[index] = at;
  search->line_count[axis]++;
}

static void add_edges(Search *search, Box box, int axis, int offset) {
  if (is_box(box)) {
    add_line(search, axis, box.from[axis] + offset);
    add_line(search, axis, box.to[axis] + offset);
  }
}

static void lay_lattice(Search *search, int even, const Layout *layout, Box moving) {
  for (int axis = 0; axis < 2; axis++) {
    int size = search->whole.to[axis] - search->whole.from[axis];

    search->line_count[axis] = 0;
    for (int i = 0; i <= even; i++)
      add_line(search, axis, search->whole.from[axis] + size * i / even);
    add_edges(search, search->seed, axis, 0);
    add_edges(search, moving, axis, 0);
    for (guint i = 0; i < search->count; i++)
      add_edges(search, layout->boxes[i], axis, 0);
    for (int offset = 1; offset * even < size; offset *= 2) {
      add_edges(search, moving, axis, offset);
      add_edges(search, moving, axis, -offset);
    }
  }
}

/* Prices each cell; those under the layout gain nothing. Returns what the layout covers. */
static AnalysisCover price_cells(Search *search, const Layout *layout, double price) {
  const int *xs = search->lines[0];
  const int *ys = search->lines[1];
  AnalysisCover cover = {.solid = search->field->solid};

  for (int row = 0; row + 1 < search->line_count[1]; row++) {
    guint8 taken[MAX_LINES] = {0};

    for (guint i = 0; i < search->count; i++) {
      Box box = layout->boxes[i];

      if (box.from[1] <= ys[row] && ys[row] < box.to[1])
        for (int column = find_line(search, 0, box.from[0]); xs[column] < box.to[0]; column++)
          taken[column] = TRUE;
    }
    for (int column = 0; column + 1 < search->line_count[0]; column++) {
      int solid = fit_field_count(search->field, xs[column], ys[row], xs[column + 1], ys[row + 1]);
      int clear = (xs[column + 1] - xs[column]) * (ys[row + 1] - ys[row]) - solid;

      search->gains[row][column] = taken[column] ? 0 : solid - price * clear;
      cover.covered += taken[column] ? solid : 0;
      cover.spilled += taken[column] ? clear : 0;
    }
  }
  return cover;
}

static void score_layout(Search *search, Layout *layout) {
  lay_lattice(search, 1, layout, (Box){0});
  layout->score = fit_score(price_cells(search, layout, 0), search->bias);
}

/* Kadane's scan: the run of `sums` that gains most, and that gain. */
static double best_run(const double *sums, int count, FitSpan *run) {
  double best = 0;
  double sum = 0;
  int from = 0;

  for (int i = 0; i < count; i++) {
    if (sum <= 0) {
      sum = 0;
      from = i;
    }
    sum += sums[i];
    if (sum > best) {
      best = sum;
      *run = (FitSpan){from, i + 1};
    }
  }
  return best;
}

/* The box that gains most, with no idle rows or columns at its edges; or none. */
static Box best_box(const Search *search) {
  int columns = search->line_count[0] - 1;
  int rows = search->line_count[1] - 1;
  double best = 0;
  Box box = {0};

  for (int top = rows - 1; top >= 0; top--) {
    double sums[MAX_LINES] = {0};

    for (int row = top; row < rows; row++) {
      FitSpan run = {0};

      for (int column = 0; column < columns; column++)
        sums[column] += search->gains[row][column];

      double gain = best_run(sums, columns, &run);

      if (gain > best) {
        best = gain;
        box = (Box){{search->lines[0][run.from], search->lines[1][top]},
                    {search->lines[0][run.to], search->lines[1][row + 1]}};
      }
    }
  }
  return box;
}

/* Takes one box out and places it anew. Says whether that raised the score. */
static gboolean replace_box(Search *search, Layout *layout, guint index, int even) {
  Layout trial = *layout;
  double before = layout->score;
  double price = fit_spill_price(search->field, search->bias, before > 0 ? before : LIKELY_SCORE);

  trial.boxes[index] = (Box){0};
  lay_lattice(search, even, &trial, layout->boxes[index]);
  price_cells(search, &trial, price);
  trial.boxes[index] = best_box(search);
  score_layout(search, &trial);
  if (trial.score >= before)
    *layout = trial;
  return trial.score > before;
}

static void improve(Search *search, Layout *layout, int even) {
  guint idle = 0;

  score_layout(search, layout);
  for (guint turn = 0; idle < search->count && turn < MAX_ROUNDS * search->count; turn++) {
    idle = replace_box(search, layout, turn % search->count, even) ? 0 : idle + 1;
    if (layout->score > 0 && !base_work_wanted())
      return;
  }
}

/* Replaces two boxes by the one around them wherever that loses nothing. Says whether it did. */
static gboolean merge_boxes(Search *search, Layout *layout) {
  gboolean any = FALSE;

  for (guint i = 0; i < search->count; i++)
    for (guint j = i + 1; j < search->count; j++) {
      Layout trial = *layout;
      Box a = layout->boxes[i];
      Box b = layout->boxes[j];

      if (!is_box(a) || !is_box(b))
        continue;
      trial.boxes[i] = (Box){{MIN(a.from[0], b.from[0]), MIN(a.from[1], b.from[1])},
                             {MAX(a.to[0], b.to[0]), MAX(a.to[1], b.to[1])}};
      trial.boxes[j] = (Box){0};
      score_layout(search, &trial);
      if (trial.score >= layout->score) {
        *layout = trial;
        any = TRUE;
      }
    }
  return any;
}

/* The best layout of up to `most` boxes in bands that follow each other along `axis`. */
static Layout best_bands(Search *search, int axis, guint most) {
  typedef struct {
    Layout layout;
    double gain;
  } Plan;
  /* The best that lies before each line, with each number of boxes or fewer. */
  g_autofree Plan *plans = g_new0(Plan, (gsize)(BAND_LINES + 3) * (most + 1));
  gsize stride = most + 1;
  int across = 1 - axis;

  lay_lattice(search, BAND_LINES, &plans->layout, (Box){0});
  price_cells(search, &plans->layout, fit_spill_price(search->field, search->bias, LIKELY_SCORE));
  for (int end = 1; end < search->line_count[axis]; end++) {
    double sums[MAX_LINES] = {0};
    Plan *here = plans + end * stride;

    memcpy(here, here - stride, stride * sizeof *here);
    for (int start = end - 1; start >= 0; start--) {
      const Plan *earlier = plans + start * stride;
      FitSpan run = {0};
      Box box = {0};

      for (int i = 0; i + 1 < search->line_count[across]; i++)
        sums[i] += axis == 1 ? search->gains[start][i] : search->gains[i][start];

      double gain = best_run(sums, search->line_count[across] - 1, &run);

      box.from[axis] = search->lines[axis][start];
      box.to[axis] = search->lines[axis][end];
      box.from[across] = search->lines[across][run.from];
      box.to[across] = search->lines[across][run.to];
      for (guint used = 0; used < most && gain > 0; used++)
        if (earlier[used].gain + gain > here[used + 1].gain) {
          here[used + 1] = (Plan){earlier[used].layout, earlier[used].gain + gain};
          here[used + 1].layout.boxes[used] = box;
        }
    }
  }
  return plans[search->line_count[axis] * stride - 1].layout;
}

/* Boxes that must cover much can hardly move, so this start gets there by degrees. */
static Layout eased_start(Search *search) {
  static const double biases[] = {0, 0.5, 0.8, 0.95};
  double wanted = search->bias;
  Layout layout = {0};

  for (gsize i = 0; i < G_N_ELEMENTS(biases) && biases[i] < wanted; i++) {
    search->bias = biases[i];
    improve(search, &layout, ROUGH_LINES);
  }
  search->bias = wanted;
  return layout;
}

static Box first_solid_pixel(const FitField *field) {
  int x = field->area.x;
  int y = field->area.y;

  while (fit_field_sum(field, x + field->area.w, y + 1) == 0)
    y++;
  while (!fit_field_get(field, x, y))
    x++;
  return (Box){{x, y}, {x + 1, y + 1}};
}

static int compare_places(const void *first, const void *second) {
  const Box *a = first;
  const Box *b = second;

  if (a->from[1] != b->from[1])
    return a->from[1] - b->from[1];
  return a->from[0] != b->from[0] ? a->from[0] - b->from[0] : a->to[0] - b->to[0];
}

guint fit_boxes(const FitField *field, guint most, double bias, HitloomRect *boxes) {
  g_autofree Search *search = g_new(Search, 1);
  HitloomArea area = field->area;
  guint count = 0;

  search->field = field;
  search->count = most;
  search->bias = bias;
  search->whole = (Box){{area.x, area.y}, {area.x + area.w, area.y + area.h}};
  search->seed = first_solid_pixel(field);

  Layout starts[] = {best_bands(search, 1, most),
                     best_bands(search, 0, most),
                     best_bands(search, 1, most - most / 3),
                     best_bands(search, 0, most - most / 3),
                     best_bands(search, 1, (most + 1) / 2),
                     eased_start(search)};
  Layout *best = starts;

  for (gsize i = 0; i < G_N_ELEMENTS(starts); i++) {
    improve(search, &starts[i], ROUGH_LINES);
    if (starts[i].score > best->score)
      best = &starts[i];
  }
  /* A box that merging frees may be of use elsewhere. */
  for (guint round = 0; round < most; round++) {
    improve(search, best, most == 1 ? LONE_LINES : FINE_LINES);
    if (!merge_boxes(search, best))
      break;
  }
  qsort(best->boxes, most, sizeof(Box), compare_places);
  for (const Box *box = best->boxes; box < best->boxes + most; box++)
    if (is_box(*box))
      boxes[count++] = (HitloomRect){box->from[0], box->from[1], box->to[0] - box->from[0],
                                     box->to[1] - box->from[1]};
  return count;
}
