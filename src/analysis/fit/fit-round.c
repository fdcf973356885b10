/* A pattern search with halving steps, from the best box and from the art's moments. */
#include "analysis/fit/fit-round.h"

#include "analysis/fit/fit-boxes.h"
#include "base/base-work.h"

#include <math.h>

#define QUARTER 0.25
/* How many times better a slanted capsule must score. */
#define SLANT_MARGIN 1.03

enum {
  MAX_WAYS = 5
};

/* The ways in which a shape may change. */
typedef struct {
  int count;
  HitloomCapsule ways[MAX_WAYS];
} Freedom;

static const Freedom ROUND = {3, {{{1, 0}, {1, 0}}, {{0, 1}, {0, 1}}, {.radius = 1}}};
static const Freedom UPRIGHT = {4, {{{1, 0}, {1, 0}}, {.a.y = 1}, {.b.y = 1}, {.radius = 1}}};
static const Freedom LEVEL = {4, {{{0, 1}, {0, 1}}, {.a.x = 1}, {.b.x = 1}, {.radius = 1}}};
static const Freedom SLANTED = {5, {{.a.x = 1}, {.a.y = 1}, {.b.x = 1}, {.b.y = 1}, {.radius = 1}}};

typedef struct {
  const FitField *field;
  double bias;
  GArray *rim; /* HitloomVec2: the pixel centres that settle the radius, at a bias of -1 or 1 */
  HitloomRect box;
  HitloomCapsule likeness; /* has the art's centre, slant and spread */
} Search;

typedef struct {
  HitloomCapsule shape;
  double score;
} Trial;

static double on_quarter(double value) {
  return round(value / QUARTER) * QUARTER;
}

/* To cover all, the ends of each row; to stay inside, the clear pixels beside solid ones. */
static GArray *find_rim(const FitField *field, double bias) {
  GArray *rim = g_array_new(FALSE, FALSE, sizeof(HitloomVec2));
  HitloomArea area = field->area;

  for (int y = area.y - 1; y <= area.y + area.h && fabs(bias) >= 1; y++)
    for (int x = area.x - 1; x <= area.x + area.w; x++) {
      HitloomVec2 centre = {x + 0.5, y + 0.5};

      if (fit_field_get(field, x, y)
              ? bias > 0 && (fit_field_count(field, area.x, y, x, y + 1) == 0 ||
                             fit_field_count(field, x + 1, y, area.x + area.w, y + 1) == 0)
              : bias < 0 && fit_field_count(field, x - 1, y - 1, x + 2, y + 2) > 0)
        g_array_append_val(rim, centre);
    }
  return rim;
}

static HitloomCapsule measure_likeness(const FitField *field) {
  HitloomArea area = field->area;
  double total = (double)field->solid;
  HitloomVec2 mean = {0};
  HitloomVec2 square = {0};
  double product = 0;

  for (int y = area.y; y < area.y + area.h; y++)
    for (int x = area.x; x < area.x + area.w; x++)
      if (fit_field_get(field, x, y)) {
        mean = (HitloomVec2){mean.x + x, mean.y + y};
        square = (HitloomVec2){square.x + (double)x * x, square.y + (double)y * y};
        product += (double)x * y;
      }
  mean = (HitloomVec2){mean.x / total, mean.y / total};
  square = (HitloomVec2){square.x / total - mean.x * mean.x, square.y / total - mean.y * mean.y};
  product = product / total - mean.x * mean.y;

  double angle = atan2(2 * product, square.x - square.y) / 2;
  double stretch = hypot(2 * product, square.x - square.y);
  /* An even bar reaches the root of 3 variances from its middle. */
  double radius = sqrt(MAX(1.5 * (square.x + square.y - stretch), 0));
  double reach = sqrt(MAX(1.5 * (square.x + square.y + stretch), 0)) - radius;
  HitloomVec2 half = {reach * cos(angle), reach * sin(angle)};

  return (HitloomCapsule){{on_quarter(mean.x + 0.5 - half.x), on_quarter(mean.y + 0.5 - half.y)},
                          {on_quarter(mean.x + 0.5 + half.x), on_quarter(mean.y + 0.5 + half.y)},
                          on_quarter(radius + 0.5)};
}

/* The least radius that takes in all of the rim, or the greatest that takes in none. */
static double radius_by_rim(const Search *search, HitloomCapsule shape) {
  HitloomVec2 axis = {shape.b.x - shape.a.x, shape.b.y - shape.a.y};
  double per_length = 1 / MAX(axis.x * axis.x + axis.y * axis.y, QUARTER * QUARTER);
  double nearest = INFINITY;
  double farthest = 0;

  for (guint i = 0; i < search->rim->len; i++) {
    HitloomVec2 at = g_array_index(search->rim, HitloomVec2, i);
    double along = ((at.x - shape.a.x) * axis.x + (at.y - shape.a.y) * axis.y) * per_length;
    double x = at.x - shape.a.x - CLAMP(along, 0, 1) * axis.x;
    double y = at.y - shape.a.y - CLAMP(along, 0, 1) * axis.y;

    nearest = MIN(nearest, x * x + y * y);
    farthest = MAX(farthest, x * x + y * y);
  }
  return QUARTER *
         (search->bias > 0 ? ceil(sqrt(farthest) / QUARTER) : ceil(sqrt(nearest) / QUARTER) - 1);
}

