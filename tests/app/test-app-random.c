/* Seeded runs of pointer events and commands, in any order. */
#include "rig.h"

enum {
  RUNS = 4,
  EVENTS = 2500,
  FIELD = 24 /* pixels a side, small enough that the pointer often finds something */
};

static int roll(GRand *dice, int sides) {
  return g_rand_int_range(dice, 0, sides);
}

static void use_pointer(Rig *rig, GRand *dice) {
  g_autoptr(GArray) handles =
      grip_handles(app_editor_frame(rig->editor), rig->editor->selection, rig->pointer.zoom);
  HitloomVec2 at = {g_rand_double_range(dice, -2, FIELD), g_rand_double_range(dice, -2, FIELD)};

  if (handles->len > 0 && roll(dice, 3) == 0)
    at = g_array_index(handles, Grip, roll(dice, (int)handles->len)).at;
  else if (roll(dice, 100) == 0)
    at.x *= 1e5;
  rig->pointer.shift = roll(dice, 6) == 0;
  rig->pointer.fine = roll(dice, 6) == 0;
  if (roll(dice, 3) == 0)
    rig_move(rig, at.x, at.y);
  else if (rig->tools->pressed == (roll(dice, 20) != 0))
    rig_release(rig, at.x, at.y);
  else
    rig_press(rig, at.x, at.y);
}

static void use_plain_command(Rig *rig, GRand *dice) {
  static void (*const commands[])(AppEditor *) = {
      app_command_fit,        app_command_merge, app_command_delete, app_command_duplicate,
      app_command_select_all, app_editor_undo,   app_editor_redo,    app_editor_settle};

  commands[roll(dice, G_N_ELEMENTS(commands))](rig->editor);
}

static void use_field(Rig *rig, GRand *dice) {
  static const char *const names[] = {"head", "body", "hit", "é \"x\"", " ", "7"};
  const char *name = names[roll(dice, G_N_ELEMENTS(names))];
  double number = (roll(dice, 80) - 30) / 10.0;
  gboolean flag = g_rand_boolean(dice);
  HitloomRules rules = rig->bout->rules;

  switch (roll(dice, 8)) {
  case 0:
    app_command_shrink(rig->editor, &(EditShrink){number, flag, roll(dice, 16)});
    break;
  case 1:
    app_command_split(rig->editor, "head,body,legs", flag, number > 0);
    break;
  case 2:
    app_command_nudge(rig->editor, (HitloomVec2){number, flag});
    break;
  case 3:
    app_command_set_part(rig->editor, name);
    break;
  case 4:
    app_command_set_kind(rig->editor, name);
    break;
  case 5:
    app_command_set_number(rig->editor, roll(dice, 6), number);
    break;
  case 6:
    app_command_set_origin(rig->editor, (HitloomVec2){number, flag});
    break;
  default:
    rules.test = roll(dice, HITLOOM_TEST_LEADING_EDGE + 1);
    rules.touching = flag;
    app_command_set_rules(rig->editor, &rules);
  }
}

static void use_view(Rig *rig, GRand *dice) {
  switch (roll(dice, 10)) {
  case 0:
    app_editor_step_frame(rig->editor, 1);
    break;
  case 1:
    app_command_select_next(rig->editor, 1);
    break;
  case 2:
    tools_confirm(rig->tools);
    break;
  case 3:
    tools_back(rig->tools);
    break;
  case 4:
    rig->pointer.zoom = g_rand_double_range(dice, 0.5, 32);
    tools_leave(rig->tools);
    break;
  default:
    rig_take(rig, g_rand_boolean(dice) ? APP_TOOL_SELECT : roll(dice, APP_TOOL_CUT + 1));
  }
}

static void use_anything(Rig *rig, GRand *dice) {
  int choice = roll(dice, 20);

  rig->editor->extend_next = roll(dice, 8) == 0;
  if (choice == 0)
    use_plain_command(rig, dice);
  else if (choice == 1)
    use_field(rig, dice);
  else if (choice < 4)
    use_view(rig, dice);
  else
    use_pointer(rig, dice);
}

static void check_state(const Rig *rig) {
  const AppEditor *editor = rig->editor;

  for (guint i = 0; i < editor->selection->len; i++)
    g_assert_nonnull(
        doc_frame_lookup(app_editor_frame(editor), g_array_index(editor->selection, DocId, i)));
  g_assert_cmpint(editor->busy, ==, rig->tools->pressed || rig->tools->corners->len > 0);
  g_assert_true(editor->busy || editor->preview == NULL);
  g_assert_true(rig->bout->sides[APP_SIDE_A].actor.doc == app_editor_doc(editor));
}

/* Returns the file, having checked that the reader takes it. */
static char *save_and_read(const Rig *rig) {
  char *text = rig_text(rig);
  HitloomSheet *sheet = NULL;

  g_assert_cmpint(hitloom_sheet_load(text, strlen(text), NULL, &sheet, NULL), ==, HITLOOM_OK);
  hitloom_sheet_free(sheet);
  return text;
}

static Rig *open_two_frames(void) {
  Rig *rig = rig_new("");
  g_autoptr(Doc) doc = test_doc_new("body rect 2 2 14 18; fist circle 18 8 3");

  test_doc_set_art(doc, "..##..|..##..|######|.####.|.#..#.|.#..#.");
  doc_add_frame(doc, &(HitloomFrameDesc){.name = "bare"});
  app_editor_load(rig->editor, doc, NULL, "doc", TRUE);
  return rig;
}

static void test_run(gconstpointer seed) {
  g_autoptr(GRand) dice = g_rand_new_with_seed(GPOINTER_TO_UINT(seed));
  g_autoptr(Rig) rig = open_two_frames();
  g_autofree char *first = rig_text(rig);

  for (int i = 0; i < EVENTS; i++) {
    use_anything(rig, dice);
    check_state(rig);
  }
  app_editor_interrupt(rig->editor);

  int steps = rig_steps(rig);
  g_autofree char *last = save_and_read(rig);
  g_autofree char *text = NULL;

  g_assert_cmpint(steps, >, EVENTS / 25);
  for (int i = 0; i < steps; i++) {
    app_editor_undo(rig->editor);
    check_state(rig);
    g_free(text);
    text = save_and_read(rig);
  }
  g_assert_cmpstr(text, ==, first);
  g_assert_false(app_editor_is_modified(rig->editor));
  for (int i = 0; i < steps; i++)
    app_editor_redo(rig->editor);

  g_autofree char *redone = rig_text(rig);

  g_assert_cmpstr(redone, ==, last);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  for (guint seed = 1; seed <= RUNS; seed++) {
    g_autofree char *path = g_strdup_printf("/random/seed-%u", seed);

    g_test_add_data_func(path, GUINT_TO_POINTER(seed), test_run);
  }
  return g_test_run();
}
