/* Along a row of offsets, a verdict can change only where the two outlines touch. This file finds
 * those places, and asks the library once between each two, and at every offset that lies on one.
 */
#include "analysis/fairness/fairness-shapes.h"

#include "base/base-work.h"

#include <math.h>

/* A point, a segment or a polygon, swollen by a radius. */
typedef struct {
  HitloomVec2 corners[HITLOOM_MAX_CORNERS];
  int count;
  double radius;
  double winding; /* 1 when clockwise, else -1 */
} Outline;

typedef struct {
  FairnessBits *cuts; /* where the verdict may differ from that on the left */
  FairnessBits *rim;  /* where it may hang on rounding; or NULL */
  double radius;      /* of both outlines */
} Tracing;

static HitloomShape pose_at(const FairnessShape *shape, int x, int y, HitloomVec2 *corners) {
  HitloomPose pose = shape->pose;
  HitloomShape posed = shape->shape;

  pose.x = x;
  pose.y = y;
  hitloom_shape_pose(&shape->shape, shape->origin, &pose, corners, &posed);
  return posed;
}

static gboolean is_exact_rect(const FairnessShape *shape) {
  HitloomRect rect = shape->shape.rect;
  const double numbers[] = {rect.x, rect.y, rect.w, rect.h, shape->origin.x, shape->origin.y};
  gboolean exact = shape->shape.type == HITLOOM_RECT && rect.w > 0 && rect.h > 0 &&
                   shape->pose.angle == 0 && (shape->pose.scale == 0 || shape->pose.scale == 1);

  for (gsize i = 0; exact && i < G_N_ELEMENTS(numbers); i++)
    exact = 4 * numbers[i] == (double)(gint64)(4 * numbers[i]);
  return exact;
}

FairnessShape fairness_shape(const HitloomSprite *sprite, const HitloomShape *shape,
                             const HitloomPartDesc *part) {
  FairnessShape ours = {*shape, hitloom_frame_desc(sprite->frame)->origin, sprite->pose,
                        .part = part};
  HitloomVec2 corners[HITLOOM_MAX_CORNERS];
  HitloomShape posed = pose_at(&ours, 0, 0, corners);

  ours.bounds = hitloom_shape_bounds(&posed);
  ours.is_exact_rect = is_exact_rect(&ours);
  return ours;
}

static HitloomVec2 corner_at(const Outline *outline, int index) {
  return outline->corners[(index + outline->count) % outline->count];
}

static void add_corner(Outline *outline, double x, double y) {
  outline->corners[outline->count++] = (HitloomVec2){x, y};
}

static void init_outline(Outline *outline, const HitloomShape *shape) {
  double area = 0;

  outline->count = 0;
  outline->radius = 0;
  if (shape->type == HITLOOM_RECT) {
    for (int i = 0; i < 4; i++)
      add_corner(outline, shape->rect.x + (i == 1 || i == 2 ? shape->rect.w : 0),
                 shape->rect.y + (i >= 2 ? shape->rect.h : 0));
  } else if (shape->type == HITLOOM_CIRCLE) {
    add_corner(outline, shape->circle.center.x, shape->circle.center.y);
    outline->radius = shape->circle.radius;
  } else if (shape->type == HITLOOM_CAPSULE) {
    add_corner(outline, shape->capsule.a.x, shape->capsule.a.y);
    add_corner(outline, shape->capsule.b.x, shape->capsule.b.y);
    outline->radius = shape->capsule.radius;
  } else if (shape->type == HITLOOM_POLYGON) {
    for (size_t i = 0; i < shape->polygon.count; i++)
      add_corner(outline, shape->polygon.corners[i].x, shape->polygon.corners[i].y);
  } else {
    add_corner(outline, shape->point.x, shape->point.y);
  }
  for (int i = 2; i < outline->count; i++) {
    const HitloomVec2 *at = outline->corners;

    area += (at[i - 1].x - at[0].x) * (at[i].y - at[0].y) -
            (at[i - 1].y - at[0].y) * (at[i].x - at[0].x);
  }
  outline->winding = area < 0 ? -1 : 1;
}

/* The whole numbers from `low` to `high`, with slack, kept within `first` to `first + count`. */
static HitloomSpan whole_numbers(double low, double high, int first, int count) {
  int start = (int)ceil(CLAMP(low - FAIRNESS_SLACK, first, first + count));
  int end = (int)floor(CLAMP(high + FAIRNESS_SLACK + 1, first, first + count));

  return (HitloomSpan){start, end - start};
}

/* The outlines may touch from `left` to `right` of this row. */
static void mark(const Tracing *tracing, int y, double left, double right) {
  HitloomSpan on = whole_numbers(left, right, tracing->cuts->area.x, tracing->cuts->area.w - 1);

  fairness_bits_fill(tracing->cuts, on.x, on.x + on.w + 1, y, y + 1);
  if (tracing->rim != NULL)
    fairness_bits_fill(tracing->rim, on.x, on.x + on.w, y, y + 1);
}

static HitloomSpan rows_between(const Tracing *tracing, double top, double bottom) {
  return whole_numbers(top, bottom, tracing->cuts->area.y, tracing->cuts->area.h);
}

