/* Edits of an animation's steps, and what the timeline is told about them. */
#include "rig.h"

#include "app/model/app-animations.h"
#include "app/model/app-chart.h"

static const char moves[] =
    "{'hitloom': 1, 'tick_rate': 50, 'parts': [{'name': 'fist', 'kind': 'hit'}], 'frames': ["
    " {'name': 'a', 'origin': [5, 6], 'shapes': [{'part': 'body', 'polygon': [0, 0, 9, 0, 0, 9]}]},"
    " {'name': 'b', 'shapes': [{'part': 'fist', 'circle': [40, 9, 3]}]},"
    " {'name': 'c'},"
    " {'name': 'd', 'shapes': [{'part': 'fist', 'circle': [9, 9, 5]}]},"
    " {'name': 'a_jab'}],"
    " 'animations': ["
    "  {'name': 'jab', 'loop_from': 2, 'steps': [{'frame': 'a', 'ms': 10}, {'frame': 'b', 'ms': "
    "20},"
    "    {'frame': 'c', 'ms': 30}, {'frame': 'd', 'ticks': 4}, {'frame': 'a', 'ms': 50}]},"
    "  {'name': 'idle', 'steps': [{'frame': 'a', 'ticks': 7}, {'frame': 'b', 'ticks': 2},"
    "    {'frame': 'a_jab', 'ticks': -1}]}]}";

static Rig *rig_listing(int animation, guint from, guint to) {
  Rig *rig = rig_load(moves);

  app_editor_list_animation(rig->editor, animation);
  app_editor_mark_range(rig->editor, from, to);
  return rig;
}

/* `expected` is such as "a:10 b:20". */
static void assert_steps(const Rig *rig, guint animation, const char *expected) {
  const GArray *steps = doc_animation(app_editor_doc(rig->editor), animation)->steps;
  g_autoptr(GString) text = g_string_new(NULL);

  for (guint i = 0; i < steps->len; i++)
    g_string_append_printf(text, "%s%s:%g", i > 0 ? " " : "",
                           g_array_index(steps, HitloomStepDesc, i).frame,
                           g_array_index(steps, HitloomStepDesc, i).duration);
  g_assert_cmpstr(text->str, ==, expected);
}

/* Takes `words`, whose unbreakable spaces count as plain ones. */
static void assert_words(char *words, const char *expected) {
  g_autoptr(GString) text = g_string_new(words);

  g_free(words);
  g_string_replace(text, "\u00A0", " ", 0);
  g_assert_cmpstr(text->str, ==, expected);
}

static void assert_current(const Rig *rig, int animation, const char *frame, guint marked) {
  g_assert_cmpint(rig->editor->animation, ==, animation);
  g_assert_cmpstr(app_editor_frame(rig->editor)->desc.name, ==, frame);
  g_assert_cmpuint(rig->editor->marked->len, ==, marked);
}

static void test_phases_have_gaps_and_times(void) {
  g_autoptr(Rig) rig = rig_listing(0, 3, 3);
  g_autoptr(AppChart) chart = app_chart_new(rig->editor);

  g_signal_connect_swapped(rig->editor, "changed", G_CALLBACK(app_chart_follow), chart);
  assert_words(app_chart_describe_phases(chart),
               "Startup 1 (10 ms), active 2 (100 ms), gap 1 (30 ms), recovery 1 (50 ms)");
  g_assert_cmpuint(app_chart_use(chart, 0)->phases, ==,
                   1 << APP_PHASE_STARTUP | 1 << APP_PHASE_RECOVERY);
  g_assert_cmpuint(app_chart_use(chart, 2)->phases, ==, 1 << APP_PHASE_GAP);
  rig_select(rig, "fist");
  app_command_delete(rig->editor);
  assert_words(app_chart_describe_phases(chart),
               "Startup 1 (10 ms), active 1 (20 ms), recovery 3 (160 ms)");
  app_editor_list_animation(rig->editor, 1);
  assert_words(app_chart_describe_phases(chart),
               "Startup 1 (7 ticks), active 1 (2 ticks), recovery 1 (∞)");
  app_editor_list_animation(rig->editor, -1);
  assert_words(app_chart_describe_phases(chart), "");
  g_signal_handlers_disconnect_by_data(rig->editor, chart);
}

static void test_shared_and_repeated_frames(void) {
  g_autoptr(Rig) rig = rig_listing(0, 0, 0);
  g_autoptr(AppChart) chart = app_chart_new(rig->editor);

  g_assert_true(app_chart_has_repeats(chart));
  g_assert_cmpuint(app_chart_use(chart, 0)->showings, ==, 2);
  g_assert_cmpint(app_chart_step(chart, app_chart_use(chart, 0)->first_step)->next, ==, 4);
  assert_words(app_chart_describe_sharing(chart, 0), "Shared by jab, idle");
  assert_words(app_chart_describe_sharing(chart, 2), "");
  app_editor_list_animation(rig->editor, 1);
  app_chart_follow(chart, APP_CHANGED_LIST);
  g_assert_false(app_chart_has_repeats(chart));
  g_assert_cmpuint(app_chart_use(chart, 0)->showings, ==, 1);
}

