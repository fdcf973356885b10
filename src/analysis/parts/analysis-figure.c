#include "analysis/parts/analysis-figure.h"

#include "analysis/fit/analysis-thin.h"

#include <math.h>
#include <stdlib.h>

/* What is less thick than this share of the thickest place is outside the core. */
#define CORE_SHARE 0.4
/* The head is the highest of the core, but each pixel to the side of the trunk counts as this
 * much lower, and each pixel of depth as this much higher. */
#define SIDE_COST 0.8
#define DEPTH_GAIN 1.5
/* Where a neck is looked for, as shares of the height. Heads in games run from a seventh of the
 * figure to three quarters. */
#define NECK_PLACE 0.45
#define NECK_STRAY 0.38
/* How far any other cut may stray from its even place, in pieces. */
#define EVEN_STRAY 0.35
/* What a complete change of colour is worth, beside a waist of no width. */
#define COLOUR_WEIGHT 0.5
#define STEP_WEIGHT 0.5
/* A joint is judged by the rows within this share of the height. */
#define JOINT_REACH 0.25
#define NECK_REACH 0.35
/* Rows that differ by less, as a share of the widest, are equally narrow. */
#define SAME_WIDTH 0.03
/* A head's height over its mean width, and its greatest width over its height. */
#define TALLEST_HEAD 1.0
#define WIDEST_HEAD 1.7
/* A joint weaker than this is only a ragged edge. */
#define LEAST_STRENGTH 0.02
/* The share of a column that must be solid for it to belong to a head, a trunk and a stance. */
#define HEAD_FILL 0.45
#define TRUNK_FILL 0.62
#define STANCE_FILL 0.25
/* A mass ends at a thin stretch that lacks this many columns' worth of pixels. */
#define MASS_DIP 0.25

enum {
  COLOURS = 64
};

static void find_crown(AnalysisFigure *figure, const AnalysisField *depth, int rim) {
  HitloomArea area = depth->area;
  double best = INFINITY;

  for (int y = area.y; y < area.y + area.h; y++)
    for (int x = area.x; x < area.x + area.w; x++) {
      int deep = analysis_field_get(depth, x, y);
      double height = y + SIDE_COST * abs(x - figure->middle) - DEPTH_GAIN * deep;

      if (deep > rim && height < best) {
        best = height;
        figure->crown_x = x;
        figure->crown_y = y;
      }
    }
  while (analysis_field_get(figure->core, figure->crown_x, figure->crown_y - 1))
    figure->crown_y--;
}

/* FALSE with no solid pixels. */
static gboolean find_core(AnalysisFigure *figure) {
  g_autoptr(AnalysisField) depth = analysis_field_distances(figure->solid, 0, TRUE);
  HitloomArea area = depth->area;
  double moment = 0;
  double mass = 0;
  int deepest = 0;

  for (int y = area.y; y < area.y + area.h; y++)
    for (int x = area.x; x < area.x + area.w; x++) {
      int deep = analysis_field_get(depth, x, y);

      deepest = MAX(deepest, deep);
      moment += (double)deep * deep * x;
      mass += (double)deep * deep;
      figure->ground = deep > 0 ? y + 1 : figure->ground;
    }
  if (deepest == 0)
    return FALSE;

  int rim = (int)(CORE_SHARE * deepest);

  figure->middle = (int)lround(moment / mass);
  figure->core = analysis_field_distances(depth, rim, FALSE);
  for (gsize i = 0; i < analysis_field_size(depth); i++)
    figure->core->cells[i] = figure->core->cells[i] <= rim;
  find_crown(figure, depth, rim);
  return TRUE;
}

AnalysisFigure *analysis_figure_new(const DocFrame *frame, HitloomRect within, guint thin) {
  g_autoptr(AnalysisFigure) figure = g_new0(AnalysisFigure, 1);

  figure->art = analysis_art(frame);
  if (figure->art.bounds.w == 0)
    return NULL;

  HitloomMask *thick = thin > 0 ? analysis_without_thin(figure->art.mask, thin) : NULL;
  const HitloomMask *mask =
      thick != NULL && hitloom_mask_bounds(thick).w > 0 ? thick : figure->art.mask;

  figure->solid =
      analysis_field_new(analysis_area_within(hitloom_mask_bounds(mask), within), mask, 0, 0);
  hitloom_mask_free(thick);
  return find_core(figure) ? g_steal_pointer(&figure) : NULL;
}

void analysis_figure_free(AnalysisFigure *figure) {
  g_free(figure->solid);
  g_free(figure->core);
  g_free(figure);
}

