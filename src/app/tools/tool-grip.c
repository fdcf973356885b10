#include "app/tools/tool-grip.h"

#include "doc/edit-convert.h"

#include <math.h>

/* Screen units. */
#define HANDLE_REACH 7.0
#define EDGE_REACH 4.0
#define ROOM_FOR_MIDDLE_HANDLE 28.0

static double distance(HitloomVec2 a, HitloomVec2 b) {
  return hypot(a.x - b.x, a.y - b.y);
}

static void add_rect_handles(GArray *handles, const DocBox *box, double zoom) {
  static const DocSides columns[] = {DOC_SIDE_LEFT, 0, DOC_SIDE_RIGHT};
  static const DocSides rows[] = {DOC_SIDE_TOP, 0, DOC_SIDE_BOTTOM};
  HitloomRect rect = box->desc.shape.rect;

  for (int row = 0; row < 3; row++)
    for (int column = 0; column < 3; column++) {
      Grip grip = {GRIP_SIDES,
                   box->id,
                   {rect.x + rect.w * column / 2, rect.y + rect.h * row / 2},
                   columns[column] | rows[row]};

      if (grip.sides != 0 && (column != 1 || rect.w * zoom >= ROOM_FOR_MIDDLE_HANDLE) &&
          (row != 1 || rect.h * zoom >= ROOM_FOR_MIDDLE_HANDLE))
        g_array_append_val(handles, grip);
    }
}

static void add_handle(GArray *handles, GripKind kind, const DocBox *box, HitloomVec2 at) {
  Grip grip = {kind, box->id, at, .point = handles->len};

  g_array_append_val(handles, grip);
}

/* A handle on the rim either side of `center`, square to `heading`. */
static void add_rim_handles(GArray *handles, const DocBox *box, HitloomVec2 center, double radius,
                            double heading) {
  for (int side = -1; side <= 1; side += 2)
    add_handle(handles, GRIP_RADIUS, box,
               (HitloomVec2){center.x - side * radius * sin(heading),
                             center.y + side * radius * cos(heading)});
}

static void add_polygon_handles(GArray *handles, const DocBox *box, double zoom) {
  const HitloomPolygon *polygon = &box->desc.shape.polygon;

  for (guint i = 0; i < polygon->count; i++)
    add_handle(handles, GRIP_POINT, box, polygon->corners[i]);
  for (guint i = 0; i < polygon->count; i++) {
    Grip grip = {GRIP_NEW_CORNER, box->id, edit_edge_middle(polygon, i), .point = i};

    if (2 * distance(polygon->corners[i], grip.at) * zoom >= ROOM_FOR_MIDDLE_HANDLE)
      g_array_append_val(handles, grip);
  }
}

static void add_box_handles(GArray *handles, const DocBox *box, double zoom) {
  const HitloomShape *shape = &box->desc.shape;

  if (shape->type == HITLOOM_RECT) {
    add_rect_handles(handles, box, zoom);
  } else if (shape->type == HITLOOM_CIRCLE) {
    add_rim_handles(handles, box, shape->circle.center, shape->circle.radius, 0);
    add_rim_handles(handles, box, shape->circle.center, shape->circle.radius, G_PI_2);
  } else if (shape->type == HITLOOM_CAPSULE) {
    HitloomVec2 a = shape->capsule.a;
    HitloomVec2 b = shape->capsule.b;

    add_handle(handles, GRIP_POINT, box, a);
    add_handle(handles, GRIP_POINT, box, b);
    add_rim_handles(handles, box, (HitloomVec2){(a.x + b.x) / 2, (a.y + b.y) / 2},
                    shape->capsule.radius, atan2(b.y - a.y, b.x - a.x));
  } else if (shape->type == HITLOOM_POLYGON) {
    add_polygon_handles(handles, box, zoom);
  }
}

static Grip grip_of_cut(const EditCut *cut) {
  double middle = (cut->from + cut->to) / 2;

  return (Grip){GRIP_CUT, .cut = *cut,
                .at = {cut->vertical ? cut->at : middle, cut->vertical ? middle : cut->at}};
}

static const DocBox *sole_box(const DocFrame *frame, const DocIds *selection) {
  return selection->len == 1 ? doc_frame_lookup(frame, g_array_index(selection, DocId, 0)) : NULL;
}

GArray *grip_handles(const DocFrame *frame, const DocIds *selection, double zoom) {
  g_autoptr(GArray) cuts = edit_find_cuts(frame, selection);
  GArray *handles = g_array_new(FALSE, FALSE, sizeof(Grip));
  const DocBox *sole = sole_box(frame, selection);

  if (sole != NULL)
    add_box_handles(handles, sole, zoom);
  for (guint i = 0; i < cuts->len; i++) {
    Grip grip = grip_of_cut(&g_array_index(cuts, EditCut, i));

    g_array_append_val(handles, grip);
  }
  return handles;
}

static Grip find_handle(const DocFrame *frame, const DocIds *selection, HitloomVec2 at,
                        double zoom) {
  g_autoptr(GArray) handles = grip_handles(frame, selection, zoom);
  const DocBox *sole = sole_box(frame, selection);
  double reach = HANDLE_REACH / zoom;
  Grip nearest = {GRIP_NONE};

  /* A small shape keeps its middle for moving. */
  if (sole != NULL) {
    HitloomRect bounds = hitloom_shape_bounds(&sole->desc.shape);
    HitloomVec2 middle = {bounds.x + bounds.w / 2, bounds.y + bounds.h / 2};

    reach = MIN(reach, distance(middle, at));
  }
  for (guint i = 0; i < handles->len; i++) {
    const Grip *handle = &g_array_index(handles, Grip, i);

    if (distance(handle->at, at) <= reach) {
      nearest = *handle;
      reach = distance(handle->at, at);
    }
  }
  return nearest;
}

