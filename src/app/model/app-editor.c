#include "app/model/app-editor.h"

#include "app/model/app-part-states.h"
#include "base/base-file.h"
#include "base/base-program.h"
#include "doc/doc-save.h"
#include "doc/edit.h"

#include <glib/gstdio.h>
#include <unistd.h>

G_DEFINE_FINAL_TYPE(AppEditor, app_editor, G_TYPE_OBJECT)

static guint changed_signal, notice_signal, announce_signal, interrupt_signal, settle_signal;

static void emit_changed(AppEditor *editor, AppChanges changes) {
  g_signal_emit(editor, changed_signal, 0, changes);
}

static void app_editor_finalize(GObject *object) {
  AppEditor *editor = APP_EDITOR(object);

  g_clear_pointer(&editor->history, doc_history_free);
  g_clear_pointer(&editor->preview, doc_unref);
  g_clear_pointer(&editor->listed, g_array_unref);
  g_array_unref(editor->marked);
  g_array_unref(editor->selection);
  g_hash_table_unref(editor->part_states);
  g_free(editor->path);
  g_free(editor->stamp);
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
  announce_signal = new_signal("announce", G_TYPE_STRING);
  interrupt_signal = new_signal("interrupt", G_TYPE_NONE);
  settle_signal = new_signal("settle", G_TYPE_NONE);
}

static void app_editor_init(AppEditor *editor) {
  editor->selection = doc_ids_new();
  editor->part_states = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  editor->marked = g_array_new(FALSE, FALSE, sizeof(guint));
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
  return app_boxes_in_reach(editor, app_editor_frame(editor));
}

/* A box that is still being drawn is within reach, whatever its part. */
static gboolean is_selectable(const AppEditor *editor, const DocBox *box) {
  return app_box_in_reach(editor, box) ||
         doc_frame_lookup(app_editor_committed_frame(editor), box->id) == NULL;
}

