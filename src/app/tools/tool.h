/* tool.h: what one tool provides, and what the tools share. */
#pragma once

#include "app/tools/tools.h"
#include "base/base-text.h"
#include "doc/edit.h"

/* Any may be NULL. A press ends in `drop` if the pointer was dragged, and otherwise in `click`. */
typedef struct {
  void (*hover)(Tools *tools, const ToolEvent *event);
  void (*press)(Tools *tools, const ToolEvent *event);
  void (*drag)(Tools *tools, const ToolEvent *event);
  void (*drop)(Tools *tools, const ToolEvent *event);
  void (*click)(Tools *tools, const ToolEvent *event);
} Tool;

extern const Tool tool_select, tool_draw, tool_point, tool_polygon, tool_cut;

/* The pixels between snapping places. */
double tool_step(const Tools *tools, const ToolEvent *event);
double tool_snap(const Tools *tools, const ToolEvent *event, double value);
HitloomVec2 tool_snap_point(const Tools *tools, const ToolEvent *event, HitloomVec2 point);

/* The pointer's way since the press, unsnapped; with Shift, along one axis. */
HitloomVec2 tool_travel(const Tools *tools, const ToolEvent *event);

/* Makes the preview, if there is one, an undo step. */
void tool_commit_preview(Tools *tools, const char *label);

/* Previews the frame with one more shape, selected. False when that is refused. */
gboolean tool_preview_new_shape(Tools *tools, const HitloomShape *shape, GError **error);

/* Selects the box under the pointer, as a click of the select tool does. */
void tool_select_under(Tools *tools, const ToolEvent *event);

void tool_polygon_close(Tools *tools);
void tool_polygon_show(Tools *tools, const HitloomVec2 *next);