static void mark_segment(const Tracing *tracing, HitloomVec2 from, HitloomVec2 along) {
  HitloomSpan rows = rows_between(tracing, from.y + MIN(along.y, 0), from.y + MAX(along.y, 0));

  for (int y = rows.x; y < rows.x + rows.w; y++) {
    double enter = along.y != 0 ? (y - FAIRNESS_SLACK - from.y) / along.y : 0;
    double leave = along.y != 0 ? (y + FAIRNESS_SLACK - from.y) / along.y : 1;

    enter = from.x + along.x * CLAMP(enter, 0, 1);
    leave = from.x + along.x * CLAMP(leave, 0, 1);
    mark(tracing, y, MIN(enter, leave), MAX(enter, leave));
  }
}

/* Whether neither neighbour of a corner lies further along the unit vector x, y. */
static gboolean leads(const Outline *outline, int index, double x, double y, double slack) {
  HitloomVec2 corner = outline->corners[index];

  for (int side = -1; side <= 1; side += 2) {
    HitloomVec2 next = corner_at(outline, index + side);

    if ((next.x - corner.x) * x + (next.y - corner.y) * y >
        FAIRNESS_SLACK + slack * fabs(next.x - corner.x))
      return FALSE;
  }
  return TRUE;
}

/* Where a corner slides along an edge. `sign` is 1 when the corners are the ones that move. */
static void mark_edges(const Tracing *tracing, const Outline *edges, const Outline *corners,
                       double sign) {
  for (int i = 0; i < edges->count; i++) {
    HitloomVec2 from = edges->corners[i];
    HitloomVec2 along = {corner_at(edges, i + 1).x - from.x, corner_at(edges, i + 1).y - from.y};
    double length = hypot(along.x, along.y) * edges->winding;

    for (int j = 0; length != 0 && j < corners->count; j++) {
      HitloomVec2 out = {along.y / length, -along.x / length};
      HitloomVec2 start = {from.x + out.x * tracing->radius - corners->corners[j].x,
                           from.y + out.y * tracing->radius - corners->corners[j].y};

      if (leads(corners, j, -out.x, -out.y, 0))
        mark_segment(tracing, (HitloomVec2){sign * start.x, sign * start.y},
                     (HitloomVec2){sign * along.x, sign * along.y});
    }
  }
}

/* Where corner `j` of B rolls round corner `i` of A. */
static void mark_arc(const Tracing *tracing, const Outline *a, int i, const Outline *b, int j) {
  HitloomVec2 centre = {a->corners[i].x - b->corners[j].x, a->corners[i].y - b->corners[j].y};
  double outer = tracing->radius + FAIRNESS_SLACK;
  double inner = MAX(tracing->radius - FAIRNESS_SLACK, 0);
  HitloomSpan rows = rows_between(tracing, centre.y - tracing->radius, centre.y + tracing->radius);

  for (int y = rows.x; y < rows.x + rows.w; y++) {
    double down = y - centre.y;
    double far = sqrt(MAX(outer * outer - down * down, 0));
    double near = sqrt(MAX(inner * inner - down * down, 0));
    double slack = (far - near) / outer;

    for (int side = -1; side <= 1; side += 2)
      if (leads(a, i, side * far / outer, down / outer, slack) &&
          leads(b, j, -side * far / outer, -down / outer, slack))
        mark(tracing, y, centre.x + (side > 0 ? near : -far), centre.x + (side > 0 ? far : -near));
  }
}

static void mark_contacts(Tracing *tracing, const HitloomShape *shape_a,
                          const HitloomShape *shape_b) {
  Outline a;
  Outline b;

  init_outline(&a, shape_a);
  init_outline(&b, shape_b);
  tracing->radius = a.radius + b.radius;
  mark_edges(tracing, &a, &b, 1);
  mark_edges(tracing, &b, &a, -1);
  if (tracing->radius > 0 || a.count + b.count == 2)
    for (int i = 0; i < a.count; i++)
      for (int j = 0; j < b.count; j++)
        mark_arc(tracing, &a, i, &b, j);
}

static gboolean meet(const HitloomShape *a, const HitloomShape *b, gboolean touching) {
  return hitloom_shapes_relate(a, b) >= (touching ? HITLOOM_TOUCHING : HITLOOM_OVERLAPPING);
}

static HitloomArea area_in_reach(const FairnessShape *a, const FairnessShape *b,
                                 HitloomArea within) {
  HitloomRect reach = fairness_reach(a->bounds, b->bounds);
  HitloomSpan columns = whole_numbers(reach.x, reach.x + reach.w, within.x, within.w);
  HitloomSpan rows = whole_numbers(reach.y, reach.y + reach.h, within.y, within.h);

  return (HitloomArea){columns.x, rows.x, columns.w, rows.w};
}

