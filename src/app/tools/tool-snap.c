/* tool-snap.c: snapping to other shapes and to the art, and otherwise to the grid. */
#include "app/tools/tool.h"

#include "app/model/app-part-states.h"
#include "app/tools/tool-silhouette.h"

#include <math.h>

/* Screen units. The silhouette lies on the grid, so it must reach further to be felt. */
#define SNAP_REACH 5.0
#define SILHOUETTE_REACH 8.0

static gboolean snaps_to_edges(const Tools *tools, const ToolEvent *event) {
  return tools->editor->options.snap_edges && !event->fine;
}

/* What is being dragged is no target, but what stays selected while drawing is. */
static gboolean is_target(const AppEditor *editor, const DocBox *box) {
  return !(app_part_state(editor, box->desc.part) & APP_PART_UNSEEN) &&
         (editor->options.tool != APP_TOOL_SELECT || !doc_ids_has(editor->selection, box->id));
}

static void show_guide(Tools *tools, gboolean along_y, double at) {
  ToolOverlay *overlay = &tools->overlay;

  if (overlay->guide_count < G_N_ELEMENTS(overlay->guides))
    overlay->guides[overlay->guide_count++] = (ToolGuide){!along_y, at};
}

/* A search, along one axis, for the shortest way from a side to an edge. */
typedef struct {
  gboolean found;
  double edge, shift;
} Search;

static void try_edge(Search *search, double side, double edge, double reach) {
  if (fabs(edge - side) <= reach && (!search->found || fabs(edge - side) <= fabs(search->shift)))
    *search = (Search){TRUE, edge, edge - side};
}

static void try_bounds(Search *search, double side, HitloomRect bounds, gboolean along_y,
                       double reach) {
  HitloomRect theirs = doc_rect_transpose(bounds, along_y);

  try_edge(search, side, theirs.x, reach);
  try_edge(search, side, theirs.x + theirs.w, reach);
}

/* For a side at `side` on one axis, which is as long as `span` on the other. */
static Search find_edge(const Tools *tools, const ToolEvent *event, double side, HitloomRect span,
                        gboolean along_y) {
  const DocFrame *frame = app_editor_committed_frame(tools->editor);
  HitloomRect ours = doc_rect_transpose(span, along_y);
  double reach = SNAP_REACH / event->zoom;
  double edge = 0;
  Search search = {0};

  if (!snaps_to_edges(tools, event))
    return search;
  if (silhouette_find_edge(frame, along_y, side, ours.y, ours.y + ours.h,
                           SILHOUETTE_REACH / event->zoom, &edge))
    try_edge(&search, side, edge, INFINITY);
  if (frame->desc.bounds.w > 0)
    try_bounds(&search, side, doc_rect_from_area(frame->desc.bounds), along_y, reach);
  for (guint i = 0; i < frame->boxes->len; i++)
    if (is_target(tools->editor, doc_frame_box(frame, i)))
      try_bounds(&search, side, hitloom_shape_bounds(&doc_frame_box(frame, i)->desc.shape), along_y,
                 reach);
  return search;
}

/* The same for the nearer to an edge of two opposite sides of `rect`. */
static Search find_edge_for_rect(const Tools *tools, const ToolEvent *event, HitloomRect rect,
                                 gboolean along_y) {
  HitloomRect ours = doc_rect_transpose(rect, along_y);
  Search first = find_edge(tools, event, ours.x, rect, along_y);
  Search last = find_edge(tools, event, ours.x + ours.w, rect, along_y);

  return last.found && (!first.found || fabs(last.shift) <= fabs(first.shift)) ? last : first;
}

/* `value` carried to the edge that was found, or else to the grid. */
static double settle(Tools *tools, const ToolEvent *event, Search search, double value,
                     gboolean along_y) {
  if (!search.found)
    return tool_snap(tools, event, value);
  show_guide(tools, along_y, search.edge);
  return doc_tidy(value + search.shift);
}

static double snap_side(Tools *tools, const ToolEvent *event, double side, HitloomRect span,
                        gboolean along_y) {
  return settle(tools, event, find_edge(tools, event, side, span, along_y), side, along_y);
}

HitloomVec2 tool_snap_corner(Tools *tools, const ToolEvent *event, HitloomVec2 corner,
                             HitloomVec2 opposite) {
  HitloomRect span = {MIN(corner.x, opposite.x), MIN(corner.y, opposite.y),
                      fabs(corner.x - opposite.x), fabs(corner.y - opposite.y)};
  double x = snap_side(tools, event, corner.x, span, FALSE);

  return (HitloomVec2){x, snap_side(tools, event, corner.y, span, TRUE)};
}

static guint count_corners(const HitloomShape *shape) {
  if (shape->type == HITLOOM_POLYGON)
    return shape->polygon.count;
  return shape->type == HITLOOM_RECT ? 4 : shape->type == HITLOOM_POINT;
}

static HitloomVec2 nth_corner(const HitloomShape *shape, guint index) {
  if (shape->type == HITLOOM_RECT)
    return (HitloomVec2){doc_tidy(shape->rect.x + (index & 1 ? shape->rect.w : 0)),
                         doc_tidy(shape->rect.y + (index & 2 ? shape->rect.h : 0))};
  return shape->type == HITLOOM_POLYGON ? shape->polygon.corners[index] : shape->point;
}