/* Whether `at` is by the line at `level`, between `from` and `to`. */
static gboolean is_by_line(HitloomVec2 at, gboolean vertical, double level, double from, double to,
                           double reach) {
  double along = vertical ? at.y : at.x;

  return fabs((vertical ? at.x : at.y) - level) <= reach && along >= from && along <= to;
}

static Grip find_edge(const DocBox *box, HitloomVec2 at, double zoom) {
  static const DocSides sides[2][2] = {{DOC_SIDE_TOP, DOC_SIDE_BOTTOM},
                                       {DOC_SIDE_LEFT, DOC_SIDE_RIGHT}};

  for (int vertical = 0; vertical < 2; vertical++)
    for (int end = 0; end < 2; end++) {
      HitloomRect rect = doc_rect_transpose(box->desc.shape.rect, vertical);
      double level = rect.y + end * rect.h;

      /* A thin box keeps its middle for moving. */
      if (is_by_line(at, vertical, level, rect.x, rect.x + rect.w,
                     MIN(EDGE_REACH / zoom, rect.h / 4)))
        return (Grip){GRIP_SIDES, box->id, {level, level}, sides[vertical][end]};
    }
  return (Grip){GRIP_NONE};
}

static Grip find_cut(const DocFrame *frame, const DocIds *selection, HitloomVec2 at, double zoom) {
  g_autoptr(GArray) cuts = edit_find_cuts(frame, selection);

  for (guint i = 0; i < cuts->len; i++) {
    const EditCut *cut = &g_array_index(cuts, EditCut, i);

    if (is_by_line(at, cut->vertical, cut->at, cut->from, cut->to, EDGE_REACH / zoom))
      return grip_of_cut(cut);
  }
  return (Grip){GRIP_NONE};
}

DocId grip_find_box(const DocFrame *frame, HitloomVec2 at, double zoom) {
  double least_area = INFINITY;
  DocId found = 0;

  /* First what is truly under the pointer, and points; then what is nearly so. */
  for (int loose = 0; loose < 2 && found == 0; loose++)
    for (guint i = 0; i < frame->boxes->len; i++) {
      const DocBox *box = doc_frame_box(frame, i);
      HitloomRect bounds = hitloom_shape_bounds(&box->desc.shape);
      double reach = box->desc.shape.type == HITLOOM_POINT ? HANDLE_REACH
                     : loose                               ? EDGE_REACH
                                                           : 0.01;
      HitloomShape pointer = {.type = HITLOOM_CIRCLE, .circle = {at, reach / zoom}};

      if (bounds.w * bounds.h <= least_area &&
          hitloom_shapes_relate(&box->desc.shape, &pointer) != HITLOOM_APART) {
        least_area = bounds.w * bounds.h;
        found = box->id;
      }
    }
  return found;
}

Grip grip_find(const DocFrame *frame, const DocIds *selection, HitloomVec2 at, double zoom) {
  const DocBox *sole = sole_box(frame, selection);
  Grip grip = find_handle(frame, selection, at, zoom);
  DocId under = grip_find_box(frame, at, zoom);
  gboolean on_point =
      under != 0 && doc_frame_lookup(frame, under)->desc.shape.type == HITLOOM_POINT;

  if (grip.kind == GRIP_NONE && !on_point &&
      distance(frame->desc.origin, at) * zoom <= HANDLE_REACH)
    return (Grip){GRIP_ORIGIN, .at = frame->desc.origin};
  if (grip.kind == GRIP_NONE && sole != NULL && sole->desc.shape.type == HITLOOM_RECT)
    grip = find_edge(sole, at, zoom);
  if (grip.kind == GRIP_NONE)
    grip = find_cut(frame, selection, at, zoom);
  if (grip.kind == GRIP_NONE && under != 0)
    grip = (Grip){GRIP_BOX, under};
  return grip;
}

/* An edge dragged past its opposite carries on, and the span is never empty. */
static void move_end(double *start, double *size, gboolean first, double to, double step) {
  double anchor = first ? *start + *size : *start;

  if (to == anchor)
    to += first ? -step : step;
  *start = doc_tidy(MIN(anchor, to));
  *size = doc_tidy(fabs(to - anchor));
}

static double radius_to(HitloomVec2 a, HitloomVec2 b, HitloomVec2 to, double step) {
  double length = distance(a, b);
  double reach = length > 0 ? fabs((b.x - a.x) * (to.y - a.y) - (b.y - a.y) * (to.x - a.x)) / length
                            : distance(a, to);

  return MAX(round(reach / step), 1) * step;
}

void grip_reshape(const Grip *grip, HitloomVec2 to, double step, DocShape *owner) {
  HitloomShape *shape = &owner->shape;

  if (grip->kind == GRIP_POINT) {
    doc_shape_set_number(owner, 2 * grip->point, to.x);
    doc_shape_set_number(owner, 2 * grip->point + 1, to.y);
  } else if (shape->type == HITLOOM_CAPSULE) {
    shape->capsule.radius = radius_to(shape->capsule.a, shape->capsule.b, to, step);
  }
  if (grip->sides & (DOC_SIDE_LEFT | DOC_SIDE_RIGHT))
    move_end(&shape->rect.x, &shape->rect.w, grip->sides & DOC_SIDE_LEFT, to.x, step);
  if (grip->sides & (DOC_SIDE_TOP | DOC_SIDE_BOTTOM))
    move_end(&shape->rect.y, &shape->rect.h, grip->sides & DOC_SIDE_TOP, to.y, step);
}
