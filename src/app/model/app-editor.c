#include "app/model/app-editor.h"

#include "base/base-file.h"
#include "doc/doc-save.h"
#include "doc/edit.h"

G_DEFINE_FINAL_TYPE(AppEditor, app_editor, G_TYPE_OBJECT)

static guint changed_signal, notice_signal, interrupt_signal, settle_signal;

static void emit_changed(AppEditor *editor, AppChanges changes) {
  g_signal_emit(editor, changed_signal, 0, changes);
}

static void app_editor_finalize(GObject *object) {
  AppEditor *editor = APP_EDITOR(object);

  g_clear_pointer(&editor->history, doc_history_free);
  g_clear_pointer(&editor->preview, doc_unref);
  g_clear_pointer(&editor->listed, g_array_unref);
  g_array_unref(editor->selection);
  g_free(editor->path);
  g_free(editor->title);
  G_OBJECT_CLASS(app_editor_parent_class)->finalize(object);
}

static guint new_signal(const char *name, GType argument) {
  return g_signal_new(name, APP_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                      argument != G_TYPE_NONE, argument);
}

static void app_editor_class_init(AppEditorClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = app_editor_finalize;
  changed_signal = new_signal("changed", G_TYPE_UINT);
  notice_signal = new_signal("notice", G_TYPE_STRING);
  interrupt_signal = new_signal("interrupt", G_TYPE_NONE);
  settle_signal = new_signal("settle", G_TYPE_NONE);
}

static void app_editor_init(AppEditor *editor) {
  editor->selection = doc_ids_new();
  editor->options = (AppOptions){.snap = TRUE, .show_grid = TRUE, .show_labels = TRUE};
}

AppEditor *app_editor_new(void) {
  AppEditor *editor = g_object_new(APP_TYPE_EDITOR, NULL);

  app_editor_close(editor);
  return editor;
}

const Doc *app_editor_doc(const AppEditor *editor) {
  return editor->preview != NULL ? editor->preview : doc_history_current(editor->history);
}

const DocFrame *app_editor_frame(const AppEditor *editor) {
  return doc_frame(app_editor_doc(editor), editor->frame);
}

const DocFrame *app_editor_committed_frame(const AppEditor *editor) {
  return doc_frame(doc_history_current(editor->history), editor->frame);
}

const DocBox *app_editor_sole_selection(const AppEditor *editor) {
  if (editor->selection->len != 1)
    return NULL;
  return doc_frame_lookup(app_editor_frame(editor), g_array_index(editor->selection, DocId, 0));
}

DocIds *app_editor_targets(const AppEditor *editor) {
  if (editor->selection->len > 0)
    return g_array_copy(editor->selection);
  return doc_frame_match(app_editor_doc(editor), app_editor_frame(editor), NULL, NULL);
}

/* Selects those of `ids` that the frame on screen has. `ids` may be the selection itself. */
static void adopt_selection(AppEditor *editor, const DocIds *ids) {
  const DocFrame *frame = app_editor_frame(editor);
  DocIds *kept = doc_ids_new();

  for (guint i = 0; ids != NULL && i < frame->boxes->len; i++)
    if (doc_ids_has(ids, doc_frame_box(frame, i)->id))
      g_array_append_val(kept, doc_frame_box(frame, i)->id);
  g_array_unref(editor->selection);
  editor->selection = kept;
}

static void list_frames(AppEditor *editor, int animation) {
  const Doc *doc = app_editor_doc(editor);

  g_clear_pointer(&editor->listed, g_array_unref);
  editor->animation = animation;
  if (animation >= 0) {
    editor->listed = doc_animation_frames(doc, doc_animation(doc, animation));
    return;
  }
  editor->listed = g_array_sized_new(FALSE, FALSE, sizeof(guint), doc->frames->len);
  for (guint i = 0; i < doc->frames->len; i++)
    g_array_append_val(editor->listed, i);
}

