#include "app/model/app-commands-across.h"

#include "app/model/app-part-states.h"
#include "app/model/app-scope.h"
#include "base/base-text.h"
#include "doc/doc-save.h"
#include "doc/doc-sheet.h"
#include "doc/edit-across.h"
#include "doc/edit-convert.h"

#include <string.h>

/* Commits the draft, or with an `error` tells that instead. */
static void conclude(AppEditor *editor, Doc *draft, const char *label, const DocIds *selection,
                     const GError *error) {
  if (error == NULL)
    app_scope_commit(editor, draft, label, selection);
  else
    app_editor_notice(editor, error->message);
}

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

void app_command_paste(AppEditor *editor, const char *text) {
  app_editor_interrupt(editor);

  g_autoptr(Doc) draft = app_editor_draft(editor);
  g_autoptr(Doc) copy = read_copy(text, draft->folder);
  g_autoptr(GArray) frames = app_scope_frames(editor);
  g_autoptr(DocIds) selection = NULL;
  g_autoptr(GError) error = NULL;

  if (copy == NULL)
    base_fail(&error, _("The clipboard holds no shapes; copy some first"));
  for (guint i = 0; i < frames->len && error == NULL; i++) {
    guint frame = g_array_index(frames, guint, i);
    g_autoptr(DocIds) pasted = edit_paste(draft, frame, copy, &error);

    if (frame == editor->frame && selection == NULL)
      selection = g_steal_pointer(&pasted);
  }
  conclude(editor, draft, _("Paste"), selection, error);
}

void app_command_hold(AppEditor *editor) {
  app_editor_interrupt(editor);

  g_autoptr(Doc) draft = app_editor_draft(editor);
  g_autoptr(GArray) frames = app_scope_frames(editor);
  g_autoptr(DocIds) ids = app_editor_targets(editor);
  g_autoptr(GError) error = NULL;

  if (ids->len == 0)
    base_fail(&error, _("This frame has no shapes to hold"));
  else if (frames->len < 2)
    base_fail(&error, _("Select the frames to hold the shapes over"));
  else
    edit_hold(draft, editor->frame, ids, frames, &error);
  conclude(editor, draft, _("Hold"), NULL, error);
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

void app_command_tween(AppEditor *editor) {
  app_editor_interrupt(editor);

  g_autoptr(Doc) draft = app_editor_draft(editor);
  g_autoptr(GArray) frames = app_scope_frames(editor);
  g_autoptr(GPtrArray) parts = parts_to_tween(editor, frames);
  g_autoptr(GError) error = NULL;

  if (parts->len == 0)
    base_fail(&error, _("To tween, the first and the last frame need a part in common"));
  for (guint i = 0; i < parts->len && error == NULL; i++)
    edit_tween(draft, parts->pdata[i], frames, editor->options.snap ? 1 : 0.25, &error);
  conclude(editor, draft, _("Tween"), NULL, error);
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

void app_command_steady(AppEditor *editor) {
  app_editor_interrupt(editor);

  g_autoptr(Doc) draft = app_editor_draft(editor);
  g_autoptr(GArray) frames = frames_to_steady(editor);
  g_autoptr(GPtrArray) parts = parts_of(app_editor_frame(editor), editor->selection);
  g_autoptr(DocIds) selection = doc_ids_new();
  g_autoptr(GError) error = NULL;

  if (parts->len == 0)
    base_fail(&error, _("Select the part that should have a steady box"));
  else if (frames->len < 2)
    base_fail(&error, _("Select the frames to keep the box steady over"));
  for (guint i = 0; i < parts->len && error == NULL; i++) {
    edit_steady(draft, parts->pdata[i], frames, &error);

    g_autoptr(DocIds) ids =
        doc_frame_match(draft, doc_frame(draft, editor->frame), parts->pdata[i], NULL);

    g_array_append_vals(selection, ids->data, ids->len);
  }
  conclude(editor, draft, _("Steady Box"), selection, error);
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