static void trace(const FairnessShape *a, const FairnessShape *b, gboolean touching,
                  FairnessBits *hits, FairnessBits *rim) {
  HitloomVec2 corners[2][HITLOOM_MAX_CORNERS];
  HitloomShape still = pose_at(a, 0, 0, corners[0]);
  HitloomShape moved = pose_at(b, 0, 0, corners[1]);
  HitloomArea area = area_in_reach(a, b, hits->area);
  g_autoptr(FairnessBits) cuts =
      fairness_bits_new((HitloomArea){area.x, area.y, area.w + 1, area.h});

  mark_contacts(&(Tracing){cuts, rim}, &still, &moved);
  for (int y = area.y; y < area.y + area.h && base_work_wanted(); y++)
    for (int x = fairness_bits_find(cuts, area.x, y, TRUE); x < area.x + area.w;) {
      int end = fairness_bits_find(cuts, x + 1, y, TRUE);

      if (end <= area.x + area.w && fairness_bits_find(hits, x, y, FALSE) < end) {
        moved = pose_at(b, x, y, corners[1]);
        if (meet(&still, &moved, touching))
          fairness_bits_fill(hits, x, end, y, y + 1);
      }
      x = end;
    }
}

/* A rect's extent on one axis, as a rect that overlaps all others on the other axis. */
static HitloomShape extent(const HitloomShape *shape, gboolean vertical) {
  HitloomRect rect = shape->rect;

  return (HitloomShape){HITLOOM_RECT,
                        .rect = {vertical ? rect.y : rect.x, 0, vertical ? rect.h : rect.w, 1}};
}

static int misses_on_axis(const HitloomShape *a, const HitloomShape *b, gboolean vertical,
                          gboolean touching) {
  HitloomShape extents[] = {extent(a, vertical), extent(b, vertical)};

  return !meet(&extents[0], &extents[1], touching);
}

/* Upright rects meet in a rect of offsets, of which only the outermost are in doubt. */
static void meet_rects(const FairnessShape *a, const FairnessShape *b, gboolean touching,
                       FairnessBits *hits) {
  HitloomVec2 unused[HITLOOM_MAX_CORNERS];
  HitloomArea area = area_in_reach(a, b, hits->area);
  HitloomShape still = {HITLOOM_RECT, .rect = a->bounds};
  HitloomShape first = pose_at(b, area.x, area.y, unused);
  HitloomShape last = pose_at(b, area.x + area.w - 1, area.y + area.h - 1, unused);

  fairness_bits_fill(hits, area.x + misses_on_axis(&still, &first, FALSE, touching),
                     area.x + area.w - misses_on_axis(&still, &last, FALSE, touching),
                     area.y + misses_on_axis(&still, &first, TRUE, touching),
                     area.y + area.h - misses_on_axis(&still, &last, TRUE, touching));
}

/* The offsets within the rects' reach, and with `touching` those on its rim too. */
static void meet_exact_rects(const FairnessShape *a, const FairnessShape *b, gboolean touching,
                             FairnessBits *hits) {
  HitloomRect reach = fairness_reach(a->bounds, b->bounds);
  double inset = touching ? 0 : 0.125; /* less than a quarter pixel */
  HitloomSpan columns =
      whole_numbers(reach.x + inset, reach.x + reach.w - inset, hits->area.x, hits->area.w);
  HitloomSpan rows =
      whole_numbers(reach.y + inset, reach.y + reach.h - inset, hits->area.y, hits->area.h);

  fairness_bits_fill(hits, columns.x, columns.x + columns.w, rows.x, rows.x + rows.w);
}

static gboolean is_upright_rect(const FairnessShape *shape) {
  return shape->shape.type == HITLOOM_RECT &&
         (shape->pose.angle == 0 || fmod(shape->pose.angle, 90) == 0);
}

void fairness_meet_shapes(const FairnessShape *a, const FairnessShape *b, gboolean touching,
                          FairnessBits *hits) {
  if (a->is_exact_rect && b->is_exact_rect)
    meet_exact_rects(a, b, touching, hits);
  else if (is_upright_rect(a) && is_upright_rect(b))
    meet_rects(a, b, touching, hits);
  else
    trace(a, b, touching, hits, NULL);
}

void fairness_hold_pixels(const FairnessShape *shape, FairnessBits *sure, FairnessBits *maybe) {
  FairnessShape centre = {{HITLOOM_POINT, .point = {0.5, 0.5}}, .bounds = {0.5, 0.5, 0, 0}};
  g_autoptr(FairnessBits) inside = fairness_bits_new(sure->area);
  g_autoptr(FairnessBits) rim = fairness_bits_new(sure->area);

  if (shape->shape.type == HITLOOM_POINT) {
    HitloomRect at = shape->bounds;
    HitloomSpan columns = whole_numbers(at.x - 1, at.x, rim->area.x, rim->area.w);
    HitloomSpan rows = whole_numbers(at.y - 1, at.y, rim->area.y, rim->area.h);

    fairness_bits_fill(rim, columns.x, columns.x + columns.w, rows.x, rows.x + rows.w);
  } else {
    trace(shape, &centre, TRUE, inside, rim);
  }
  fairness_bits_subtract(inside, rim);
  fairness_bits_unite(sure, inside);
  fairness_bits_unite(maybe, inside);
  fairness_bits_unite(maybe, rim);
}
