/* Undo, frames and saving, and each of them in the middle of a gesture. */
#include "rig.h"
#include "support/test-paths.h"

#define SHAPES "head rect 10 10 20 10; body rect 10 20 20 10"

static const char three_frames[] =
    "{'hitloom': 1, 'frames': ["
    " {'name': 'a', 'shapes': [{'part': 'head', 'rect': [10, 10, 20, 10]},"
    "                          {'part': 'body', 'rect': [10, 20, 20, 10]}]},"
    " {'name': 'b', 'shapes': [{'part': 'body', 'rect': [1, 1, 5, 5]}]},"
    " {'name': 'c'}],"
    " 'animations': [{'name': 'walk', 'steps': [{'frame': 'c', 'ms': 9}, {'frame': 'b', 'ms': "
    "9}]}]}";

static void nudge(Rig *rig, gboolean repeats) {
  rig->editor->extend_next = repeats;
  app_command_nudge(rig->editor, (HitloomVec2){1, 0});
}

static void test_held_key_is_one_step(void) {
  g_autoptr(Rig) rig = rig_new("body rect 0 0 4 4");

  rig_select(rig, "body");
  for (int i = 0; i < 10; i++)
    nudge(rig, i % 5 != 0);
  rig_assert_shapes(rig, "body rect 10 0 4 4");
  rig_assert_steps(rig, 2);
  app_editor_undo(rig->editor);
  rig_assert_shapes(rig, "body rect 5 0 4 4");
}

static void test_held_key_joins_nothing_else(void) {
  g_autoptr(Rig) rig = rig_load(three_frames);

  rig_select(rig, "body");
  app_command_duplicate(rig->editor);
  nudge(rig, TRUE);
  app_editor_show_frame(rig->editor, 1);
  nudge(rig, TRUE);
  rig_assert_steps(rig, 3);
  rig_take(rig, APP_TOOL_POINT);
  for (int i = 0; i < 2; i++) {
    rig->editor->extend_next = TRUE;
    rig_click(rig, i, 0);
  }
  rig_assert_steps(rig, 5);
}

static void test_undo_goes_to_its_frame(void) {
  g_autoptr(Rig) rig = rig_load(three_frames);

  rig_select(rig, "head");
  app_command_delete(rig->editor);
  app_editor_list_animation(rig->editor, 0);
  g_assert_cmpuint(rig->editor->frame, ==, 2);
  app_editor_undo(rig->editor);
  g_assert_cmpuint(rig->editor->frame, ==, 0);
  g_assert_cmpint(rig->editor->animation, ==, -1);
  rig_assert_selected(rig, "head");
  app_editor_show_frame(rig->editor, 1);
  app_editor_redo(rig->editor);
  g_assert_cmpuint(rig->editor->frame, ==, 0);
  rig_assert_shapes(rig, "body rect 10 20 20 10");
}

static void test_stepping_frames(void) {
  g_autoptr(Rig) rig = rig_load(three_frames);

  rig_select(rig, "head body");
  app_editor_step_frame(rig->editor, 1);
  rig_assert_selected(rig, "body");
  app_editor_list_animation(rig->editor, 0);
  g_assert_cmpuint(rig->editor->frame, ==, 1);
  app_editor_step_frame(rig->editor, 1);
  g_assert_cmpuint(rig->editor->frame, ==, 2);
  app_editor_step_frame(rig->editor, -7);
  g_assert_cmpuint(rig->editor->frame, ==, 1);
}

static void test_saving(void) {
  g_autoptr(Rig) rig = rig_new(SHAPES);
  g_autofree char *path = test_scratch_path("hero.hitloom.json");
  g_autofree char *under_a_file = g_build_filename(path, "other.hitloom.json", NULL);
  g_autoptr(GError) error = NULL;

  rig_select(rig, "body");
  nudge(rig, FALSE);
  g_assert_true(app_editor_is_modified(rig->editor));
  g_assert_true(app_editor_save(rig->editor, path, NULL));
  g_assert_cmpstr(rig->editor->title, ==, "hero");
  nudge(rig, TRUE);
  g_assert_false(app_editor_save(rig->editor, under_a_file, &error));
  g_assert_nonnull(error);
  g_assert_cmpstr(rig->editor->path, ==, path);
  g_assert_true(app_editor_is_modified(rig->editor));
  app_editor_undo(rig->editor);
  g_assert_false(app_editor_is_modified(rig->editor));
}

/* ---- Every gesture, broken off in every way ---- */

/* Begun with `head` selected. */
typedef struct {
  const char *name;
  HitloomVec2 from;
  AppTool tool;
  gboolean hides_selection; /* until it ends, something else is selected */
} Start;

