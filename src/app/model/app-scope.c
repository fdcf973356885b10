#include "app/model/app-scope.h"

#include "app/model/app-part-states.h"
#include "base/base-text.h"

int app_scope_animation(const AppEditor *editor) {
  const Doc *doc = app_editor_doc(editor);

  if (editor->animation >= 0)
    return editor->animation;
  for (guint i = 0; i < doc->animations->len; i++)
    if (doc_animation_shows(doc_animation(doc, i), app_editor_frame(editor)))
      return (int)i;
  return -1;
}

GArray *app_scope_frames(const AppEditor *editor) {
  const Doc *doc = app_editor_doc(editor);
  AppScope scope = editor->options.scope;
  int animation = scope == APP_SCOPE_ANIMATION ? app_scope_animation(editor) : -1;

  if (scope == APP_SCOPE_MARKED)
    return g_array_copy(editor->marked);
  if (animation >= 0)
    return doc_animation_frames(doc, doc_animation(doc, animation));

  GArray *frames = g_array_new(FALSE, FALSE, sizeof(guint));

  for (guint i = 0; i < doc->frames->len; i++)
    if (scope == APP_SCOPE_ALL || i == editor->frame)
      g_array_append_val(frames, i);
  return frames;
}

/* An edit on its way through the scope. */
typedef struct {
  AppEditor *editor;
  Doc *draft;
  AppFrameFunc func;
  gconstpointer data;
  DocIds *selection; /* of the current frame, afterwards */
  guint refusals;
  GError *refusal; /* the current frame's, or else the first */
} Pass;

static void edit_frame(Pass *pass, guint index, const DocIds *selected) {
  const AppEditor *editor = pass->editor;
  g_autoptr(DocFrame) before = doc_frame_ref(doc_frame(pass->draft, index));
  g_autoptr(GError) error = NULL;
  AppFrameEdit edit = {pass->draft, index, .whole = selected->len == 0};

  edit.selection = doc_frame_counterparts(app_editor_committed_frame(editor), selected, before);
  edit.targets = edit.whole ? app_boxes_in_reach(editor, before) : g_array_copy(edit.selection);
  if ((edit.whole || edit.targets->len > 0) && !pass->func(&edit, pass->data, &error)) {
    doc_restore_frame(pass->draft, index, before);
    if (pass->refusals++ == 0 || index == editor->frame) {
      g_clear_error(&pass->refusal);
      pass->refusal = g_steal_pointer(&error);
    }
  } else if (index == editor->frame) {
    pass->selection = g_steal_pointer(&edit.selection);
  }
  g_clear_pointer(&edit.selection, g_array_unref);
  g_array_unref(edit.targets);
}

static void commit(AppEditor *editor, Doc *draft, const char *label, const DocIds *selection,
                   guint refusals) {
  guint changed = doc_count_changed_frames(draft, doc_history_current(editor->history));
  g_autoptr(GString) news = g_string_new(NULL);

  app_editor_commit(editor, draft, label, selection);
  if (changed == 0 || changed + refusals == 1)
    return;
  /* Translators: an edit's name, such as "Shrink", and how many frames it changed. */
  g_string_printf(news, ngettext("%s: %u frame", "%s: %u frames", changed), label, changed);
  if (refusals > 0)
    g_string_append_printf(
        news, ngettext("; not possible on %u more", "; not possible on %u more", refusals),
        refusals);
  app_editor_announce(editor, news->str);
}

void app_scope_commit(AppEditor *editor, Doc *draft, const char *label, const DocIds *selection) {
  commit(editor, draft, label, selection, 0);
}

gboolean app_scope_edit(AppEditor *editor, const char *label, AppFrameFunc func,
                        gconstpointer data) {
  app_editor_interrupt(editor);

  g_autoptr(Doc) draft = app_editor_draft(editor);
  g_autoptr(GArray) frames = app_scope_frames(editor);
  Pass pass = {editor, draft, func, data};

  for (guint i = 0; i < frames->len; i++)
    edit_frame(&pass, g_array_index(frames, guint, i), editor->selection);

  gboolean worked = pass.refusals == 0 ||
                    doc_count_changed_frames(draft, doc_history_current(editor->history)) > 0;

  if (worked)
    commit(editor, draft, label, pass.selection, pass.refusals);
  else
    app_editor_notice(editor, pass.refusal->message);
  g_clear_pointer(&pass.selection, g_array_unref);
  g_clear_error(&pass.refusal);
  return worked;
}

void app_scope_finish(AppEditor *editor, Doc *draft, const char *label, const DocIds *selection,
                      AppFrameFunc func, gconstpointer data) {
  g_autoptr(GArray) frames = app_scope_frames(editor);
  g_autoptr(DocIds) nothing = doc_ids_new();
  Pass pass = {editor, draft, func, data};

  for (guint i = 0; i < frames->len; i++)
    if (g_array_index(frames, guint, i) != editor->frame)
      edit_frame(&pass, g_array_index(frames, guint, i), nothing);
  commit(editor, draft, label, selection, pass.refusals);
  g_clear_error(&pass.refusal);
}
