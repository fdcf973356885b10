/* tool-corner.c: adding and removing a polygon's corners, for the select tool. */
#include "app/tools/tool.h"

#include "doc/edit-convert.h"

/* A change to one polygon, which its counterparts take too if they have as many corners. */
typedef struct {
  const DocFrame *frame; /* before the change */
  const Grip *grip;
  HitloomVec2 offset; /* of a new corner, from the middle of its edge */
} CornerChange;

static gboolean change_corner(Doc *draft, guint frame, DocId id, const CornerChange *change,
                              GError **error) {
  return change->grip->kind == GRIP_NEW_CORNER
             ? edit_add_corner(draft, frame, id, change->grip->point, change->offset, error)
             : edit_remove_corner(draft, frame, id, change->grip->point, error);
}

static gboolean change_on_frame(AppFrameEdit *edit, gconstpointer data, GError **error) {
  const CornerChange *change = data;
  gsize count = doc_frame_lookup(change->frame, change->grip->box)->desc.shape.polygon.count;
  g_autoptr(DocIds) one = doc_ids_new_one(change->grip->box);
  g_autoptr(DocIds) ids =
      doc_frame_counterparts(change->frame, one, doc_frame(edit->draft, edit->frame));

  for (guint i = 0; i < ids->len; i++) {
    const DocBox *box =
        doc_frame_lookup(doc_frame(edit->draft, edit->frame), g_array_index(ids, DocId, i));

    if (box->desc.shape.type != HITLOOM_POLYGON || box->desc.shape.polygon.count != count)
      return base_fail(error, _("That shape has no such corner"));
    if (!change_corner(edit->draft, edit->frame, box->id, change, error))
      return FALSE;
  }
  return TRUE;
}

gboolean tool_corner_add(const Tools *tools, Doc *draft, HitloomVec2 at, GError **error) {
  const Grip *grip = &tools->overlay.grip;

  return edit_add_corner(draft, tools->editor->frame, grip->box, grip->point,
                         (HitloomVec2){at.x - grip->at.x, at.y - grip->at.y}, error);
}

void tool_corner_commit(Tools *tools) {
  const AppEditor *editor = tools->editor;
  Grip grip = tools->overlay.grip;

  if (editor->preview == NULL)
    return;

  const DocBox *box = doc_frame_lookup(app_editor_frame(editor), grip.box);
  HitloomVec2 at = box->desc.shape.polygon.corners[grip.point + 1];
  CornerChange change = {
      app_editor_committed_frame(editor), &grip, {at.x - grip.at.x, at.y - grip.at.y}};

  tool_commit_preview_with(tools, _("Add Corner"), change_on_frame, &change);
}

/* The grip dates from the pointer's last move, and keys may have changed the shape since. */
gboolean tool_corner_is_gripped(const Tools *tools) {
  const Grip *grip = &tools->overlay.grip;
  const DocBox *box = app_editor_sole_selection(tools->editor);

  if (tools->editor->options.tool != APP_TOOL_SELECT || tools->pressed ||
      grip->kind != GRIP_POINT || box == NULL || box->id != grip->box ||
      box->desc.shape.type != HITLOOM_POLYGON)
    return FALSE;

  const HitloomPolygon *polygon = &box->desc.shape.polygon;

  return grip->point < polygon->count && polygon->corners[grip->point].x == grip->at.x &&
         polygon->corners[grip->point].y == grip->at.y;
}

void tool_corner_remove(Tools *tools) {
  AppEditor *editor = tools->editor;
  Grip grip = tools->overlay.grip;

  app_editor_interrupt(editor);

  g_autoptr(Doc) draft = app_editor_draft(editor);
  g_autoptr(GError) error = NULL;
  CornerChange change = {app_editor_committed_frame(editor), &grip};

  if (!change_corner(draft, editor->frame, grip.box, &change, &error)) {
    app_editor_notice(editor, error->message);
    return;
  }
  tools->overlay.grip = (Grip){GRIP_NONE};
  app_scope_finish(editor, draft, _("Remove Corner"), NULL, change_on_frame, &change);
}