static const Start starts[] = {
    {"move", {15, 15}, APP_TOOL_SELECT, FALSE},  {"resize", {10, 10}, APP_TOOL_SELECT, FALSE},
    {"origin", {0, 0}, APP_TOOL_SELECT, FALSE},  {"band", {5, 40}, APP_TOOL_SELECT, TRUE},
    {"rect", {5, 5}, APP_TOOL_RECT, TRUE},       {"circle", {5, 5}, APP_TOOL_CIRCLE, TRUE},
    {"capsule", {5, 5}, APP_TOOL_CAPSULE, TRUE}, {"polygon", {5, 5}, APP_TOOL_POLYGON, FALSE},
    {"point", {5, 5}, APP_TOOL_POINT, TRUE},     {"cut", {5, 15}, APP_TOOL_CUT, TRUE},
};

typedef enum {
  BY_UNDO,
  BY_DELETE,
  BY_ESCAPE,
  BY_FRAME,
  BY_TOOL,
  BY_SAVE,
  BY_LOAD,
  WAYS
} Way;

static void save_and_compare(Rig *rig, const char *expected) {
  g_autofree char *path = test_scratch_path("saved.hitloom.json");
  g_autofree char *saved = NULL;

  g_assert_true(app_editor_save(rig->editor, path, NULL));
  g_assert_true(g_file_get_contents(path, &saved, NULL, NULL));
  g_assert_cmpstr(saved, ==, expected);
}

static void break_off(Rig *rig, Way way, const char *text) {
  AppEditor *editor = rig->editor;

  if (way == BY_UNDO)
    app_editor_undo(editor);
  else if (way == BY_DELETE)
    app_command_delete(editor);
  else if (way == BY_ESCAPE)
    g_assert_true(app_editor_interrupt(editor));
  else if (way == BY_FRAME)
    app_editor_show_frame(editor, 1);
  else if (way == BY_TOOL)
    rig_take(rig, editor->options.tool == APP_TOOL_RECT ? APP_TOOL_CUT : APP_TOOL_RECT);
  else if (way == BY_SAVE)
    save_and_compare(rig, text);
  else
    app_editor_load(editor, doc_history_current(editor->history), NULL, "again", TRUE);
}

static void check_broken_off(const Start *start, Way way, gboolean button_down) {
  g_autoptr(Rig) rig = rig_load(three_frames);
  gboolean deletes = way == BY_DELETE && !start->hides_selection;

  rig_select(rig, "body");
  app_command_set_kind(rig->editor, "push"); /* a step that must not be undone */
  rig_select(rig, "head");
  rig_take(rig, start->tool);

  g_autofree char *before = rig_text(rig);

  if (start->tool == APP_TOOL_POLYGON) {
    rig_click(rig, 40, 0);
    rig_click(rig, 50, 40);
    rig_click(rig, 40, 50);
  }
  if (button_down)
    rig_press(rig, start->from.x, start->from.y);
  rig_move(rig, start->from.x + 9, start->from.y + 3);
  break_off(rig, way, before);
  rig_move(rig, 33, 17);
  rig_release(rig, 34, 18);
  g_assert_false(tools_confirm(rig->tools));

  g_autofree char *after = rig_text(rig);

  rig_assert_steps(rig, way == BY_LOAD ? 0 : 1 + deletes);
  rig_assert_selected(rig, deletes || way == BY_FRAME || way == BY_LOAD ? "" : "head");
  if (deletes)
    rig_assert_shapes(rig, "body rect 10 20 20 10");
  else
    g_assert_cmpstr(after, ==, before);
}

static void test_broken_off(gconstpointer data) {
  const Start *start = data;

  for (Way way = 0; way < WAYS; way++) {
    g_test_message("way %d", way);
    check_broken_off(start, way, TRUE);
    if (start->tool == APP_TOOL_POLYGON)
      check_broken_off(start, way, FALSE);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/history/held-key-is-one-step", test_held_key_is_one_step);
  g_test_add_func("/history/held-key-joins-nothing-else", test_held_key_joins_nothing_else);
  g_test_add_func("/history/undo-goes-to-its-frame", test_undo_goes_to_its_frame);
  g_test_add_func("/history/stepping-frames", test_stepping_frames);
  g_test_add_func("/history/saving", test_saving);
  for (gsize i = 0; i < G_N_ELEMENTS(starts); i++) {
    g_autofree char *path = g_strconcat("/history/broken-off/", starts[i].name, NULL);

    g_test_add_data_func(path, &starts[i], test_broken_off);
  }
  return g_test_run();
}