/* One row of the figure, leaving out what is not joined to its spine. */
typedef struct {
  double width;         /* in pixels */
  double outline;       /* the solid pixels of the whole line */
  int colours[COLOURS]; /* how many pixels of each the rows above this one hold */
} Row;

static int colour_of(guint32 pixel) {
  return (int)((pixel >> 18 & 0x30) | (pixel >> 12 & 0xc) | (pixel >> 6 & 0x3));
}

/* Adds the pixels of `field` on the line `y` to `row`: those joined to `spine` if that is one of
 * them, and otherwise all. */
static void measure_row(const AnalysisFigure *figure, const AnalysisField *field, int spine, int y,
                        Row *row) {
  gboolean joined = analysis_field_get(field, spine, y);
  int x = joined ? spine : field->area.x;

  while (analysis_field_get(field, x - 1, y))
    x--;
  for (; joined ? analysis_field_get(field, x, y) : x < field->area.x + field->area.w; x++)
    if (analysis_field_get(field, x, y)) {
      row[0].width++;
      row[1].colours[colour_of(analysis_art_pixel(&figure->art, x, y))]++;
    }
}

/* The rows from the crown to the ground, and one more. */
static Row *measure_rows(const AnalysisFigure *figure) {
  int count = figure->ground - figure->crown_y;
  Row *rows = g_new0(Row, count + 1);

  for (int i = 0; i < count; i++) {
    int spine = figure->crown_x + (figure->middle - figure->crown_x) * i / count;

    rows[i + 1] = rows[i];
    measure_row(figure, figure->core, spine, figure->crown_y + i, &rows[i]);
    for (int x = 0; x < figure->solid->area.w; x++)
      rows[i].outline +=
          analysis_field_get(figure->solid, figure->solid->area.x + x, figure->crown_y + i);
    if (rows[i].width == 0)
      measure_row(figure, figure->solid, spine, figure->crown_y + i, &rows[i]);
  }
  return rows;
}

/* From 0 to 1: how unlike in colour the rows from `from` to `cut` and from there to `to` are. */
static double colour_change(const Row *from, const Row *cut, const Row *to) {
  double above = 0;
  double below = 0;
  double shared = 0;

  for (int i = 0; i < COLOURS; i++) {
    above += cut->colours[i] - from->colours[i];
    below += to->colours[i] - cut->colours[i];
  }
  if (above == 0 || below == 0)
    return 0;
  for (int i = 0; i < COLOURS; i++)
    shared += MIN((cut->colours[i] - from->colours[i]) / above,
                  (to->colours[i] - cut->colours[i]) / below);
  return 1 - shared;
}

static double widest_row(const Row *rows, int from, int to) {
  double widest = 0;

  for (int i = from; i < to; i++)
    widest = MAX(widest, rows[i].width);
  return widest;
}

/* The rows of a figure, from its crown to the ground. */
typedef struct {
  const Row *rows;
  int count;
  double widest;
} Profile;

/* How good a joint the top of `row` is. A waist between two wider stretches counts most, and then
 * a change of colour and a sudden step; at a neck, only a step out to the shoulders. */
static double joint_strength(const Profile *profile, int row, gboolean is_neck) {
  const Row *rows = profile->rows;
  int reach = (int)(profile->count * (is_neck ? NECK_REACH : JOINT_REACH)) + 1;
  int from = MAX(row - reach, 0);
  int to = MIN(row + reach, profile->count);
  double above = rows[row - 1].width;
  double below = rows[row].width;
  double shoulders = MIN(widest_row(rows, from, row), widest_row(rows, row, to));
  double step = is_neck ? MAX(below - above, 0) : fabs(below - above);

  return (MAX(shoulders - MIN(above, below), 0) + step * STEP_WEIGHT) / profile->widest +
         COLOUR_WEIGHT * colour_change(&rows[from], &rows[row], &rows[to]);
}

/* From 0 to 1: how much the rows above `row` have the build of a head, which is seldom much
 * taller than it is wide. */
static double head_likeness(const Row *rows, int row) {
  double pixels = 1;

  for (int i = 0; i < COLOURS; i++)
    pixels += rows[row].colours[i];
  return MIN(pow(TALLEST_HEAD * pixels / row / row, 4), 1);
}

/* The middle of the narrow stretch at `joint`, if that is short and widens at both ends; or else
 * `joint`. */
static int middle_of_neck(const Profile *profile, int joint) {
  const Row *rows = profile->rows;
  double narrow = MIN(rows[joint - 1].outline, rows[joint].outline);
  double slack = SAME_WIDTH * profile->widest;
  int from = joint;
  int to = joint;

  while (from > 0 && fabs(rows[from - 1].outline - narrow) < slack)
    from--;
  while (to < profile->count && fabs(rows[to].outline - narrow) < slack)
    to++;
  if (from == 0 || to == profile->count || to - from > JOINT_REACH * profile->count ||
      MIN(rows[from - 1].outline, rows[to].outline) < narrow)
    return joint;
  return (from + to + 1) / 2;
}

