/* The edits that a key, a button or a field makes. */
#include "rig.h"

#include <math.h>

#define STACK "head rect 10 10 20 10; body rect 10 20 20 10"
#define FIGURE "......|..##..|..##..|.####.|.####.|.#..#.|.#..#.|......"

static void test_fit_a_bare_frame(void) {
  g_autoptr(Rig) rig = rig_with_art("", FIGURE);

  rig_take(rig, APP_TOOL_CIRCLE);
  app_command_fit(rig->editor);
  rig_assert_shapes(rig, "body rect 1 1 4 6");
  rig_assert_selected(rig, "body");
  g_assert_cmpint(rig->editor->options.tool, ==, APP_TOOL_SELECT);
  app_command_fit(rig->editor);
  rig_assert_steps(rig, 1);
}

static void test_fit_rects(void) {
  g_autoptr(Rig) lone = rig_with_art("arm rect 20 20 1 1", FIGURE);
  g_autoptr(Rig) several = rig_with_art("head rect 0 0 6 3; body rect 0 3 6 5", FIGURE);

  app_command_fit(lone->editor);
  rig_assert_shapes(lone, "arm rect 1 1 4 6");
  app_command_fit(several->editor);
  rig_assert_shapes(several, "head rect 2 1 2 2; body rect 1 3 4 4");
  rig_assert_steps(several, 1);
}

static void test_fit_refusals(void) {
  g_autoptr(Rig) artless = rig_new("");
  g_autoptr(Rig) clear = rig_with_art("", "..|..");
  g_autoptr(Rig) round = rig_with_art("ball circle 3 3 2", FIGURE);

  app_command_fit(artless->editor);
  rig_assert_notice(artless, "no art");
  app_command_fit(clear->editor);
  rig_assert_notice(clear, "no solid pixels");
  rig_select(round, "ball");
  app_command_fit(round->editor);
  rig_assert_notice(round, "Only a rectangle");
  rig_assert_selected(round, "ball");
  rig_assert_steps(round, 0);
}

static void test_shrink_and_grow(void) {
  g_autoptr(Rig) rig = rig_new(STACK);

  app_command_shrink(rig->editor, &(EditShrink){.amount = 2});
  rig_assert_shapes(rig, "head rect 12 12 16 8; body rect 12 20 16 8");
  rig_select(rig, "head");
  app_command_shrink(rig->editor, &(EditShrink){.amount = -1, .keep = DOC_SIDE_BOTTOM});
  rig_assert_shapes(rig, "head rect 11 11 18 9; body rect 12 20 16 8");
  g_assert_cmpstr(doc_history_next_undo(rig->editor->history)->label, ==, "Grow");
  app_command_shrink(rig->editor, &(EditShrink){.amount = 0});
  app_command_shrink(rig->editor, &(EditShrink){.amount = -3e6});
  rig_assert_notice(rig, "1,000,000");
  rig_assert_steps(rig, 2);
}

static void test_split_and_merge(void) {
  g_autoptr(Rig) rig = rig_new("body rect 0 0 10 30");

  app_command_split(rig->editor, "head, body, legs", FALSE, FALSE);
  rig_assert_shapes(rig, "head rect 0 0 10 10; body rect 0 10 10 10; legs rect 0 20 10 10");
  rig_assert_selected(rig, "head body legs");
  app_command_merge(rig->editor);
  rig_assert_shapes(rig, "body rect 0 0 10 30");
  rig_assert_selected(rig, "body");
  g_assert_cmpuint(app_editor_doc(rig->editor)->parts->len, ==, 1);
  app_command_split(rig->editor, "back,front", TRUE, FALSE);
  rig_assert_shapes(rig, "back rect 0 0 5 30; front rect 5 0 5 30");
  rig_assert_steps(rig, 3);
}

static void test_split_a_bare_frame(void) {
  g_autoptr(Rig) rig = rig_with_art("", FIGURE);

  app_command_split(rig->editor, "top,bottom", FALSE, FALSE);
  rig_assert_shapes(rig, "top rect 2 1 2 2; bottom rect 1 3 4 4");
  g_assert_cmpint(doc_find_part(app_editor_doc(rig->editor), "body"), ==, -1);
  rig_assert_steps(rig, 1);
}

static void test_split_and_merge_refusals(void) {
  g_autoptr(Rig) rig = rig_new(STACK "; ball circle 3 3 2; thin rect 0 0 9 1");

  app_command_split(rig->editor, "a,b", FALSE, FALSE);
  rig_assert_notice(rig, "Select the one");
  rig_select(rig, "ball");
  app_command_split(rig->editor, "a,b", FALSE, FALSE);
  rig_assert_notice(rig, "Only a rectangle");
  rig_select(rig, "thin");
  app_command_split(rig->editor, "a,b", FALSE, FALSE);
  rig_assert_notice(rig, "too small");
  app_command_split(rig->editor, "", TRUE, FALSE);
  rig_assert_notice(rig, "two or more part names");
  app_command_merge(rig->editor);
  rig_assert_notice(rig, "two or more shapes");
  rig_assert_selected(rig, "thin");
  rig_assert_steps(rig, 0);
}

