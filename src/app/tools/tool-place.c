/* tool-place.c: placing a shape by a key, with no pointer to say where. */
#include "app/tools/tool.h"

#include "doc/edit-convert.h"

#include <math.h>

typedef struct {
  HitloomShapeType type;
  const char *part;
} Placing;

/* The box around the solid pixels, or with none, the middle half of the frame. */
static HitloomRect choose_place(const DocFrame *frame) {
  HitloomRect all = doc_frame_rect(frame).w > 0 ? doc_frame_rect(frame) : doc_frame_extent(frame);
  HitloomVec2 margin = {floor(all.w / 4), floor(all.h / 4)};

  if (frame->desc.bounds.w > 0)
    return doc_rect_from_area(frame->desc.bounds);
  return doc_rect_from_edges(all.x + margin.x, all.y + margin.y, all.x + all.w - margin.x,
                             all.y + all.h - margin.y);
}

/* Returns the new box, or NULL. */
static DocIds *place(Doc *draft, guint frame, const Placing *placing, GError **error) {
  HitloomShape rect = doc_shape_from_rect(choose_place(doc_frame(draft, frame)));
  DocId id = edit_add_box(draft, frame, placing->part, &rect, error);
  g_autoptr(DocIds) ids = doc_ids_new_one(id);

  return id != 0 && edit_convert(draft, frame, ids, placing->type, error) ? g_steal_pointer(&ids)
                                                                          : NULL;
}

static gboolean place_on_frame(AppFrameEdit *edit, gconstpointer placing, GError **error) {
  g_autoptr(DocIds) ids = place(edit->draft, edit->frame, placing, error);

  return ids != NULL;
}

gboolean tools_place(Tools *tools) {
  static const HitloomShapeType types[] = {[APP_TOOL_RECT] = HITLOOM_RECT,
                                           [APP_TOOL_CIRCLE] = HITLOOM_CIRCLE,
                                           [APP_TOOL_CAPSULE] = HITLOOM_CAPSULE,
                                           [APP_TOOL_POLYGON] = HITLOOM_POLYGON,
                                           [APP_TOOL_POINT] = HITLOOM_POINT};
  AppEditor *editor = tools->editor;
  AppOptions options = editor->options;

  if (options.tool == APP_TOOL_SELECT || options.tool == APP_TOOL_CUT)
    return FALSE;
  app_editor_settle(editor);

  g_autoptr(Doc) draft = app_editor_draft(editor);
  g_autoptr(GError) error = NULL;
  g_autofree char *part = tool_spare_part(tools, types[options.tool]);
  Placing placing = {types[options.tool], part};
  g_autoptr(DocIds) placed = place(draft, editor->frame, &placing, &error);

  if (placed == NULL) {
    app_editor_notice(editor, error->message);
    return TRUE;
  }
  app_scope_finish(editor, draft, _("Draw"), placed, place_on_frame, &placing);
  options.tool = APP_TOOL_SELECT;
  app_editor_set_options(editor, &options);
  return TRUE;
}
