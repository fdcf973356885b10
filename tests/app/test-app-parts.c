/* Properties, and a part's priority, colour and state in the editor. */
#include "rig.h"

#include "app/model/app-commands-across.h"
#include "app/model/app-commands-parts.h"
#include "app/model/app-part-states.h"
#include "doc/doc-properties.h"

#define KEPT "\"id\": 12345678901234567890123, \"a,\\\"}\": [1.50, {\"b\": \"]\\\\\"}]"

static Rig *rig_of_three_frames(void) {
  Rig *rig = rig_load("{'hitloom': 1, 'frames': ["
                      "{'name': 'f', 'shapes': [{'part': 'a', 'rect': [0, 0, 4, 4], "
                      "'properties': {" KEPT "}}]},"
                      "{'name': 'g', 'shapes': [{'part': 'a', 'rect': [0, 0, 4, 4]}]},"
                      "{'name': 'h'}]}");

  rig_select(rig, "a");
  return rig;
}

static gboolean file_has(const Rig *rig, const char *words) {
  g_autofree char *text = rig_text(rig);

  return strstr(text, words) != NULL;
}

static void test_typed_values(void) {
  static const struct {
    const char *typed, *json;
    HitloomValueType type;
  } cases[] = {
      {"-1.50", "-1.50", HITLOOM_VALUE_NUMBER},
      {"false", "false", HITLOOM_VALUE_BOOLEAN},
      {"falsé \"x\"", "\"falsé \\\"x\\\"\"", HITLOOM_VALUE_TEXT},
      {"\"5\"", "\"5\"", HITLOOM_VALUE_TEXT},
      {"\" a\\n\"", "\" a\\n\"", HITLOOM_VALUE_TEXT},
      {"5, \"b\": 6", "\"5, \\\"b\\\": 6\"", HITLOOM_VALUE_TEXT},
      {"", "\"\"", HITLOOM_VALUE_TEXT},
      {"[1, null]", "[1, null]", HITLOOM_VALUE_JSON},
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *json = doc_value_from_typed(cases[i].typed);
    g_autofree char *shown = doc_value_to_typed(json);

    g_assert_cmpstr(json, ==, cases[i].json);
    g_assert_cmpstr(shown, ==, cases[i].typed);
    g_assert_cmpint(doc_value_type(json), ==, cases[i].type);
  }
}

static void test_any_nesting_can_be_saved(void) {
  g_autoptr(Rig) rig = rig_of_three_frames();
  g_autoptr(GString) deep = g_string_new("7");

  for (int depth = 0; depth < HITLOOM_MAX_NESTING; depth++) {
    g_string_append(g_string_prepend(deep, "["), "]");
    app_command_set_property(rig->editor, APP_OWNER_SHAPE, "deep", deep->str);
    g_assert_true(file_has(rig, deep->str));
  }
}

static void test_other_values_survive(void) {
  g_autoptr(Rig) rig = rig_of_three_frames();

  app_command_set_property(rig->editor, APP_OWNER_SHAPE, "damage", "5");
  app_command_set_property(rig->editor, APP_OWNER_SHAPE, "sound", "thud");
  app_command_set_property(rig->editor, APP_OWNER_SHAPE, "damage", "6.0");
  app_command_set_property(rig->editor, APP_OWNER_SHAPE, "damage", "6.0");
  g_assert_true(file_has(rig, "{" KEPT ", \"damage\": 6.0, \"sound\": \"thud\"}"));
  rig_assert_steps(rig, 3);
  app_command_set_property(rig->editor, APP_OWNER_SHAPE, "damage", NULL);
  g_assert_true(file_has(rig, "{" KEPT ", \"sound\": \"thud\"}"));
  g_assert_null(doc_frame_box(doc_frame(app_editor_doc(rig->editor), 1), 0)->desc.properties);
}

static void test_scope(void) {
  g_autoptr(Rig) rig = rig_of_three_frames();

  app_editor_mark_range(rig->editor, 2, 0);
  app_command_set_property(rig->editor, APP_OWNER_SHAPE, "stun", "true");
  app_command_set_property(rig->editor, APP_OWNER_FRAME, "speed", "2");
  rig_assert_steps(rig, 2);
  g_assert_true(file_has(rig, "4], \"properties\": {\"stun\": true}"));
  for (guint i = 0; i < 3; i++)
    g_assert_cmpstr(doc_frame(app_editor_doc(rig->editor), i)->desc.properties, ==,
                    "{\"speed\": 2}");
  app_command_set_property(rig->editor, APP_OWNER_FRAME, "speed", NULL);
  g_assert_null(app_properties(rig->editor, APP_OWNER_FRAME));
}

