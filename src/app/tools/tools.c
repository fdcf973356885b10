#include "app/tools/tool.h"

#include "doc/edit-repeat.h"

#include <math.h>

#define DRAG_THRESHOLD 3.0 /* screen units */

static const Tool *current_tool(const Tools *tools) {
  switch (tools->editor->options.tool) {
  case APP_TOOL_SELECT:
    return &tool_select;
  case APP_TOOL_POLYGON:
    return &tool_polygon;
  case APP_TOOL_POINT:
    return &tool_point;
  case APP_TOOL_CUT:
    return &tool_cut;
  default:
    return &tool_draw;
  }
}

static void clear_overlay(Tools *tools) {
  g_array_set_size(tools->overlay.path, 0);
  tools->overlay = (ToolOverlay){.path = tools->overlay.path};
}

/* The button may still be down; nothing more happens until it is pressed again. What was being
 * dragged stays selected; a band, a new shape or a cut gives the selection back. */
static void forget_gesture(Tools *tools) {
  gboolean gives_back = tools->pressed && tools->overlay.grip.kind == GRIP_NONE;

  tools->pressed = FALSE;
  g_array_set_size(tools->corners, 0);
  clear_overlay(tools);
  if (gives_back)
    app_editor_preview(tools->editor, NULL, tools->start_selection);
}

Tools *tools_new(AppEditor *editor) {
  Tools *tools = g_new0(Tools, 1);

  tools->editor = g_object_ref(editor);
  tools->overlay.path = g_array_new(FALSE, FALSE, sizeof(HitloomVec2));
  tools->corners = g_array_new(FALSE, FALSE, sizeof(HitloomVec2));
  tools->start_selection = doc_ids_new();
  tools->interrupt_handler =
      g_signal_connect_swapped(editor, "interrupt", G_CALLBACK(forget_gesture), tools);
  return tools;
}

void tools_free(Tools *tools) {
  g_signal_handler_disconnect(tools->editor, tools->interrupt_handler);
  g_object_unref(tools->editor);
  g_array_unref(tools->overlay.path);
  g_array_unref(tools->corners);
  g_array_unref(tools->start_selection);
  g_free(tools);
}

static void run(void (*step)(Tools *, const ToolEvent *), Tools *tools, const ToolEvent *event) {
  if (step != NULL)
    step(tools, event);
}

void tools_press(Tools *tools, const ToolEvent *event) {
  AppEditor *editor = tools->editor;

  if (tools->corners->len == 0) {
    app_editor_settle(editor);
    clear_overlay(tools);
  }
  editor->busy = tools->pressed = TRUE;
  tools->dragged = FALSE;
  tools->start = *event;
  g_array_unref(tools->start_selection);
  tools->start_selection = g_array_copy(editor->selection);
  run(current_tool(tools)->press, tools, event);
}

void tools_move(Tools *tools, const ToolEvent *event) {
  if (!tools->pressed) {
    clear_overlay(tools);
    run(current_tool(tools)->hover, tools, event);
    return;
  }

  double distance = hypot(event->at.x - tools->start.at.x, event->at.y - tools->start.at.y);

  tools->dragged |= distance * event->zoom >= DRAG_THRESHOLD;
  if (!tools->dragged)
    return;
  tools->overlay.guide_count = 0;
  run(current_tool(tools)->drag, tools, event);
}

void tools_release(Tools *tools, const ToolEvent *event) {
  if (!tools->pressed)
    return;
  tools_move(tools, event);
  run(tools->dragged ? current_tool(tools)->drop : current_tool(tools)->click, tools, event);
  tools->pressed = FALSE;
  if (tools->corners->len == 0)
    app_editor_interrupt(tools->editor);
  tools_move(tools, event);
}

void tools_leave(Tools *tools) {
  if (!tools->pressed && tools->corners->len == 0)
    clear_overlay(tools);
}

gboolean tools_confirm(Tools *tools) {
  if (tools->corners->len == 0)
    return FALSE;
  tools->pressed = FALSE;
  tool_polygon_close(tools);
  return TRUE;
}

gboolean tools_back(Tools *tools) {
  if (tool_corner_is_gripped(tools)) {
    tool_corner_remove(tools);
    return TRUE;
  }
  if (tools->corners->len == 0)
    return FALSE;
  tools->pressed = FALSE;
  g_array_set_size(tools->corners, tools->corners->len - 1);
  tool_polygon_show(tools, NULL);
  if (tools->corners->len == 0)
    app_editor_interrupt(tools->editor);
  return TRUE;
}