/* Selects those of `ids` that the frame on screen has. `ids` may be the selection itself. */
static void adopt_selection(AppEditor *editor, const DocIds *ids) {
  const DocFrame *frame = app_editor_frame(editor);
  DocIds *kept = doc_ids_new();

  for (guint i = 0; ids != NULL && i < frame->boxes->len; i++)
    if (doc_ids_has(ids, doc_frame_box(frame, i)->id) &&
        is_selectable(editor, doc_frame_box(frame, i)))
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

static int find_index(const GArray *frames, guint frame) {
  for (guint i = 0; i < frames->len; i++)
    if (g_array_index(frames, guint, i) == frame)
      return (int)i;
  return -1;
}

int app_editor_listed_position(const AppEditor *editor) {
  return find_index(editor->listed, editor->frame);
}

static AppChanges set_marks(AppEditor *editor, const guint *frames, guint count) {
  AppScope scope = editor->options.scope;

  g_array_set_size(editor->marked, 0);
  g_array_append_vals(editor->marked, frames, count);
  if (scope == APP_SCOPE_FRAME || scope == APP_SCOPE_MARKED)
    editor->options.scope = count > 1 ? APP_SCOPE_MARKED : APP_SCOPE_FRAME;
  return APP_CHANGED_MARKS | (scope != editor->options.scope ? APP_CHANGED_OPTIONS : 0);
}

static void set_names(AppEditor *editor, char *path, char *title) {
  g_free(editor->path);
  g_free(editor->title);
  editor->path = path;
  editor->title = title;
  g_free(editor->stamp);
  editor->stamp = base_file_stamp(path);
}

void app_editor_accept_stamp(AppEditor *editor, const char *stamp) {
  g_free(editor->stamp);
  editor->stamp = g_strdup(stamp);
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
  g_hash_table_remove_all(editor->part_states);
  editor->options.tool = APP_TOOL_SELECT;
  editor->options.scope = APP_SCOPE_FRAME;
  set_marks(editor, &editor->frame, 1);
  set_names(editor, path != NULL ? base_path_absolute(path) : NULL, g_strdup(title));
  if (path != NULL && doc->stamp != NULL)
    app_editor_accept_stamp(editor, doc->stamp);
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

  g_autoptr(Doc) doc = doc_draft(app_editor_doc(editor));

  doc->path = doc_intern(doc, editor->path);
  doc->stamp = doc_intern(doc, editor->stamp != NULL ? editor->stamp : BASE_FILE_ABSENT);
  if (!doc_save(doc, path, error))
    return FALSE;
  set_names(editor, base_path_absolute(path), base_path_stem(path));
  doc_history_mark_saved(editor->history);
  editor->saves++;
  emit_changed(editor, APP_CHANGED_HISTORY);
  return TRUE;
}

gboolean app_editor_is_modified(const AppEditor *editor) {
  return !doc_history_is_saved(editor->history);
}

char *app_editor_folder_to_save_in(const AppEditor *editor) {
  const char *art_folder = app_editor_doc(editor)->folder;
  g_autofree char *samples = base_program_samples_folder();
  gboolean beside_art = g_access(art_folder, W_OK) == 0 &&
                        (samples == NULL || !base_path_same_file(samples, art_folder));

  return g_strdup(beside_art ? art_folder : g_get_home_dir());
}

Doc *app_editor_draft(const AppEditor *editor) {
  return doc_draft(doc_history_current(editor->history));
}

void app_editor_preview(AppEditor *editor, const Doc *draft, const DocIds *selection) {
  g_autoptr(Doc) old G_GNUC_UNUSED = editor->preview;

  editor->preview = draft != NULL ? doc_ref(draft) : NULL;
  adopt_selection(editor, selection != NULL ? selection : editor->selection);
  emit_changed(editor, APP_CHANGED_PREVIEW | APP_CHANGED_SELECTION);
}

void app_editor_commit(AppEditor *editor, Doc *draft, const char *label, const DocIds *selection) {
  const Doc *current = doc_history_current(editor->history);
  g_autoptr(Doc) old_preview G_GNUC_UNUSED = g_steal_pointer(&editor->preview);
  const DocChange *last = doc_history_next_undo(editor->history);
  DocChange change = {(char *)label, (char *)doc_frame(current, editor->frame)->desc.name,
                      editor->selection,
                      (DocIds *)(selection != NULL ? selection : editor->selection)};

  editor->busy = editor->ghosts = FALSE;
  if (!doc_unchanged(draft, current)) {
    edit_drop_emptied_parts(draft, current);
    app_part_states_release(editor, doc_frame(draft, editor->frame), change.selection_after);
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

void app_editor_announce(AppEditor *editor, const char *text) {
  g_signal_emit(editor, announce_signal, 0, text);
}

/* Goes to a frame, listing all frames if the animation lacks it. */
static AppChanges go_to_frame(AppEditor *editor, guint frame, AppChanges changes) {
  changes |= frame != editor->frame ? APP_CHANGED_FRAME : 0;
  editor->frame = frame;
  if (app_editor_listed_position(editor) < 0) {
    list_frames(editor, -1);
    changes |= APP_CHANGED_LIST;
  }
  if ((changes & APP_CHANGED_LIST) || find_index(editor->marked, frame) < 0)
    changes |= set_marks(editor, &frame, 1);
  return changes;
}

/* The listed animation's place in another snapshot, by its steps or else its name; or -1. */
static int follow_animation(const AppEditor *editor, const Doc *before) {
  const Doc *doc = app_editor_doc(editor);
  const DocAnimation *listed =
      editor->animation >= 0 ? doc_animation(before, editor->animation) : NULL;

  for (guint i = 0; listed != NULL && i < doc->animations->len; i++)
    if (doc_animation(doc, i)->steps == listed->steps)
      return (int)i;
  return listed != NULL ? doc_find_animation(doc, listed->desc.name) : -1;
}

/* The frame that has taken over the steps of `name`, as its copy does; or else `name`. */
static const char *follow_step(const DocAnimation *before, const DocAnimation *after,
                               const char *name) {
  const char *heir = NULL;

  for (guint i = 0; before->steps->len == after->steps->len && i < after->steps->len; i++) {
    const char *shown = g_array_index(after->steps, HitloomStepDesc, i).frame;

    if (g_str_equal(shown, name))
      return name;
    if (heir == NULL && g_str_equal(g_array_index(before->steps, HitloomStepDesc, i).frame, name))
      heir = shown;
  }
  return heir != NULL ? heir : name;
}

/* After the snapshot has changed: shows the frame of that name, or else the first. The frames
 * themselves may be others now. */
static AppChanges find_place(AppEditor *editor, const char *name, const Doc *before) {
  const Doc *doc = app_editor_doc(editor);
  gboolean same_frames = doc->frames->len == before->frames->len;
  int frame = doc_find_frame(doc, name);

  for (guint i = 0; i < doc->frames->len && same_frames; i++)
    same_frames = doc_frame(doc, i) == doc_frame(before, i) ||
                  doc_frame(doc, i)->desc.name == doc_frame(before, i)->desc.name;
  if (same_frames && doc_same_animations(doc, before))
    return go_to_frame(editor, MAX(frame, 0), 0);

  int animation = follow_animation(editor, before);

  if (animation >= 0)
    frame = doc_find_frame(doc, follow_step(doc_animation(before, editor->animation),
                                            doc_animation(doc, animation), name));
  list_frames(editor, animation);
  return go_to_frame(editor, MAX(frame, 0), APP_CHANGED_LIST | APP_CHANGED_FRAME);
}

static void show_change(AppEditor *editor, const DocChange *change, const Doc *before,
                        gboolean undone) {
  if (change == NULL)
    return;

  AppChanges moved = find_place(editor, change->frame, before);

  adopt_selection(editor, undone ? change->selection_before : change->selection_after);
  emit_changed(editor, moved | APP_CHANGED_PREVIEW | APP_CHANGED_HISTORY | APP_CHANGED_SELECTION);
}

void app_editor_replace(AppEditor *editor, Doc *draft, const char *label) {
  app_editor_interrupt(editor);

  const Doc *before = app_editor_doc(editor);
  DocChange change = {(char *)label, (char *)app_editor_frame(editor)->desc.name, editor->selection,
                      editor->selection};

  doc_history_commit(editor->history, draft, &change);
  show_change(editor, &change, before, FALSE);
}

void app_editor_amend(AppEditor *editor, const Doc *draft, const char *label) {
  app_editor_interrupt(editor);

  g_autoptr(Doc) before = doc_ref(app_editor_doc(editor));
  DocChange first = {(char *)label, (char *)app_editor_frame(editor)->desc.name, editor->selection,
                     editor->selection};
  const DocChange *last = doc_history_undo(editor->history);

  doc_history_commit(editor->history, draft, last != NULL ? last : &first);
  show_change(editor, &first, before, FALSE);
}

void app_editor_undo(AppEditor *editor) {
  const Doc *before = doc_history_current(editor->history);

  if (!app_editor_interrupt(editor))
    show_change(editor, doc_history_undo(editor->history), before, TRUE);
}

void app_editor_redo(AppEditor *editor) {
  const Doc *before = doc_history_current(editor->history);

  app_editor_interrupt(editor);
  show_change(editor, doc_history_redo(editor->history), before, FALSE);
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

void app_editor_set_part_state(AppEditor *editor, const char *part, AppPartState state,
                               gboolean on) {
  app_editor_interrupt(editor);
  app_part_states_set(editor, part, state, on);
  adopt_selection(editor, editor->selection);
  emit_changed(editor, APP_CHANGED_OPTIONS | APP_CHANGED_SELECTION);
}

static void show_frame(AppEditor *editor, guint frame, AppChanges changes) {
  g_autoptr(DocIds) selection = doc_frame_counterparts(app_editor_frame(editor), editor->selection,
                                                       doc_frame(app_editor_doc(editor), frame));
  const DocBox *sole = app_editor_sole_selection(editor);

  if (selection->len == 0 && sole != NULL) {
    g_array_unref(selection);
    selection = doc_frame_match(app_editor_doc(editor), doc_frame(app_editor_doc(editor), frame),
                                sole->desc.part, NULL);
  }
  changes = go_to_frame(editor, frame, changes);
  adopt_selection(editor, selection);
  emit_changed(editor, changes | APP_CHANGED_SELECTION);
}

void app_editor_mark_frames(AppEditor *editor, const GArray *frames, guint current) {
  app_editor_interrupt(editor);
  show_frame(editor, current, set_marks(editor, &g_array_index(frames, guint, 0), frames->len));
}

void app_editor_mark_range(AppEditor *editor, guint from, guint to) {
  g_autoptr(GArray) range = g_array_new(FALSE, FALSE, sizeof(guint));

  from = MIN(from, editor->listed->len - 1);
  to = MIN(to, editor->listed->len - 1);
  g_array_append_vals(range, &g_array_index(editor->listed, guint, MIN(from, to)),
                      MAX(from, to) - MIN(from, to) + 1);
  app_editor_mark_frames(editor, range, g_array_index(editor->listed, guint, to));
}

guint app_editor_mark_anchor(const AppEditor *editor) {
  guint first = g_array_index(editor->marked, guint, 0);
  guint last = g_array_index(editor->marked, guint, editor->marked->len - 1);

  return find_index(editor->listed, editor->frame == first ? last : first);
}

gboolean app_editor_is_marked(const AppEditor *editor, guint frame) {
  return find_index(editor->marked, frame) >= 0;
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