static Trial try_shape(const Search *search, HitloomCapsule shape) {
  if (search->rim->len > 0)
    shape.radius = radius_by_rim(search, shape);
  shape.radius = MAX(shape.radius, 2 * QUARTER);

  FitCapsule capsule = fit_capsule(shape);
  AnalysisCover cover = {.solid = search->field->solid};
  int bottom = (int)ceil(MAX(shape.a.y, shape.b.y) + shape.radius);

  for (int y = (int)floor(MIN(shape.a.y, shape.b.y) - shape.radius); y < bottom; y++)
    fit_count_span(&cover, search->field, y, fit_capsule_span(&capsule, y + 0.5));
  return (Trial){shape, fit_score(cover, search->bias)};
}

static HitloomCapsule moved(HitloomCapsule shape, HitloomCapsule way, double by) {
  return (HitloomCapsule){{shape.a.x + way.a.x * by, shape.a.y + way.a.y * by},
                          {shape.b.x + way.b.x * by, shape.b.y + way.b.y * by},
                          shape.radius + way.radius * by};
}

/* Tries a step in each way, and in each two at once. Says whether any helped. */
static gboolean step_once(const Search *search, const Freedom *freedom, Trial *best, double step) {
  int count = freedom->count - (search->rim->len > 0); /* the radius is last */
  double before = best->score;

  for (int first = 0; first < 2 * count; first++)
    for (int second = first; second < 2 * count; second++) {
      HitloomCapsule shape = moved(best->shape, freedom->ways[first / 2], first % 2 ? step : -step);

      if (second / 2 != first / 2)
        shape = moved(shape, freedom->ways[second / 2], second % 2 ? step : -step);
      else if (second != first)
        continue;

      Trial trial = try_shape(search, shape);

      if (trial.score > best->score)
        *best = trial;
    }
  return best->score > before;
}

static Trial climb(const Search *search, const Freedom *freedom, HitloomCapsule start) {
  Trial best = try_shape(search, start);
  int side = MAX(search->field->area.w, search->field->area.h);

  for (int quarters = 1 << g_bit_storage(side / 4); quarters > 0; quarters /= 2)
    while (base_work_wanted() && step_once(search, freedom, &best, quarters * QUARTER))
      continue;
  return best;
}

static Trial better(Trial a, Trial b) {
  return b.score > a.score ? b : a;
}

static Search begin_search(const FitField *field, double bias) {
  Search search = {field, bias, find_rim(field, bias), .likeness = measure_likeness(field)};

  fit_boxes(field, 1, bias, &search.box);
  return search;
}

/* The capsule within the best box, with at most these shares of its spare width and height. */
static HitloomCapsule within_box(const Search *search, double wide, double high) {
  HitloomRect box = search->box;
  double radius = MIN(box.w, box.h) / 2;
  HitloomVec2 centre = {box.x + box.w / 2, box.y + box.h / 2};
  HitloomVec2 half = {wide * (box.w / 2 - radius), high * (box.h / 2 - radius)};

  return (HitloomCapsule){
      {centre.x - half.x, centre.y - half.y}, {centre.x + half.x, centre.y + half.y}, radius};
}

static Trial best_circle(const Search *search) {
  HitloomCapsule like = search->likeness;
  HitloomVec2 centre = {on_quarter((like.a.x + like.b.x) / 2),
                        on_quarter((like.a.y + like.b.y) / 2)};
  double radius = on_quarter(sqrt((double)search->field->solid / G_PI));

  return better(climb(search, &ROUND, within_box(search, 0, 0)),
                climb(search, &ROUND, (HitloomCapsule){centre, centre, radius}));
}

HitloomCircle fit_circle(const FitField *field, double bias) {
  Search search = begin_search(field, bias);
  HitloomCapsule best = best_circle(&search).shape;

  g_array_unref(search.rim);
  return (HitloomCircle){best.a, best.radius};
}

HitloomCapsule fit_best_capsule(const FitField *field, double bias) {
  Search search = begin_search(field, bias);
  Trial square = better(climb(&search, &UPRIGHT, within_box(&search, 0, 1)),
                        climb(&search, &LEVEL, within_box(&search, 1, 0)));

  square = better(square, best_circle(&search));

  Trial slanted =
      better(climb(&search, &SLANTED, square.shape), climb(&search, &SLANTED, search.likeness));

  g_array_unref(search.rim);
  return slanted.score > square.score * SLANT_MARGIN ? slanted.shape : square.shape;
}
