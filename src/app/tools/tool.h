/* tool.h: what one tool provides, and what the tools share. */
#pragma once

#include "app/model/app-scope.h"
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

/* These snap to another shape or to the art, and add guides to the overlay, when the options say
 * so and one is near; and otherwise as above. A side finds the silhouette along its own length. In
 * order: a point, a rect's corner, the handle in hand, the dragged selection's offset, and the
 * radius of a circle through `rim`. */
HitloomVec2 tool_snap_place(Tools *tools, const ToolEvent *event, HitloomVec2 point);
HitloomVec2 tool_snap_corner(Tools *tools, const ToolEvent *event, HitloomVec2 corner,
                             HitloomVec2 opposite);
HitloomVec2 tool_snap_handle(Tools *tools, const ToolEvent *event);
HitloomVec2 tool_snap_move(Tools *tools, const ToolEvent *event);
double tool_snap_radius(Tools *tools, const ToolEvent *event, HitloomVec2 center, HitloomVec2 rim);

/* The pointer's way since the press, unsnapped; with Shift, along one axis. */
HitloomVec2 tool_travel(const Tools *tools, const ToolEvent *event);

/* Makes the preview, if there is one, an undo step, and repeats its change on the other frames in
 * scope. The second form does something else to those. */
void tool_commit_preview(Tools *tools, const char *label);
void tool_commit_preview_with(Tools *tools, const char *label, AppFrameFunc on_other_frames,
                              gconstpointer data);

/* The part for a new shape: one that the frame lacks. */
char *tool_spare_part(const Tools *tools, HitloomShapeType type);

/* Previews the frame with one more shape, selected. False when that is refused. */
gboolean tool_preview_new_shape(Tools *tools, const HitloomShape *shape, GError **error);

/* Selects the box under the pointer, as a click of the select tool does. */
void tool_select_under(Tools *tools, const ToolEvent *event);

/* With a GRIP_NEW_CORNER in hand: puts the corner in a draft, and commits its preview. */
gboolean tool_corner_add(const Tools *tools, Doc *draft, HitloomVec2 at, GError **error);
void tool_corner_commit(Tools *tools);

/* Whether the pointer rests on a corner of the selected polygon, which can then be removed. */
gboolean tool_corner_is_gripped(const Tools *tools);
void tool_corner_remove(Tools *tools);

void tool_polygon_close(Tools *tools);
void tool_polygon_show(Tools *tools, const HitloomVec2 *next);