static void test_moved_frames_stay_marked(void) {
  g_autoptr(Rig) rig = rig_listing(0, 1, 2);

  app_animation_move_frames(rig->editor, FALSE);
  app_animation_move_frames(rig->editor, FALSE);
  assert_steps(rig, 0, "b:20 c:30 a:10 d:4 a:50");
  rig_assert_steps(rig, 1);
  app_animation_move_frames(rig->editor, TRUE);
  app_animation_move_frames(rig->editor, TRUE);
  assert_steps(rig, 0, "a:10 d:4 b:20 c:30 a:50");
  assert_current(rig, 0, "c", 2);
}

static void test_removing_keeps_the_loop_and_one_step(void) {
  g_autoptr(Rig) rig = rig_listing(0, 0, 0);
  g_autofree char *before = rig_text(rig);

  app_animation_remove_frames(rig->editor);
  assert_steps(rig, 0, "b:20 c:30 d:4");
  assert_current(rig, 0, "b", 1);
  g_assert_cmpuint(app_animation(rig->editor)->desc.loop_from, ==, 1);
  app_editor_mark_range(rig->editor, 1, 2);
  app_animation_remove_frames(rig->editor);
  g_assert_cmpuint(app_animation(rig->editor)->desc.loop_from, ==, 0);
  app_animation_remove_frames(rig->editor);
  rig_assert_notice(rig, "needs a frame");
  assert_steps(rig, 0, "b:20");
  app_editor_undo(rig->editor);
  app_editor_undo(rig->editor);
  assert_words(rig_text(rig), before);
}

static void test_added_steps_take_the_last_duration(void) {
  g_autoptr(Rig) rig = rig_listing(-1, 2, 3);

  app_animation_add_frames(rig->editor, 1);
  assert_steps(rig, 1, "a:7 b:2 a_jab:-1 c:2 d:2");
  assert_current(rig, -1, "d", 2);
  rig_assert_steps(rig, 1);
}

static void test_make_unique_parts_animations_and_then_steps(void) {
  g_autoptr(Rig) rig = rig_listing(0, 0, 0);
  g_autofree char *before = rig_text(rig);

  app_animation_make_unique(rig->editor);
  assert_steps(rig, 0, "a_jab2:10 b:20 c:30 d:4 a_jab2:50");
  assert_steps(rig, 1, "a:7 b:2 a_jab:-1");
  assert_current(rig, 0, "a_jab2", 1);
  g_assert_cmpfloat(app_editor_frame(rig->editor)->desc.origin.y, ==, 6);
  rig_select(rig, "body");
  rig_assert_selected(rig, "body");
  app_command_delete(rig->editor);
  g_assert_cmpuint(doc_frame(app_editor_doc(rig->editor), 0)->boxes->len, ==, 1);
  app_animation_make_unique(rig->editor);
  assert_steps(rig, 0, "a_jab2:10 b:20 c:30 d:4 a_jab2_jab:50");
  app_animation_make_unique(rig->editor);
  rig_assert_notice(rig, "No selected frame");
  rig_assert_steps(rig, 3);
  for (int i = 0; i < 3; i++)
    app_editor_undo(rig->editor);
  assert_words(rig_text(rig), before);
}

static void test_redoing_make_unique_stays_in_the_animation(void) {
  g_autoptr(Rig) rig = rig_listing(0, 0, 0);

  app_animation_make_unique(rig->editor);
  app_editor_undo(rig->editor);
  assert_current(rig, 0, "a", 1);
  app_editor_redo(rig->editor);
  assert_current(rig, 0, "a_jab2", 1);
}

static void test_the_first_animation_keeps_the_originals(void) {
  g_autoptr(Rig) rig = rig_listing(-1, 0, 2);

  app_animation_make_unique(rig->editor);
  assert_steps(rig, 0, "a:10 b:20 c:30 d:4 a:50");
  assert_steps(rig, 1, "a_idle:7 b_idle:2 a_jab:-1");
  assert_current(rig, -1, "c", 3);
  rig_assert_steps(rig, 1);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/chart/phases", test_phases_have_gaps_and_times);
  g_test_add_func("/chart/sharing", test_shared_and_repeated_frames);
  g_test_add_func("/steps/move", test_moved_frames_stay_marked);
  g_test_add_func("/steps/remove", test_removing_keeps_the_loop_and_one_step);
  g_test_add_func("/steps/add", test_added_steps_take_the_last_duration);
  g_test_add_func("/steps/unique", test_make_unique_parts_animations_and_then_steps);
  g_test_add_func("/steps/unique-redo", test_redoing_make_unique_stays_in_the_animation);
  g_test_add_func("/steps/unique-in-all", test_the_first_animation_keeps_the_originals);
  return g_test_run();
}
