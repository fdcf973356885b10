#include "rig.h"

static void keep_notice(Rig *rig, const char *text) {
  g_free(rig->notice);
  rig->notice = g_strdup(text);
}

/* Takes `doc`. */
static Rig *rig_open(Doc *doc) {
  Rig *rig = g_new0(Rig, 1);

  rig->editor = app_editor_new();
  rig->tools = tools_new(rig->editor);
  rig->bout = app_bout_new(rig->editor);
  rig->pointer.zoom = 8;
  g_signal_connect_swapped(rig->editor, "notice", G_CALLBACK(keep_notice), rig);
  app_editor_load(rig->editor, doc, NULL, "doc", TRUE);
  doc_unref(doc);
  return rig;
}

Rig *rig_new(const char *shapes) {
  return rig_open(test_doc_new(shapes));
}

Rig *rig_load(const char *json) {
  return rig_open(test_doc_load(json));
}

Rig *rig_with_art(const char *shapes, const char *art) {
  Doc *doc = test_doc_new(shapes);

  test_doc_set_art(doc, art);
  return rig_open(doc);
}

void rig_free(Rig *rig) {
  tools_free(rig->tools);
  g_object_unref(rig->bout);
  g_object_unref(rig->editor);
  g_free(rig->notice);
  g_free(rig);
}

void rig_take(Rig *rig, AppTool tool) {
  AppOptions options = rig->editor->options;

  options.tool = tool;
  app_editor_set_options(rig->editor, &options);
}

static const ToolEvent *point_at(Rig *rig, double x, double y) {
  rig->pointer.at = (HitloomVec2){x, y};
  return &rig->pointer;
}

void rig_press(Rig *rig, double x, double y) {
  tools_press(rig->tools, point_at(rig, x, y));
}

void rig_move(Rig *rig, double x, double y) {
  tools_move(rig->tools, point_at(rig, x, y));
}

void rig_release(Rig *rig, double x, double y) {
  tools_release(rig->tools, point_at(rig, x, y));
}

void rig_click(Rig *rig, double x, double y) {
  rig_drag(rig, x, y, x, y);
}

void rig_drag(Rig *rig, double from_x, double from_y, double to_x, double to_y) {
  rig_move(rig, from_x, from_y);
  rig_press(rig, from_x, from_y);
  rig_move(rig, (from_x + to_x) / 2, (from_y + to_y) / 2);
  rig_release(rig, to_x, to_y);
}

void rig_select(Rig *rig, const char *parts) {
  const DocFrame *frame = app_editor_frame(rig->editor);
  g_auto(GStrv) names = g_strsplit(parts, " ", -1);
  g_autoptr(DocIds) ids = doc_ids_new();

  for (guint i = 0; i < frame->boxes->len; i++)
    if (g_strv_contains((const char *const *)names, doc_frame_box(frame, i)->desc.part))
      doc_ids_add(ids, doc_frame_box(frame, i)->id);
  app_editor_select(rig->editor, ids);
}

char *rig_selected(const Rig *rig) {
  const DocIds *selection = rig->editor->selection;
  GString *parts = g_string_new(NULL);

  for (guint i = 0; i < selection->len; i++) {
    const DocBox *box =
        doc_frame_lookup(app_editor_frame(rig->editor), g_array_index(selection, DocId, i));

    g_assert_nonnull(box);
    g_string_append_printf(parts, "%s%s", i > 0 ? " " : "", box->desc.part);
  }
  return g_string_free(parts, FALSE);
}

int rig_steps(const Rig *rig) {
  int steps = 0;

  while (doc_history_undo(rig->editor->history) != NULL)
    steps++;
  for (int i = 0; i < steps; i++)
    doc_history_redo(rig->editor->history);
  return steps;
}

char *rig_text(const Rig *rig) {
  return test_doc_text(doc_history_current(rig->editor->history));
}

void rig_assert_notice(Rig *rig, const char *words) {
  if (rig->notice == NULL || strstr(rig->notice, words) == NULL)
    g_error("\"%s\" is not in the notice \"%s\"", words, rig->notice != NULL ? rig->notice : "");
  g_clear_pointer(&rig->notice, g_free);
}