int app_editor_listed_position(const AppEditor *editor) {
  for (guint i = 0; i < editor->listed->len; i++)
    if (g_array_index(editor->listed, guint, i) == editor->frame)
      return (int)i;
  return -1;
}

static void set_names(AppEditor *editor, char *path, char *title) {
  g_free(editor->path);
  g_free(editor->title);
  editor->path = path;
  editor->title = title;
}

/* A NULL `title` marks the stand-in. */
void app_editor_load(AppEditor *editor, const Doc *doc, const char *path, const char *title,
                     gboolean clean) {
  DocHistory *history = doc_history_new(doc, clean); /* first: `doc` may be the old one's */

  app_editor_interrupt(editor);
  g_clear_pointer(&editor->history, doc_history_free);
  editor->history = history;
  editor->is_open = title != NULL;
  editor->frame = 0;
  editor->options.tool = APP_TOOL_SELECT;
  set_names(editor, path != NULL ? base_path_absolute(path) : NULL, g_strdup(title));
  adopt_selection(editor, NULL);
  list_frames(editor, -1);
  emit_changed(editor, 2 * APP_CHANGED_DOCUMENT - 1);
}

void app_editor_close(AppEditor *editor) {
  g_autoptr(Doc) blank = doc_new(G_DIR_SEPARATOR_S);

  doc_add_frame(blank, &(HitloomFrameDesc){.name = "frame_0"});
  app_editor_load(editor, blank, NULL, NULL, TRUE);
}

gboolean app_editor_save(AppEditor *editor, const char *path, GError **error) {
  app_editor_settle(editor);
  if (!doc_save(app_editor_doc(editor), path, error))
    return FALSE;
  set_names(editor, base_path_absolute(path), base_path_stem(path));
  doc_history_mark_saved(editor->history);
  emit_changed(editor, APP_CHANGED_HISTORY);
  return TRUE;
}

gboolean app_editor_is_modified(const AppEditor *editor) {
  return !doc_history_is_saved(editor->history);
}

Doc *app_editor_draft(const AppEditor *editor) {
  return doc_draft(doc_history_current(editor->history));
}

void app_editor_preview(AppEditor *editor, const Doc *draft, const DocIds *selection) {
  g_autoptr(Doc) old = editor->preview;

  editor->preview = draft != NULL ? doc_ref(draft) : NULL;
  adopt_selection(editor, selection != NULL ? selection : editor->selection);
  emit_changed(editor, APP_CHANGED_PREVIEW | APP_CHANGED_SELECTION);
}

void app_editor_commit(AppEditor *editor, Doc *draft, const char *label, const DocIds *selection) {
  const Doc *current = doc_history_current(editor->history);
  g_autoptr(Doc) old_preview = g_steal_pointer(&editor->preview);
  const DocChange *last = doc_history_next_undo(editor->history);
  DocChange change = {(char *)label, (char *)doc_frame(current, editor->frame)->desc.name,
                      editor->selection,
                      (DocIds *)(selection != NULL ? selection : editor->selection)};

  editor->busy = editor->ghosts = FALSE;
  if (!doc_unchanged(draft, current)) {
    edit_drop_emptied_parts(draft, current);
    if (editor->extend_next && last != NULL && g_str_equal(last->label, label) &&
        g_str_equal(last->frame, change.frame))
      doc_history_extend(editor->history, draft, &change);
    else
      doc_history_commit(editor->history, draft, &change);
  }
  editor->extend_next = FALSE;
  adopt_selection(editor, change.selection_after);
  emit_changed(editor, APP_CHANGED_PREVIEW | APP_CHANGED_HISTORY | APP_CHANGED_SELECTION);
}

gboolean app_editor_interrupt(AppEditor *editor) {
  if (!editor->busy)
    return FALSE;
  editor->busy = editor->ghosts = FALSE;
  g_signal_emit(editor, interrupt_signal, 0);
  app_editor_preview(editor, NULL, NULL);
  return TRUE;
}

