/* tool-snap.c: snapping to the edges of other shapes and of the art, and otherwise to the grid. */
#include "app/tools/tool.h"

#include "app/model/app-part-states.h"

#include <math.h>

#define SNAP_REACH 5.0 /* screen units */

/* A search, along one axis, for the shortest way from the sides of `moving` to an edge. */
typedef struct {
  HitloomRect moving;
  gboolean along_y;
  double reach;
  gboolean found;
  double shift;
} Search;

static void try_edges(Search *search, HitloomRect bounds) {
  HitloomRect ours = doc_rect_transpose(search->moving, search->along_y);
  HitloomRect theirs = doc_rect_transpose(bounds, search->along_y);

  for (int our_end = 0; our_end < 2; our_end++)
    for (int their_end = 0; their_end < 2; their_end++) {
      double shift = theirs.x + their_end * theirs.w - (ours.x + our_end * ours.w);

      if (fabs(shift) <= search->reach) {
        search->reach = fabs(shift);
        search->shift = shift;
        search->found = TRUE;
      }
    }
}

/* What is being dragged is no target, but what stays selected while drawing is. */
static Search find_edge(const Tools *tools, const ToolEvent *event, HitloomRect moving,
                        gboolean along_y) {
  const AppEditor *editor = tools->editor;
  g_autoptr(DocFrame) frame =
      app_frame_without(editor, app_editor_committed_frame(editor), APP_PART_UNSEEN);
  Search search = {moving, along_y, SNAP_REACH / event->zoom};

  if (!editor->options.snap_edges || event->fine)
    return search;
  if (frame->desc.bounds.w > 0)
    try_edges(&search, doc_rect_from_area(frame->desc.bounds));
  for (guint i = 0; i < frame->boxes->len; i++) {
    const DocBox *box = doc_frame_box(frame, i);

    if (editor->options.tool != APP_TOOL_SELECT || !doc_ids_has(editor->selection, box->id))
      try_edges(&search, hitloom_shape_bounds(&box->desc.shape));
  }
  return search;
}

/* `travel` along one axis, for something that starts at `from`. */
static double snap_travel(const Tools *tools, const ToolEvent *event, HitloomRect from,
                          double travel, gboolean along_y) {
  HitloomRect moving = {from.x + travel, from.y + travel, from.w, from.h};
  Search search = find_edge(tools, event, moving, along_y);

  return search.found ? doc_tidy(travel + search.shift) : tool_snap(tools, event, travel);
}

HitloomVec2 tool_snap_place(const Tools *tools, const ToolEvent *event, HitloomVec2 point) {
  return (HitloomVec2){snap_travel(tools, event, (HitloomRect){0}, point.x, FALSE),
                       snap_travel(tools, event, (HitloomRect){0}, point.y, TRUE)};
}

HitloomVec2 tool_snap_handle(const Tools *tools, const ToolEvent *event, HitloomVec2 from) {
  HitloomVec2 travel = tool_travel(tools, event);
  HitloomVec2 to =
      tool_snap_place(tools, event, (HitloomVec2){from.x + travel.x, from.y + travel.y});
  HitloomVec2 still = tool_snap_point(tools, event, from);

  return (HitloomVec2){event->shift && travel.x == 0 ? still.x : to.x,
                       event->shift && travel.y == 0 ? still.y : to.y};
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

HitloomVec2 tool_snap_move(const Tools *tools, const ToolEvent *event) {
  HitloomVec2 travel = tool_travel(tools, event);
  HitloomRect from = selection_bounds(tools->editor);

  return (HitloomVec2){
      event->shift && travel.x == 0 ? 0 : snap_travel(tools, event, from, travel.x, FALSE),
      event->shift && travel.y == 0 ? 0 : snap_travel(tools, event, from, travel.y, TRUE)};
}

double tool_snap_radius(const Tools *tools, const ToolEvent *event, HitloomVec2 center,
                        HitloomVec2 rim) {
  double exact = hypot(rim.x - center.x, rim.y - center.y);
  double radius = tool_snap(tools, event, exact);
  double least = INFINITY;

  for (int side = -1; side <= 1; side += 2)
    for (int along_y = 0; along_y < 2; along_y++) {
      HitloomRect tip = {center.x + side * exact, center.y + side * exact, 0, 0};
      Search search = find_edge(tools, event, tip, along_y);
      double snapped = doc_tidy(exact + side * search.shift);

      if (search.found && search.reach < least && snapped > 0) {
        least = search.reach;
        radius = snapped;
      }
    }
  return radius;
}