static const char *select_hint(const Tools *tools) {
  const AppEditor *editor = tools->editor;
  const DocFrame *frame = app_editor_frame(editor);
  const DocBox *sole = app_editor_sole_selection(editor);

  if (tools->overlay.grip.kind == GRIP_ORIGIN)
    return _("Drag the origin: where the sprite stands");
  if (tools->overlay.grip.kind == GRIP_CUT)
    return _("Drag the cut; both sides follow");
  if (tools->overlay.grip.kind == GRIP_NEW_CORNER)
    return _("Click or drag to add a corner");
  if (tool_corner_is_gripped(tools))
    return _("Drag the corner; Delete removes it");
  if (sole != NULL && sole->desc.shape.type == HITLOOM_POLYGON)
    return _("Drag a corner, or an edge’s middle to add one");
  if (frame->boxes->len == 0)
    return frame->desc.bounds.w > 0 ? _("Press Fit to box this frame, or R to draw")
                                    : _("Press R, then drag or press Enter");
  if (editor->selection->len == 0)
    return _("Click a shape, or drag a band around some");
  if (editor->selection->len == 1)
    return _("Drag or use arrows; Alt+arrows resize");
  return _("Drag a cut or a shape; − and + shrink and grow");
}

const char *tools_hint(const Tools *tools) {
  switch (tools->editor->options.tool) {
  case APP_TOOL_SELECT:
    return select_hint(tools);
  case APP_TOOL_RECT:
    return _("Drag corner to corner, or Enter places one");
  case APP_TOOL_CIRCLE:
    return _("Drag from the centre, or Enter places one");
  case APP_TOOL_CAPSULE:
    return _("Drag end to end, or Enter places one");
  case APP_TOOL_POLYGON:
    if (tools->corners->len == 0)
      return _("Click each corner, or Enter places one");
    return tools->corners->len < 3 ? _("Click each corner in turn")
                                   : _("Click the first corner, or press Enter, to close");
  case APP_TOOL_POINT:
    return _("Click, or press Enter, to place a point");
  default:
    return _("Drag a cut across a rectangle");
  }
}

double tool_step(const Tools *tools, const ToolEvent *event) {
  return tools->editor->options.snap && !event->fine ? 1 : 0.25;
}

double tool_snap(const Tools *tools, const ToolEvent *event, double value) {
  return round(value / tool_step(tools, event)) * tool_step(tools, event) + 0.0;
}

HitloomVec2 tool_snap_point(const Tools *tools, const ToolEvent *event, HitloomVec2 point) {
  return (HitloomVec2){tool_snap(tools, event, point.x), tool_snap(tools, event, point.y)};
}

HitloomVec2 tool_travel(const Tools *tools, const ToolEvent *event) {
  HitloomVec2 travel = {event->at.x - tools->start.at.x, event->at.y - tools->start.at.y};

  if (!event->shift)
    return travel;
  return fabs(travel.x) >= fabs(travel.y) ? (HitloomVec2){travel.x, 0} : (HitloomVec2){0, travel.y};
}

/* `data` is the current frame before and after. */
static gboolean repeat_on_frame(AppFrameEdit *edit, gconstpointer data, GError **error) {
  const DocFrame *const *change = data;

  return edit_repeat(edit->draft, edit->frame, change[0], change[1], error);
}

void tool_commit_preview(Tools *tools, const char *label) {
  const DocFrame *change[] = {app_editor_committed_frame(tools->editor),
                              app_editor_frame(tools->editor)};

  tool_commit_preview_with(tools, label, repeat_on_frame, change);
}

void tool_commit_preview_with(Tools *tools, const char *label, AppFrameFunc on_other_frames,
                              gconstpointer data) {
  AppEditor *editor = tools->editor;

  if (editor->preview == NULL)
    return;

  g_autoptr(Doc) draft = doc_draft(editor->preview);
  g_autoptr(DocIds) selection = g_array_copy(editor->selection);

  /* Undo goes back to what was selected when a new shape or piece was begun. */
  if (app_editor_frame(editor)->boxes->len != app_editor_committed_frame(editor)->boxes->len)
    app_editor_preview(editor, NULL, tools->start_selection);
  editor->extend_next = FALSE; /* a key may be held meanwhile */
  app_scope_finish(editor, draft, label, selection, on_other_frames, data);
}

char *tool_spare_part(const Tools *tools, HitloomShapeType type) {
  return doc_frame_spare_part(app_editor_committed_frame(tools->editor),
                              type == HITLOOM_POINT ? "point" : "body");
}

gboolean tool_preview_new_shape(Tools *tools, const HitloomShape *shape, GError **error) {
  AppEditor *editor = tools->editor;
  g_autoptr(Doc) draft = app_editor_draft(editor);
  g_autofree char *part = tool_spare_part(tools, shape->type);
  DocId id = edit_add_box(draft, editor->frame, part, shape, error);
  g_autoptr(DocIds) selection = doc_ids_new_one(id);

  app_editor_preview(editor, id != 0 ? draft : NULL, id != 0 ? selection : tools->start_selection);
  return id != 0;
}