void app_editor_settle(AppEditor *editor) {
  g_signal_emit(editor, settle_signal, 0);
  app_editor_interrupt(editor);
}

void app_editor_notice(AppEditor *editor, const char *text) {
  g_signal_emit(editor, notice_signal, 0, text);
}

/* Goes to a frame, listing all frames if the animation lacks it. */
static AppChanges go_to_frame(AppEditor *editor, guint frame) {
  AppChanges changes = frame != editor->frame ? APP_CHANGED_FRAME : 0;

  editor->frame = frame;
  if (app_editor_listed_position(editor) >= 0)
    return changes;
  list_frames(editor, -1);
  return changes | APP_CHANGED_LIST;
}

static void show_change(AppEditor *editor, const DocChange *change, gboolean undone) {
  if (change == NULL)
    return;

  int frame = doc_find_frame(app_editor_doc(editor), change->frame);
  AppChanges moved = go_to_frame(editor, MAX(frame, 0));

  adopt_selection(editor, undone ? change->selection_before : change->selection_after);
  emit_changed(editor, moved | APP_CHANGED_PREVIEW | APP_CHANGED_HISTORY | APP_CHANGED_SELECTION);
}

void app_editor_undo(AppEditor *editor) {
  if (!app_editor_interrupt(editor))
    show_change(editor, doc_history_undo(editor->history), TRUE);
}

void app_editor_redo(AppEditor *editor) {
  app_editor_interrupt(editor);
  show_change(editor, doc_history_redo(editor->history), FALSE);
}

void app_editor_select(AppEditor *editor, const DocIds *ids) {
  adopt_selection(editor, ids);
  emit_changed(editor, APP_CHANGED_SELECTION);
}

void app_editor_set_options(AppEditor *editor, const AppOptions *options) {
  if (options->tool != editor->options.tool)
    app_editor_interrupt(editor);
  editor->options = *options;
  emit_changed(editor, APP_CHANGED_OPTIONS);
}

/* The boxes of `to` whose parts are selected on the current frame. */
static DocIds *same_parts_on(const AppEditor *editor, const DocFrame *to) {
  g_autoptr(GHashTable) parts = g_hash_table_new(NULL, NULL);
  const DocFrame *from = app_editor_frame(editor);
  DocIds *ids = doc_ids_new();

  for (guint i = 0; i < from->boxes->len; i++)
    if (doc_ids_has(editor->selection, doc_frame_box(from, i)->id))
      g_hash_table_add(parts, (gpointer)doc_frame_box(from, i)->desc.part);
  for (guint i = 0; i < to->boxes->len; i++)
    if (g_hash_table_contains(parts, doc_frame_box(to, i)->desc.part))
      doc_ids_add(ids, doc_frame_box(to, i)->id);
  return ids;
}

static void show_frame(AppEditor *editor, guint frame, AppChanges changes) {
  g_autoptr(DocIds) selection = same_parts_on(editor, doc_frame(app_editor_doc(editor), frame));

  changes |= go_to_frame(editor, frame);
  adopt_selection(editor, selection);
  emit_changed(editor, changes | APP_CHANGED_SELECTION);
}

void app_editor_show_frame(AppEditor *editor, guint frame) {
  if (frame == editor->frame)
    return;
  app_editor_interrupt(editor);
  show_frame(editor, frame, 0);
}

void app_editor_step_frame(AppEditor *editor, int steps) {
  int count = (int)editor->listed->len;
  int position = (app_editor_listed_position(editor) + steps % count + count) % count;

  app_editor_show_frame(editor, g_array_index(editor->listed, guint, position));
}

void app_editor_list_animation(AppEditor *editor, int animation) {
  app_editor_interrupt(editor);
  list_frames(editor, animation);
  show_frame(editor,
             app_editor_listed_position(editor) < 0 && editor->listed->len > 0
                 ? g_array_index(editor->listed, guint, 0)
                 : editor->frame,
             APP_CHANGED_LIST);
}
