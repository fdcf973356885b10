#include "app/model/app-part-states.h"

AppPartState app_part_state(const AppEditor *editor, const char *part) {
  const AppPartState *state = g_hash_table_lookup(editor->part_states, part);

  return state != NULL ? *state : 0;
}

const char *app_part_in_state(const AppEditor *editor, AppPartState states) {
  GHashTableIter iter;
  gpointer part = NULL;
  gpointer state = NULL;

  g_hash_table_iter_init(&iter, editor->part_states);
  while (g_hash_table_iter_next(&iter, &part, &state))
    if (*(const AppPartState *)state & states)
      return part;
  return NULL;
}

gboolean app_box_in_reach(const AppEditor *editor, const DocBox *box) {
  return (app_part_state(editor, box->desc.part) & APP_PART_OUT_OF_REACH) == 0;
}

DocIds *app_boxes_in_reach(const AppEditor *editor, const DocFrame *frame) {
  DocIds *ids = doc_ids_new();

  for (guint i = 0; i < frame->boxes->len; i++)
    if (app_box_in_reach(editor, doc_frame_box(frame, i)))
      g_array_append_val(ids, doc_frame_box(frame, i)->id);
  return ids;
}

DocFrame *app_frame_without(const AppEditor *editor, const DocFrame *frame, AppPartState states) {
  DocFrame *rest = NULL;

  for (guint i = frame->boxes->len; i-- > 0;) {
    const DocBox *box = doc_frame_box(frame, i);

    if (!(app_part_state(editor, box->desc.part) & states) ||
        doc_ids_has(editor->selection, box->id))
      continue;
    if (rest == NULL)
      rest = doc_frame_copy(frame);
    g_array_remove_index(rest->boxes, i);
  }
  return rest != NULL ? rest : doc_frame_ref(frame);
}

static void change(AppEditor *editor, const char *part, AppPartState on, AppPartState off) {
  AppPartState state = (app_part_state(editor, part) & ~off) | on;

  g_hash_table_insert(editor->part_states, g_strdup(part), g_memdup2(&state, sizeof state));
}

void app_part_states_copy(AppEditor *editor, const char *from, const char *to) {
  change(editor, to, app_part_state(editor, from), APP_PART_OUT_OF_REACH | APP_PART_SOLO);
}

static void end_solo(gpointer part, gpointer state, gpointer data) {
  *(AppPartState *)state &= ~(APP_PART_SOLO | APP_PART_ECLIPSED);
}

void app_part_states_set(AppEditor *editor, const char *part, AppPartState state, gboolean on) {
  const Doc *doc = app_editor_doc(editor);
  AppPartState against = on ? APP_PART_SOLO : APP_PART_ECLIPSED;

  if (state == APP_PART_SOLO ||
      (state == APP_PART_HIDDEN && (app_part_state(editor, part) & against)))
    g_hash_table_foreach(editor->part_states, end_solo, NULL);
  if (state == APP_PART_SOLO && on) {
    for (guint i = 0; i < doc->parts->len; i++)
      change(editor, doc_part(doc, i)->name, APP_PART_ECLIPSED, 0);
    change(editor, part, 0, APP_PART_UNSEEN);
  }
  change(editor, part, on ? state : 0, state);
}

void app_part_states_release(AppEditor *editor, const DocFrame *frame, const DocIds *ids) {
  for (guint i = 0; i < frame->boxes->len; i++) {
    const DocBox *box = doc_frame_box(frame, i);

    if (!app_box_in_reach(editor, box) && doc_ids_has(ids, box->id)) {
      app_part_states_set(editor, box->desc.part, APP_PART_HIDDEN, FALSE);
      app_part_states_set(editor, box->desc.part, APP_PART_LOCKED, FALSE);
    }
  }
}
