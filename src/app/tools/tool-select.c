/* tool-select.c: selecting, moving and resizing shapes, and dragging cuts and the origin. */
#include "app/tools/tool.h"

static void hover(Tools *tools, const ToolEvent *event) {
  const AppEditor *editor = tools->editor;

  tools->overlay.grip =
      grip_find(app_editor_frame(editor), editor->selection, event->at, event->zoom);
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
  DocId under = grip_find_box(app_editor_frame(tools->editor), event->at, event->zoom);
  g_autoptr(DocIds) ids = event->shift ? g_array_copy(tools->start_selection) : doc_ids_new();

  if (doc_ids_has(ids, under))
    doc_ids_remove(ids, under);
  else
    doc_ids_add(ids, under);
  app_editor_select(tools->editor, ids);
}

static void click(Tools *tools, const ToolEvent *event) {
  if (tools->overlay.grip.kind == GRIP_NONE || tools->overlay.grip.kind == GRIP_BOX)
    tool_select_under(tools, event);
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

static gboolean drag_grip(Tools *tools, const ToolEvent *event, Doc *draft) {
  const AppEditor *editor = tools->editor;
  const Grip *grip = &tools->overlay.grip;
  HitloomVec2 travel = tool_travel(tools, event);
  HitloomVec2 exact = {grip->at.x + travel.x, grip->at.y + travel.y};
  HitloomVec2 to = tool_snap_point(tools, event, exact);
  DocShape shape;

  switch (grip->kind) {
  case GRIP_BOX:
    return edit_move(draft, editor->frame, editor->selection, tool_snap_point(tools, event, travel),
                     NULL);
  case GRIP_ORIGIN:
    return edit_set_origin(draft, editor->frame, to, NULL);
  case GRIP_CUT:
    return edit_move_cut(draft, editor->frame, editor->selection, &grip->cut,
                         grip->cut.vertical ? to.x : to.y, NULL);
  default:
    doc_shape_init(&shape,
                   &doc_frame_lookup(app_editor_committed_frame(editor), grip->box)->desc.shape);
    grip_reshape(grip, grip->kind == GRIP_RADIUS ? exact : to, tool_step(tools, event), &shape);
    return edit_set_shape(draft, editor->frame, grip->box, &shape.shape, NULL);
  }
}

/* Where the edit is refused, such as a polygon crossing itself, the last good place stays. */
static void drag(Tools *tools, const ToolEvent *event) {
  if (tools->overlay.grip.kind == GRIP_NONE) {
    drag_band(tools, event);
    return;
  }

  g_autoptr(Doc) draft = app_editor_draft(tools->editor);

  if (drag_grip(tools, event, draft))
    app_editor_preview(tools->editor, draft, NULL);
}

static void drop(Tools *tools, const ToolEvent *event) {
  GripKind kind = tools->overlay.grip.kind;

  tool_commit_preview(tools, kind == GRIP_BOX      ? _("Move")
                             : kind == GRIP_ORIGIN ? _("Move Origin")
                             : kind == GRIP_CUT    ? _("Move Cut")
                                                   : _("Resize"));
}

const Tool tool_select = {hover, press, drag, drop, click};