static gboolean find_corner(const AppEditor *editor, HitloomVec2 near, double reach,
                            HitloomVec2 *nearest) {
  const DocFrame *frame = app_editor_committed_frame(editor);
  gboolean found = FALSE;

  for (guint i = 0; i < frame->boxes->len; i++) {
    const DocBox *box = doc_frame_box(frame, i);
    guint count = is_target(editor, box) ? count_corners(&box->desc.shape) : 0;

    for (guint j = 0; j < count; j++) {
      HitloomVec2 corner = nth_corner(&box->desc.shape, j);
      double distance = hypot(corner.x - near.x, corner.y - near.y);

      if (distance <= reach) {
        reach = distance;
        *nearest = corner;
        found = TRUE;
      }
    }
  }
  return found;
}

HitloomVec2 tool_snap_place(Tools *tools, const ToolEvent *event, HitloomVec2 point) {
  double reach = SILHOUETTE_REACH / event->zoom;
  HitloomVec2 place = point;

  if (!snaps_to_edges(tools, event) ||
      !(find_corner(tools->editor, point, reach, &place) ||
        silhouette_find_point(app_editor_committed_frame(tools->editor), point, reach, &place)))
    return tool_snap_corner(tools, event, point, point);
  show_guide(tools, FALSE, place.x);
  show_guide(tools, TRUE, place.y);
  return place;
}

/* How far the sides that a handle moves extend, once it is at `to`. */
static HitloomRect handle_span(const Tools *tools, const Grip *grip, HitloomVec2 to) {
  DocShape rough;

  if (grip->kind == GRIP_CUT)
    return doc_rect_transpose((HitloomRect){grip->cut.from, 0, grip->cut.to - grip->cut.from, 0},
                              grip->cut.vertical);
  if (grip->kind != GRIP_SIDES)
    return doc_rect_inflate((HitloomRect){to.x, to.y, 0, 0}, 0.5);
  doc_shape_init(
      &rough, &doc_frame_lookup(app_editor_committed_frame(tools->editor), grip->box)->desc.shape);
  grip_reshape(grip, to, 0, &rough);
  return rough.shape.rect;
}

static gboolean handle_moves(const Grip *grip, gboolean along_y) {
  DocSides sides = along_y ? DOC_SIDE_TOP | DOC_SIDE_BOTTOM : DOC_SIDE_LEFT | DOC_SIDE_RIGHT;

  if (grip->kind == GRIP_CUT)
    return grip->cut.vertical ? !along_y : along_y;
  return grip->kind != GRIP_SIDES || (grip->sides & sides) != 0;
}

HitloomVec2 tool_snap_handle(Tools *tools, const ToolEvent *event) {
  const Grip *grip = &tools->overlay.grip;
  HitloomVec2 travel = tool_travel(tools, event);
  HitloomVec2 to = {grip->at.x + travel.x, grip->at.y + travel.y};
  HitloomVec2 snapped = tool_snap_point(tools, event, grip->at);
  HitloomRect span = handle_span(tools, grip, to);

  if (grip->kind != GRIP_SIDES && grip->kind != GRIP_CUT && !event->shift)
    return tool_snap_place(tools, event, to);
  if (handle_moves(grip, FALSE) && !(event->shift && travel.x == 0))
    snapped.x = snap_side(tools, event, to.x, span, FALSE);
  if (handle_moves(grip, TRUE) && !(event->shift && travel.y == 0))
    snapped.y = snap_side(tools, event, to.y, span, TRUE);
  return snapped;
}

static HitloomRect selection_bounds(const AppEditor *editor) {
  const DocFrame *frame = app_editor_committed_frame(editor);
  HitloomRect all = {0};
  guint count = 0;

  for (guint i = 0; i < frame->boxes->len; i++) {
    const DocBox *box = doc_frame_box(frame, i);
    HitloomRect bounds = hitloom_shape_bounds(&box->desc.shape);

    if (doc_ids_has(editor->selection, box->id))
      all = count++ > 0 ? doc_rect_union(all, bounds) : bounds;
  }
  return all;
}

HitloomVec2 tool_snap_move(Tools *tools, const ToolEvent *event) {
  HitloomVec2 travel = tool_travel(tools, event);
  HitloomRect from = selection_bounds(tools->editor);
  HitloomRect to = {from.x + travel.x, from.y + travel.y, from.w, from.h};
  HitloomVec2 offset = {0, 0};

  if (from.w == 0 && from.h == 0 && !event->shift && snaps_to_edges(tools, event)) {
    HitloomVec2 place = tool_snap_place(tools, event, (HitloomVec2){to.x, to.y});

    return (HitloomVec2){doc_tidy(place.x - from.x), doc_tidy(place.y - from.y)};
  }
  if (!event->shift || travel.x != 0)
    offset.x = settle(tools, event, find_edge_for_rect(tools, event, to, FALSE), travel.x, FALSE);
  if (!event->shift || travel.y != 0)
    offset.y = settle(tools, event, find_edge_for_rect(tools, event, to, TRUE), travel.y, TRUE);
  return offset;
}

double tool_snap_radius(Tools *tools, const ToolEvent *event, HitloomVec2 center, HitloomVec2 rim) {
  double exact = hypot(rim.x - center.x, rim.y - center.y);
  HitloomRect bounds = doc_rect_inflate((HitloomRect){center.x, center.y, 0, 0}, exact);
  Search across = find_edge_for_rect(tools, event, bounds, FALSE);
  Search down = find_edge_for_rect(tools, event, bounds, TRUE);
  gboolean along_y = down.found && (!across.found || fabs(down.shift) < fabs(across.shift));
  Search best = along_y ? down : across;
  double radius = doc_tidy(fabs(best.edge - (along_y ? center.y : center.x)));

  if (!best.found || radius == 0)
    return tool_snap(tools, event, exact);
  show_guide(tools, along_y, best.edge);
  return radius;
}
