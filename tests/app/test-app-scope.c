/* Edits of many frames, and edits of animations. */
#include "rig.h"

#include "app/model/app-animations.h"
#include "app/model/app-scope.h"

static const char four_frames[] =
    "{'hitloom': 1, 'parts': [{'name': 'fist', 'kind': 'hit'}], 'frames': ["
    " {'name': 'a', 'origin': [50, 50], 'shapes': [{'part': 'body', 'rect': [10, 10, 20, 20]}]},"
    " {'name': 'b', 'origin': [50, 54], 'shapes': [{'part': 'body', 'rect': [12, 12, 3, 20]},"
    "                                              {'part': 'fist', 'circle': [40, 9, 3]}]},"
    " {'name': 'c', 'origin': [50, 50]},"
    " {'name': 'd', 'origin': [50, 50], 'shapes': [{'part': 'body', 'circle': [9, 9, 5]}]}],"
    " 'animations': ["
    "  {'name': 'jab', 'loop': false, 'steps': [{'frame': 'a', 'ms': 50}, {'frame': 'b', 'ms': 50},"
    "                                           {'frame': 'c', 'ticks': 6}]},"
    "  {'name': 'idle', 'steps': [{'frame': 'c', 'ms': 10}, {'frame': 'd', 'ms': 10}]}]}";

static Rig *rig_in_scope(AppScope scope) {
  Rig *rig = rig_load(four_frames);
  AppOptions options = rig->editor->options;

  options.scope = scope;
  app_editor_set_options(rig->editor, &options);
  return rig;
}

static void assert_frame(const Rig *rig, guint index, const char *expected) {
  g_autoptr(Doc) draft = app_editor_draft(rig->editor);

  doc_restore_frame(draft, 0, doc_frame(app_editor_doc(rig->editor), index));
  test_assert_shapes(draft, expected);
}

#define assert_text(made, expected)      \
  G_STMT_START {                         \
    g_autofree char *text = made;        \
    g_assert_cmpstr(text, ==, expected); \
  }                                      \
  G_STMT_END

static void test_a_move_reaches_every_counterpart_in_scope(void) {
  g_autoptr(Rig) rig = rig_in_scope(APP_SCOPE_ANIMATION);
  g_autofree char *before = rig_text(rig);

  rig_drag(rig, 20, 20, 23, 21);
  rig_assert_steps(rig, 1);
  assert_frame(rig, 1, "body rect 15 13 3 20; fist circle 40 9 3");
  assert_frame(rig, 2, "");
  assert_frame(rig, 3, "body circle 9 9 5");
  app_editor_undo(rig->editor);
  assert_text(rig_text(rig), before);
}

static void test_a_frame_that_refuses_is_left_whole(void) {
  g_autoptr(Rig) rig = rig_in_scope(APP_SCOPE_ALL);

  rig_select(rig, "body");
  rig_drag(rig, 30, 30, 25, 28);
  rig_assert_shapes(rig, "body rect 10 10 15 18");
  assert_frame(rig, 1, "body rect 12 12 3 20; fist circle 40 9 3");
  assert_frame(rig, 3, "body circle 9 9 5");
}

static void test_new_shapes_and_cuts_go_by_the_origin(void) {
  g_autoptr(Rig) rig = rig_in_scope(APP_SCOPE_ANIMATION);

  rig_take(rig, APP_TOOL_CUT);
  rig_drag(rig, 5, 15, 35, 15);
  rig_take(rig, APP_TOOL_POINT);
  rig_click(rig, 1, 2);
  rig_assert_steps(rig, 2);
  assert_frame(rig, 1,
               "head rect 12 12 3 7; body rect 12 19 3 13; fist circle 40 9 3; point point 1 6");
  assert_frame(rig, 2, "point point 1 2");
}

static void test_typed_numbers_are_absolute(void) {
  g_autoptr(Rig) rig = rig_in_scope(APP_SCOPE_ALL);

  rig_select(rig, "body");
  app_command_set_number(rig->editor, 2, 8);
  app_command_set_origin(rig->editor, (HitloomVec2){7, 50});
  assert_frame(rig, 1, "body rect 12 12 8 20; fist circle 40 9 3");
  assert_frame(rig, 3, "body circle 9 9 5");
  g_assert_cmpfloat(doc_frame(app_editor_doc(rig->editor), 1)->desc.origin.x, ==, 7);
  g_assert_cmpfloat(doc_frame(app_editor_doc(rig->editor), 1)->desc.origin.y, ==, 54);
}

