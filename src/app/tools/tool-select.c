/* tool-select.c: selecting, moving and resizing shapes, and dragging cuts and the origin. */
#include "app/tools/tool.h"

#include "app/model/app-part-states.h"

static void hover(Tools *tools, const ToolEvent *event) {
  const AppEditor *editor = tools->editor;
  g_autoptr(DocFrame) frame =
      app_frame_without(editor, app_editor_frame(editor), APP_PART_OUT_OF_REACH);

  tools->overlay.grip = grip_find(frame, editor->selection, event->at, event->zoom);
}

static void press(Tools *tools, const ToolEvent *event) {
  const Grip *grip = &tools->overlay.grip;

  hover(tools, event);
  if (grip->kind == GRIP_BOX && !doc_ids_has(tools->start_selection, grip->box)) {
    g_autoptr(DocIds) ids = event->shift ? g_array_copy(tools->start_selection) : doc_ids_new();

    doc_ids_add(ids, grip->box);
    app_editor_select(tools->editor, ids);
  }
}

void tool_select_under(Tools *tools, const ToolEvent *event) {
  g_autoptr(DocFrame) frame =
      app_frame_without(tools->editor, app_editor_frame(tools->editor), APP_PART_OUT_OF_REACH);
  DocId under = grip_find_box(frame, event->at, event->zoom);
  g_autoptr(DocIds) ids = event->shift ? g_array_copy(tools->start_selection) : doc_ids_new();

  if (doc_ids_has(ids, under))
    doc_ids_remove(ids, under);
  else
    doc_ids_add(ids, under);
  app_editor_select(tools->editor, ids);
}

static void drag_band(Tools *tools, const ToolEvent *event) {
  const DocFrame *frame = app_editor_frame(tools->editor);
  HitloomVec2 from = tools->start.at;
  HitloomShape band = doc_shape_from_rect(
      doc_rect_from_edges(MIN(from.x, event->at.x), MIN(from.y, event->at.y),
                          MAX(from.x, event->at.x) + 0.001, MAX(from.y, event->at.y) + 0.001));
  g_autoptr(DocIds) ids = tools->start.shift ? g_array_copy(tools->start_selection) : doc_ids_new();

  for (guint i = 0; i < frame->boxes->len; i++)
    if (hitloom_shapes_relate(&band, &doc_frame_box(frame, i)->desc.shape) != HITLOOM_APART)
      doc_ids_add(ids, doc_frame_box(frame, i)->id);
  tools->overlay.has_band = TRUE;
  tools->overlay.band = band.rect;
  app_editor_select(tools->editor, ids);
}

static gboolean drag_handle(Tools *tools, const ToolEvent *event, HitloomVec2 exact, Doc *draft,
                            GError **error) {
  const AppEditor *editor = tools->editor;
  const Grip *grip = &tools->overlay.grip;
  double step = tool_step(tools, event);
  DocShape owner;
  HitloomCircle *circle = &owner.shape.circle;

  doc_shape_init(&owner,
                 &doc_frame_lookup(app_editor_committed_frame(editor), grip->box)->desc.shape);
  if (owner.shape.type == HITLOOM_CIRCLE) {
    double radius = tool_snap_radius(tools, event, circle->center, exact);

    circle->radius = radius > 0 ? radius : step;
  } else {
    grip_reshape(grip, grip->kind == GRIP_RADIUS ? exact : tool_snap_handle(tools, event), step,
                 &owner);
  }
  return edit_set_shape(draft, editor->frame, grip->box, &owner.shape, error);
}

static gboolean drag_grip(Tools *tools, const ToolEvent *event, Doc *draft, GError **error) {
  const AppEditor *editor = tools->editor;
  const Grip *grip = &tools->overlay.grip;
  HitloomVec2 travel = tool_travel(tools, event);
  HitloomVec2 exact = {grip->at.x + travel.x, grip->at.y + travel.y};

  switch (grip->kind) {
  case GRIP_BOX:
    return edit_move(draft, editor->frame, editor->selection, tool_snap_move(tools, event), error);
  case GRIP_ORIGIN:
    return edit_set_origin(draft, editor->frame, tool_snap_point(tools, event, exact), error);
  case GRIP_CUT:
    return edit_move_cut(draft, editor->frame, editor->selection, &grip->cut,
                         grip->cut.vertical ? tool_snap_handle(tools, event).x
                                            : tool_snap_handle(tools, event).y,
                         error);
  case GRIP_NEW_CORNER:
    return tool_corner_add(tools, draft, tools->dragged ? tool_snap_handle(tools, event) : grip->at,
                           error);
  default:
    return drag_handle(tools, event, exact, draft, error);
  }
}

/* Where the edit is refused, such as a polygon crossing itself, the last good place stays. */
static void preview_grip(Tools *tools, const ToolEvent *event, GError **error) {
  g_autoptr(Doc) draft = app_editor_draft(tools->editor);

  if (drag_grip(tools, event, draft, error))
    app_editor_preview(tools->editor, draft, NULL);
}

static void drag(Tools *tools, const ToolEvent *event) {
  if (tools->overlay.grip.kind == GRIP_NONE)
    drag_band(tools, event);
  else
    preview_grip(tools, event, NULL);
}

static void drop(Tools *tools, const ToolEvent *event) {
  GripKind kind = tools->overlay.grip.kind;
  g_autoptr(GError) error = NULL;

  if (kind == GRIP_NONE)
    return;
  preview_grip(tools, event, &error);
  if (kind == GRIP_NEW_CORNER)
    tool_corner_commit(tools);
  else
    tool_commit_preview(tools, kind == GRIP_BOX      ? _("Move")
                               : kind == GRIP_ORIGIN ? _("Move Origin")
                               : kind == GRIP_CUT    ? _("Move Cut")
                                                     : _("Resize"));
  if (error != NULL)
    app_editor_notice(tools->editor, error->message);
}

static void click(Tools *tools, const ToolEvent *event) {
  GripKind kind = tools->overlay.grip.kind;

  if (kind == GRIP_NEW_CORNER)
    drop(tools, event);
  else if (kind == GRIP_NONE || kind == GRIP_BOX)
    tool_select_under(tools, event);
}

const Tool tool_select = {hover, press, drag, drop, click};