static void test_part_settings(void) {
  g_autoptr(Rig) rig = rig_of_three_frames();

  app_command_set_priority(rig->editor, -2);
  app_command_set_color(rig->editor, "#FF8000");
  app_command_set_property(rig->editor, APP_OWNER_PART, "armour", "3");
  app_command_set_priority(rig->editor, 0.5);
  rig_assert_notice(rig, "whole number");
  app_command_set_color(rig->editor, "red");
  rig_assert_notice(rig, "six hexadecimal");
  rig_assert_steps(rig, 3);
  g_assert_true(
      file_has(rig, "\"priority\": -2, \"color\": \"ff8000\", \"properties\": {\"armour\": 3}"));
  app_command_set_color(rig->editor, "");
  g_assert_false(file_has(rig, "color"));
}

static void test_rename_property(void) {
  for (AppOwner owner = APP_OWNER_SHAPE; owner <= APP_OWNER_FRAME; owner++) {
    g_autoptr(Rig) rig = rig_of_three_frames();

    app_editor_mark_range(rig->editor, 2, 0);
    app_command_set_property(rig->editor, owner, "old", "1.50");
    app_command_set_property(rig->editor, owner, "other", "2");
    app_command_rename_property(rig->editor, owner, "old", "other");
    rig_assert_notice(rig, "already a property named “other”");
    app_command_rename_property(rig->editor, owner, "old", "");
    rig_assert_notice(rig, "needs a name");
    app_command_rename_property(rig->editor, owner, "old", "new");
    rig_assert_steps(rig, 3);
    g_assert_true(file_has(rig, "{\"new\": 1.50, \"other\": 2}"));
    g_assert_true(file_has(rig, KEPT));
    g_assert_false(file_has(rig, "\"old\""));
  }
}

/* By its own command, and by naming its shapes with all of them in scope. */
static void test_rename_part(void) {
  for (int by_scope = 0; by_scope < 2; by_scope++) {
    g_autoptr(Rig) rig = rig_of_three_frames();

    app_command_set_kind(rig->editor, "hit");
    app_command_set_priority(rig->editor, 2);
    app_command_set_color(rig->editor, "ff8000");
    app_command_set_property(rig->editor, APP_OWNER_PART, "armour", "3");
    app_command_toggle_solo(rig->editor);

    g_autofree char *before = rig_text(rig);
    g_autoptr(GString) expected = g_string_new(before);

    app_editor_mark_range(rig->editor, by_scope ? 2 : 0, 0);
    (by_scope ? app_command_set_part : app_command_rename_part)(rig->editor, "fist");

    g_autofree char *after = rig_text(rig);

    g_assert_cmpuint(g_string_replace(expected, "\"a\"", "\"fist\"", 0), ==, 3);
    g_assert_cmpstr(after, ==, expected->str);
    g_assert_cmpint(app_part_state(rig->editor, "fist"), ==, APP_PART_SOLO);
    rig_assert_steps(rig, 5);
  }
}

static void test_rename_part_refusals(void) {
  g_autoptr(Rig) rig = rig_new("a point 1 1; b point 2 2");

  rig_select(rig, "a");
  app_command_rename_part(rig->editor, "b");
  rig_assert_notice(rig, "already a part named “b”");
  app_command_rename_part(rig->editor, " ");
  rig_assert_notice(rig, "needs a name");
  rig_assert_steps(rig, 0);
}

static void test_a_coloured_part_outlives_its_shapes(void) {
  g_autoptr(Rig) rig = rig_new("a rect 0 0 4 4");

  rig_select(rig, "a");
  app_command_set_color(rig->editor, "000000");
  app_command_delete(rig->editor);
  g_assert_true(file_has(rig, "\"color\": \"000000\""));
}

#define NESTED "a rect 10 10 40 40; b rect 20 20 10 10"

static void test_out_of_reach(gconstpointer state) {
  g_autoptr(Rig) rig = rig_new(NESTED);

  rig_select(rig, "b");
  app_editor_set_part_state(rig->editor, "b", *(const AppPartState *)state, TRUE);
  rig_assert_selected(rig, "");
  rig_click(rig, 25, 25);
  rig_assert_selected(rig, "a");
  app_command_select_next(rig->editor, 1);
  rig_assert_selected(rig, "a");
  rig_drag(rig, 70, 70, 5, 5);
  rig_assert_selected(rig, "a");
  app_command_select_all(rig->editor);
  rig_assert_selected(rig, "a");
  rig_assert_steps(rig, 0);
  app_editor_select(rig->editor, NULL);
  app_command_shrink(rig->editor, &(EditShrink){.amount = 1});
  rig_assert_shapes(rig, "a rect 11 11 38 38; b rect 20 20 10 10");
  rig_take(rig, APP_TOOL_CUT);
  rig_drag(rig, 5, 25, 60, 25);
  g_assert_cmpuint(app_editor_frame(rig->editor)->boxes->len, ==, 3);
  g_assert_true(file_has(rig, "[20, 20, 10, 10]"));
}