/* The strongest joint within `stray` of the height `aim`, the nearer the better; or `plain`. */
static int best_joint(const AnalysisFigure *figure, double aim, double stray, double plain,
                      gboolean is_neck) {
  g_autofree Row *rows = measure_rows(figure);
  int count = figure->ground - figure->crown_y;
  Profile profile = {rows, count, MAX(widest_row(rows, 0, count), 1)};
  double best_score = LEAST_STRENGTH;
  int best = (int)lround(plain);

  for (int row = 1; row < count; row++) {
    double nearness = 1 - pow((figure->crown_y + row - aim) / stray, 2);

    if (nearness <= 0)
      continue;

    double score = nearness * joint_strength(&profile, row, is_neck) *
                   (is_neck ? head_likeness(rows, row) : 1);

    if (score > best_score) {
      best = figure->crown_y + (is_neck ? middle_of_neck(&profile, row) : row);
      best_score = score;
    }
  }
  return best;
}

int analysis_figure_neck(const AnalysisFigure *figure) {
  g_autofree Row *rows = measure_rows(figure);
  int height = figure->ground - figure->crown_y;
  /* A figure that is much wider than tall is mostly shoulders, shield and cape. */
  double span = height * CLAMP(1.1 * height / MAX(widest_row(rows, 0, height), 1), 0.6, 1);

  return best_joint(figure, figure->crown_y + NECK_PLACE * span, NECK_STRAY * span,
                    figure->crown_y + height / 3.0, TRUE);
}

int analysis_figure_joint(const AnalysisFigure *figure, int top, int bottom, guint pieces) {
  double piece = (double)MAX(bottom - top, 1) / pieces;

  return best_joint(figure, top + piece, EVEN_STRAY * piece, top + piece, FALSE);
}

static int column_fill(const AnalysisField *field, int x, int top, int bottom) {
  int fill = 0;

  for (int y = top; y < bottom; y++)
    fill += analysis_field_get(field, x, y);
  return fill;
}

/* The last column from `x`, going `way`, that pays for the thinner ones before it. */
static int edge_of_mass(const AnalysisField *field, int x, int way, int top, int bottom,
                        double least) {
  double gain = 0;
  double best = 0;
  int edge = x;

  for (x += way; x >= field->area.x && x < field->area.x + field->area.w; x += way) {
    int fill = column_fill(field, x, top, bottom);

    gain += fill - least * (bottom - top);
    if (fill == 0 || gain < best - MASS_DIP * (bottom - top))
      break;
    if (gain > best) {
      best = gain;
      edge = x;
    }
  }
  return edge;
}

static HitloomArea mass_at(const AnalysisFigure *figure, int top, int bottom, int x, double least) {
  if (column_fill(figure->solid, x, top, bottom) < HEAD_FILL * (bottom - top))
    return analysis_figure_stance(figure, top, bottom);

  int left = edge_of_mass(figure->solid, x, -1, top, bottom, least);
  int right = edge_of_mass(figure->solid, x, 1, top, bottom, least) + 1;

  return (HitloomArea){left, top, right - left, bottom - top};
}

HitloomArea analysis_figure_mass(const AnalysisFigure *figure, int top, int bottom, int x) {
  return mass_at(figure, top, bottom, x, TRUNK_FILL);
}

HitloomArea analysis_figure_head(const AnalysisFigure *figure, int top, int bottom) {
  HitloomArea head = mass_at(figure, top, bottom, figure->crown_x, HEAD_FILL);
  int widest = (int)ceil(WIDEST_HEAD * (bottom - figure->crown_y));

  if (head.w <= widest || widest <= 0)
    return head;
  /* It has taken in shoulders, or a cape. */
  return (HitloomArea){CLAMP(figure->crown_x - widest / 2, head.x, head.x + head.w - widest), top,
                       widest, head.h};
}

HitloomArea analysis_figure_stance(const AnalysisFigure *figure, int top, int bottom) {
  HitloomArea area = figure->solid->area;
  int left = area.x;
  int right = area.x + area.w;
  int fullest = 0;

  for (int x = left; x < right; x++)
    fullest = MAX(fullest, column_fill(figure->solid, x, top, bottom));
  while (column_fill(figure->solid, left, top, bottom) < STANCE_FILL * fullest)
    left++;
  while (column_fill(figure->solid, right - 1, top, bottom) < STANCE_FILL * fullest)
    right--;
  return (HitloomArea){left, top, right - left, bottom - top};
}
