#include "app/model/app-commands-across.h"

#include "app/model/app-part-states.h"
#include "app/model/app-scope.h"
#include "base/base-text.h"
#include "base/base-work.h"
#include "doc/doc-save.h"
#include "doc/doc-sheet.h"
#include "doc/edit-across.h"
#include "doc/edit-convert.h"

#include <string.h>

/* The names of the parts of these boxes, each once. They belong to the document. */
static GPtrArray *parts_of(const DocFrame *frame, const DocIds *ids) {
  GPtrArray *parts = g_ptr_array_new();

  for (guint i = 0; i < frame->boxes->len; i++) {
    const DocBox *box = doc_frame_box(frame, i);

    if (doc_ids_has(ids, box->id) && !g_ptr_array_find(parts, box->desc.part, NULL))
      g_ptr_array_add(parts, (gpointer)box->desc.part);
  }
  return parts;
}

GBytes *app_command_copy(AppEditor *editor) {
  g_autoptr(DocIds) ids = app_editor_targets(editor);

  if (ids->len == 0)
    return NULL;

  g_autoptr(Doc) copy = edit_copy(app_editor_doc(editor), editor->frame, ids);
  g_autofree char *path = doc_resolve_path(copy, "copy.hitloom.json");
  g_autoptr(GError) error = NULL;
  GBytes *text = doc_serialize(copy, path, &error);

  if (text == NULL)
    app_editor_notice(editor, error->message);
  return text;
}

/* NULL unless `text` is a hitbox file whose first frame has shapes. */
static Doc *read_copy(const char *text, const char *folder) {
  g_autoptr(HitloomSheet) sheet = NULL;
  HitloomError reason;

  if (text == NULL || hitloom_sheet_load(text, strlen(text), NULL, &sheet, &reason) != HITLOOM_OK ||
      hitloom_sheet_frame_count(sheet) == 0 ||
      hitloom_frame_box_count(hitloom_sheet_frame(sheet, 0)) == 0)
    return NULL;
  return doc_from_sheet(sheet, folder);
}

static gboolean paste(AppScopeEdit *edit, gconstpointer text, GError **error) {
  g_autoptr(Doc) copy = read_copy(text, edit->draft->folder);

  if (copy == NULL)
    return base_fail(error, _("The clipboard holds no shapes; copy some first"));
  for (guint i = 0; i < edit->frames->len && base_work_step(i, edit->frames->len); i++) {
    guint frame = g_array_index(edit->frames, guint, i);
    g_autoptr(DocIds) pasted = edit_paste(edit->draft, frame, copy, error);

    if (pasted == NULL)
      return FALSE;
    if (frame == edit->frame)
      g_array_append_vals(g_array_set_size(edit->selection, 0), pasted->data, pasted->len);
  }
  return TRUE;
}

void app_command_paste(AppEditor *editor, const char *text) {
  app_scope_run(editor, _("Paste"), paste, text);
}

static gboolean hold(AppScopeEdit *edit, gconstpointer data, GError **error) {
  const DocIds *ids = data;

  if (ids->len == 0)
    return base_fail(error, _("This frame has no shapes to hold"));
  if (edit->frames->len < 2)
    return base_fail(error, _("Select the frames to hold the shapes over"));
  return edit_hold(edit->draft, edit->frame, ids, edit->frames, error);
}

void app_command_hold(AppEditor *editor) {
  app_editor_interrupt(editor);

  g_autoptr(DocIds) ids = app_editor_targets(editor);

  app_scope_run(editor, _("Hold"), hold, ids);
}

/* The selected parts, or with no selection, those that both ends have. */
static GPtrArray *parts_to_tween(const AppEditor *editor, const GArray *frames) {
  const Doc *doc = app_editor_doc(editor);

  if (editor->selection->len > 0)
    return parts_of(app_editor_frame(editor), editor->selection);

  const DocFrame *first = doc_frame(doc, g_array_index(frames, guint, 0));
  const DocFrame *last = doc_frame(doc, g_array_index(frames, guint, frames->len - 1));
  g_autoptr(DocIds) all = app_boxes_in_reach(editor, last);
  g_autoptr(DocIds) shared = doc_frame_counterparts(last, all, first);

  return parts_of(first, shared);
}

typedef struct {
  const GPtrArray *parts;
  double snap;
} Tween;

static gboolean tween(AppScopeEdit *edit, gconstpointer data, GError **error) {
  const Tween *plan = data;

  if (plan->parts->len == 0)
    return base_fail(error, _("To tween, the first and the last frame need a part in common"));
  for (guint i = 0; i < plan->parts->len && base_work_step(i, plan->parts->len); i++)
    if (!edit_tween(edit->draft, plan->parts->pdata[i], edit->frames, plan->snap, error))
      return FALSE;
  return TRUE;
}

void app_command_tween(AppEditor *editor) {
  app_editor_interrupt(editor);

  g_autoptr(GArray) frames = app_scope_frames(editor);
  g_autoptr(GPtrArray) parts = parts_to_tween(editor, frames);

  app_scope_run(editor, _("Tween"), tween, &(Tween){parts, editor->options.snap ? 1 : 0.25});
}

static gboolean mirror_frame(AppFrameEdit *edit, gconstpointer data, GError **error) {
  return edit_mirror(edit->draft, edit->frame, edit->targets, error);
}

void app_command_mirror(AppEditor *editor) {
  app_scope_edit(editor, _("Mirror"), mirror_frame, NULL);
}

static GArray *frames_to_steady(const AppEditor *editor) {
  const Doc *doc = app_editor_doc(editor);
  g_autoptr(GArray) frames = app_scope_frames(editor);
  int animation = app_scope_animation(editor);

  if (frames->len > 1 || animation < 0)
    return g_steal_pointer(&frames);
  return doc_animation_frames(doc, doc_animation(doc, animation));
}

static gboolean steady(AppScopeEdit *edit, gconstpointer data, GError **error) {
  const GArray *frames = data;
  g_autoptr(GPtrArray) parts = parts_of(doc_frame(edit->before, edit->frame), edit->selection);

  if (parts->len == 0)
    return base_fail(error, _("Select the part that should have a steady box"));
  if (frames->len < 2)
    return base_fail(error, _("Select the frames to keep the box steady over"));
  g_array_set_size(edit->selection, 0);
  for (guint i = 0; i < parts->len && base_work_step(i, parts->len); i++) {
    if (!edit_steady(edit->draft, parts->pdata[i], frames, error))
      return FALSE;

    g_autoptr(DocIds) ids =
        doc_frame_match(edit->draft, doc_frame(edit->draft, edit->frame), parts->pdata[i], NULL);

    g_array_append_vals(edit->selection, ids->data, ids->len);
  }
  return TRUE;
}

void app_command_steady(AppEditor *editor) {
  g_autoptr(GArray) frames = frames_to_steady(editor);

  app_scope_run(editor, _("Steady Box"), steady, frames);
}

static gboolean convert_frame(AppFrameEdit *edit, gconstpointer type, GError **error) {
  return edit_convert(edit->draft, edit->frame, edit->selection, *(const HitloomShapeType *)type,
                      error);
}

void app_command_convert(AppEditor *editor, HitloomShapeType type) {
  app_editor_interrupt(editor);
  if (editor->selection->len == 0)
    app_editor_notice(editor, _("Select the shapes to convert"));
  else
    app_scope_edit(editor, _("Convert"), convert_frame, &type);
}