static void test_marks_widen_and_narrow_the_scope(void) {
  g_autoptr(Rig) rig = rig_in_scope(APP_SCOPE_FRAME);

  rig_select(rig, "body");
  app_editor_mark_range(rig->editor, 3, 1);
  g_assert_cmpuint(app_editor_mark_anchor(rig->editor), ==, 3);
  app_command_delete(rig->editor);
  rig_assert_shapes(rig, "body rect 10 10 20 20");
  assert_frame(rig, 1, "fist circle 40 9 3");
  assert_frame(rig, 3, "");
  app_editor_show_frame(rig->editor, 0);
  g_assert_cmpint(rig->editor->options.scope, ==, APP_SCOPE_FRAME);
}

static void test_the_list_follows_its_animation(void) {
  g_autoptr(Rig) rig = rig_in_scope(APP_SCOPE_FRAME);
  g_autofree char *before = rig_text(rig);

  app_editor_list_animation(rig->editor, 0);
  app_animation_rename(rig->editor, "idle");
  rig_assert_notice(rig, "Another animation");
  app_animation_rename(rig->editor, "poke");
  app_animation_move(rig->editor, 1);
  app_animation_move(rig->editor, 1);
  rig_assert_steps(rig, 2);
  g_assert_cmpint(rig->editor->animation, ==, 1);
  g_assert_cmpstr(app_animation(rig->editor)->desc.name, ==, "poke");
  app_animation_delete(rig->editor);
  g_assert_null(app_animation(rig->editor));
  g_assert_cmpuint(rig->editor->listed->len, ==, 4);
  for (int i = 0; i < 3; i++)
    app_editor_undo(rig->editor);
  assert_text(rig_text(rig), before);
}

static void test_durations_as_typed(void) {
  static const char *const cases[][2] = {
      {"80", "80 ms"},     {"12,5MS", "12.5 ms"}, {"6t", "6 ticks"}, {"-1 ticks", "-1 ticks"},
      {"1.5 ticks", NULL}, {"-1", NULL},          {"2 s", NULL},     {"", NULL}};

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(Rig) rig = rig_in_scope(APP_SCOPE_FRAME);

    app_editor_list_animation(rig->editor, 0);
    app_animation_set_duration(rig->editor, cases[i][0]);
    assert_text(app_animation_duration(rig->editor), cases[i][1] != NULL ? cases[i][1] : "50 ms");
    g_assert_true((rig->notice == NULL) == (cases[i][1] != NULL));
    app_editor_step_frame(rig->editor, 1);
    assert_text(app_animation_duration(rig->editor), "50 ms");
  }
}

static void test_playback(void) {
  g_autoptr(Rig) rig = rig_in_scope(APP_SCOPE_FRAME);
  gboolean ended = FALSE;

  app_editor_list_animation(rig->editor, 0);

  g_autoptr(AppPlayback) playback = app_playback_new(rig->editor);

  g_assert_cmpuint(app_playback_frame(playback, 50, &ended), ==, 1);
  g_assert_cmpuint(app_playback_frame(playback, 199, &ended), ==, 2);
  g_assert_false(ended);
  g_assert_cmpuint(app_playback_frame(playback, 200, &ended), ==, 2);
  g_assert_true(ended);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/scope/move", test_a_move_reaches_every_counterpart_in_scope);
  g_test_add_func("/scope/refusal", test_a_frame_that_refuses_is_left_whole);
  g_test_add_func("/scope/origin", test_new_shapes_and_cuts_go_by_the_origin);
  g_test_add_func("/scope/numbers", test_typed_numbers_are_absolute);
  g_test_add_func("/scope/marks", test_marks_widen_and_narrow_the_scope);
  g_test_add_func("/animations/list", test_the_list_follows_its_animation);
  g_test_add_func("/animations/durations", test_durations_as_typed);
  g_test_add_func("/animations/playback", test_playback);
  return g_test_run();
}
