/* tool-draw.c: drawing a rect, a circle or a capsule in one drag, and placing a point. */
#include "app/tools/tool.h"

#include <math.h>

/* A new capsule's radius, as a share of its length. */
#define CAPSULE_GIRTH 0.25

static HitloomShape dragged_circle(Tools *tools, const ToolEvent *event) {
  HitloomVec2 center = tool_snap_place(tools, event, tools->start.at);

  tools->overlay.guide_count = 0; /* the centre's would hide the rim's */
  return (HitloomShape){
      .type = HITLOOM_CIRCLE,
      .circle = {center,
                 tool_snap_radius(tools, event, center, tool_snap_point(tools, event, event->at))}};
}

static HitloomShape dragged_capsule(Tools *tools, const ToolEvent *event) {
  HitloomVec2 from = tool_snap_place(tools, event, tools->start.at);
  HitloomVec2 to = tool_snap_place(tools, event, event->at);
  HitloomVec2 travel = tool_travel(tools, event);

  to = (HitloomVec2){travel.x != 0 ? to.x : from.x, travel.y != 0 ? to.y : from.y};

  double length = hypot(to.x - from.x, to.y - from.y);
  double radius = length > 0 ? MAX(round(CAPSULE_GIRTH * length), 1) : 0;

  return (HitloomShape){.type = HITLOOM_CAPSULE, .capsule = {from, to, radius}};
}

static HitloomShape dragged_rect(Tools *tools, const ToolEvent *event) {
  HitloomVec2 from = tool_snap_corner(tools, event, tools->start.at, event->at);
  HitloomVec2 to = tool_snap_corner(tools, event, event->at, tools->start.at);
  HitloomVec2 size = {to.x - from.x, to.y - from.y};

  if (event->shift) {
    double side = MAX(fabs(size.x), fabs(size.y));

    size = (HitloomVec2){copysign(side, size.x), copysign(side, size.y)};
  }
  return doc_shape_from_rect(doc_rect_from_edges(from.x + MIN(size.x, 0), from.y + MIN(size.y, 0),
                                                 from.x + MAX(size.x, 0), from.y + MAX(size.y, 0)));
}

static HitloomShape dragged_shape(Tools *tools, const ToolEvent *event) {
  AppTool tool = tools->editor->options.tool;

  if (tool == APP_TOOL_CIRCLE)
    return dragged_circle(tools, event);
  return tool == APP_TOOL_CAPSULE ? dragged_capsule(tools, event) : dragged_rect(tools, event);
}

static void drag(Tools *tools, const ToolEvent *event) {
  HitloomShape shape = dragged_shape(tools, event);

  tool_preview_new_shape(tools, &shape, NULL);
}

static void add_shape(Tools *tools, const HitloomShape *shape) {
  g_autoptr(GError) error = NULL;

  if (tool_preview_new_shape(tools, shape, &error))
    tool_commit_preview(tools, _("Draw"));
  else if (doc_shape_check(shape, NULL)) /* a drag with no size needs no scolding */
    app_editor_notice(tools->editor, error->message);
}

static void drop(Tools *tools, const ToolEvent *event) {
  HitloomShape shape = dragged_shape(tools, event);

  add_shape(tools, &shape);
}

const Tool tool_draw = {.drag = drag, .drop = drop, .click = tool_select_under};

static HitloomShape point_at(Tools *tools, const ToolEvent *event) {
  return (HitloomShape){.type = HITLOOM_POINT, .point = tool_snap_place(tools, event, event->at)};
}

static void preview_point(Tools *tools, const ToolEvent *event) {
  HitloomShape shape = point_at(tools, event);

  tool_preview_new_shape(tools, &shape, NULL);
}

static void place_point(Tools *tools, const ToolEvent *event) {
  HitloomShape shape = point_at(tools, event);

  add_shape(tools, &shape);
}

const Tool tool_point = {
    .press = preview_point, .drag = preview_point, .drop = place_point, .click = place_point};