static void test_duplicate_nudge_delete(void) {
  g_autoptr(Rig) rig = rig_new(STACK);

  rig_select(rig, "head");
  app_command_duplicate(rig->editor);
  app_command_nudge(rig->editor, (HitloomVec2){-1, 0.25});
  rig_assert_shapes(rig, STACK "; head rect 11 12.25 20 10");
  app_command_nudge(rig->editor, (HitloomVec2){2e6, 0});
  rig_assert_notice(rig, "1,000,000");
  app_command_delete(rig->editor);
  rig_assert_shapes(rig, STACK);
  rig_assert_selected(rig, "");
  rig_assert_steps(rig, 3);
}

static void test_nothing_selected(void) {
  g_autoptr(Rig) rig = rig_new(STACK);

  app_command_delete(rig->editor);
  app_command_duplicate(rig->editor);
  app_command_nudge(rig->editor, (HitloomVec2){1, 0});
  app_command_set_part(rig->editor, "arm");
  app_command_set_kind(rig->editor, "hit");
  app_command_set_number(rig->editor, 0, 5);
  rig_assert_steps(rig, 0);
}

static void test_part_and_kind(void) {
  g_autoptr(Rig) rig = rig_new(STACK);

  rig_select(rig, "head");
  app_command_set_kind(rig->editor, "Hit");
  app_command_set_part(rig->editor, "horn");
  rig_assert_selected(rig, "horn");
  g_assert_cmpstr(doc_part_kind(app_editor_doc(rig->editor), "horn"), ==, "hit");
  g_assert_cmpstr(doc_part_kind(app_editor_doc(rig->editor), "body"), ==, "hurt");
  app_command_set_part(rig->editor, "horn");
  app_command_set_kind(rig->editor, "hit");
  app_command_set_part(rig->editor, " ");
  rig_assert_notice(rig, "needs a name");
  app_command_set_kind(rig->editor, "");
  rig_assert_notice(rig, "needs a kind");
  rig_assert_steps(rig, 2);
}

static void test_numbers(void) {
  g_autoptr(Rig) rig = rig_new("body rect 1 2 3 4");
  const double refused[] = {0, -1, 3e6, NAN, INFINITY};

  rig_select(rig, "body");
  app_command_set_number(rig->editor, 2, 7.3);
  for (gsize i = 0; i < G_N_ELEMENTS(refused); i++) {
    app_command_set_number(rig->editor, 3, refused[i]);
    g_assert_nonnull(rig->notice);
    g_clear_pointer(&rig->notice, g_free);
  }
  rig_assert_shapes(rig, "body rect 1 2 7.3 4");
  app_command_set_origin(rig->editor, (HitloomVec2){4, 5.5});
  app_command_set_origin(rig->editor, (HitloomVec2){4, 3e6});
  rig_assert_notice(rig, "origin");
  g_assert_cmpfloat(app_editor_frame(rig->editor)->desc.origin.y, ==, 5.5);
  rig_assert_steps(rig, 2);
}

static void test_rules(void) {
  g_autoptr(Rig) rig = rig_new(STACK);
  HitloomRules rules = app_editor_doc(rig->editor)->rules;

  rules.touching = true;
  app_command_set_rules(rig->editor, &rules);
  app_command_set_rules(rig->editor, &rules);
  rig_assert_steps(rig, 1);

  g_autofree char *text = rig_text(rig);

  g_assert_nonnull(strstr(text, "\"touching\": true"));
  app_editor_undo(rig->editor);
  g_assert_null(app_editor_doc(rig->editor)->settings.rules);
}

static void test_select_next(void) {
  g_autoptr(Rig) rig = rig_new(STACK "; fist point 1 1");
  g_autoptr(Rig) bare = rig_new("");

  app_command_select_next(rig->editor, -1);
  rig_assert_selected(rig, "fist");
  app_command_select_next(rig->editor, 1);
  rig_assert_selected(rig, "head");
  app_command_select_all(rig->editor);
  rig_assert_selected(rig, "head body fist");
  app_command_select_next(bare->editor, 1);
  rig_assert_selected(bare, "");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/commands/fit-a-bare-frame", test_fit_a_bare_frame);
  g_test_add_func("/commands/fit-rects", test_fit_rects);
  g_test_add_func("/commands/fit-refusals", test_fit_refusals);
  g_test_add_func("/commands/shrink-and-grow", test_shrink_and_grow);
  g_test_add_func("/commands/split-and-merge", test_split_and_merge);
  g_test_add_func("/commands/split-a-bare-frame", test_split_a_bare_frame);
  g_test_add_func("/commands/split-and-merge-refusals", test_split_and_merge_refusals);
  g_test_add_func("/commands/duplicate-nudge-delete", test_duplicate_nudge_delete);
  g_test_add_func("/commands/nothing-selected", test_nothing_selected);
  g_test_add_func("/commands/part-and-kind", test_part_and_kind);
  g_test_add_func("/commands/numbers", test_numbers);
  g_test_add_func("/commands/rules", test_rules);
  g_test_add_func("/commands/select-next", test_select_next);
  return g_test_run();
}