static void test_nothing_within_reach(void) {
  g_autoptr(Rig) rig = rig_new("a rect 1 1 4 4");

  app_editor_set_part_state(rig->editor, "a", APP_PART_LOCKED, TRUE);
  app_command_shrink(rig->editor, &(EditShrink){.amount = 1});
  app_command_merge(rig->editor);
  app_command_mirror(rig->editor);
  app_command_split(rig->editor, "x,y", FALSE, FALSE);
  app_command_select_next(rig->editor, 1);
  rig_assert_steps(rig, 0);
}

static void test_solo_keeps_what_was_hidden(void) {
  g_autoptr(Rig) rig = rig_new(NESTED "; c point 1 1");

  app_editor_set_part_state(rig->editor, "c", APP_PART_HIDDEN, TRUE);
  app_editor_set_part_state(rig->editor, "a", APP_PART_SOLO, TRUE);
  app_editor_set_part_state(rig->editor, "b", APP_PART_SOLO, TRUE);
  app_command_select_all(rig->editor);
  rig_assert_selected(rig, "b");
  app_editor_set_part_state(rig->editor, "a", APP_PART_HIDDEN, FALSE);
  app_command_select_all(rig->editor);
  rig_assert_selected(rig, "a b");
  g_assert_cmpint(app_part_state(rig->editor, "b"), ==, 0);
}

static void test_drawing_reveals_a_hidden_part(void) {
  g_autoptr(Rig) rig = rig_new("");

  app_editor_set_part_state(rig->editor, "body", APP_PART_HIDDEN, TRUE);
  rig_take(rig, APP_TOOL_RECT);
  rig_drag(rig, 10, 10, 20, 20);
  rig_assert_selected(rig, "body");
}

static void assert_within_reach(Rig *rig, const char *parts) {
  app_command_select_all(rig->editor);
  rig_assert_selected(rig, parts);
}

static void test_state_commands(void) {
  g_autoptr(Rig) rig = rig_new(NESTED "; c point 1 1; d point 2 2; e point 3 3");

  rig_select(rig, "a b");
  app_command_toggle_solo(rig->editor);
  rig_assert_notice(rig, "one part");
  app_command_restrict_parts(rig->editor, APP_PART_HIDDEN);
  rig_select(rig, "c");
  app_command_restrict_parts(rig->editor, APP_PART_LOCKED);
  rig_select(rig, "d");
  app_command_toggle_solo(rig->editor);
  assert_within_reach(rig, "d");
  app_command_toggle_solo(rig->editor);
  assert_within_reach(rig, "d e");
  rig_select(rig, "d");
  app_command_toggle_solo(rig->editor);
  app_command_release_parts(rig->editor);
  assert_within_reach(rig, "a b c d e");
  rig_assert_steps(rig, 0);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/parts/typed-values", test_typed_values);
  g_test_add_func("/parts/nesting", test_any_nesting_can_be_saved);
  g_test_add_func("/parts/other-values-survive", test_other_values_survive);
  g_test_add_func("/parts/scope", test_scope);
  g_test_add_func("/parts/settings", test_part_settings);
  g_test_add_func("/parts/coloured-part-stays", test_a_coloured_part_outlives_its_shapes);
  g_test_add_data_func("/parts/hidden", &(AppPartState){APP_PART_HIDDEN}, test_out_of_reach);
  g_test_add_data_func("/parts/locked", &(AppPartState){APP_PART_LOCKED}, test_out_of_reach);
  g_test_add_func("/parts/nothing-within-reach", test_nothing_within_reach);
  g_test_add_func("/parts/solo", test_solo_keeps_what_was_hidden);
  g_test_add_func("/parts/drawing-reveals", test_drawing_reveals_a_hidden_part);
  g_test_add_func("/parts/rename-property", test_rename_property);
  g_test_add_func("/parts/rename", test_rename_part);
  g_test_add_func("/parts/rename-refusals", test_rename_part_refusals);
  g_test_add_func("/parts/state-commands", test_state_commands);
  return g_test_run();
}
