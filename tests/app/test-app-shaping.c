/* Adding and removing a polygon's corners, and snapping to edges. */
#include "rig.h"

#define TRIANGLE "a polygon 10 10 30 10 20 30"
#define WALL "wall rect 40.3 40.3 10 10"

static Rig *rig_selecting(const char *shapes) {
  Rig *rig = rig_new(shapes);

  rig_select(rig, "a");
  return rig;
}

static void assert_hint(const Rig *rig, const char *words) {
  g_assert_nonnull(strstr(tools_hint(rig->tools), words));
}

static void test_add_corner(void) {
  g_autoptr(Rig) rig = rig_selecting(TRIANGLE);

  assert_hint(rig, "middle");
  rig_move(rig, 15.2, 20);
  assert_hint(rig, "add a corner");
  rig_click(rig, 15.2, 20);
  rig_assert_shapes(rig, TRIANGLE " 15 20");
  rig_drag(rig, 20, 10, 21.2, 4.8);
  rig_assert_shapes(rig, "a polygon 10 10 21 5 30 10 20 30 15 20");
  rig_assert_selected(rig, "a");
  rig_assert_steps(rig, 2);
}

static void test_short_edges_have_no_handle(void) {
  g_autoptr(Rig) rig = rig_selecting("a polygon 0 0 3 0 0 20");
  g_autoptr(GArray) handles =
      grip_handles(app_editor_frame(rig->editor), rig->editor->selection, 8);

  g_assert_cmpuint(handles->len, ==, 3 + 2);
}

static void test_crossing_drag(void) {
  g_autoptr(Rig) rig = rig_selecting(TRIANGLE);

  rig_press(rig, 20, 10);
  rig_move(rig, 40, 20);
  g_assert_null(rig->notice);
  rig_release(rig, 40, 20);
  rig_assert_notice(rig, "crosses");
  rig_assert_shapes(rig, TRIANGLE);
  rig_assert_steps(rig, 0);
  rig_drag(rig, 20, 30, 20, 10);
  rig_assert_notice(rig, "polygon");
}

static void test_corner_limit(void) {
  g_autoptr(GString) shapes = g_string_new("a polygon 10 10 1000 10");

  for (int i = 2; i < HITLOOM_MAX_CORNERS; i++)
    g_string_append_printf(shapes, " %d %d", 1000 - i, 900 + i % 2);

  g_autoptr(Rig) rig = rig_selecting(shapes->str);

  rig_click(rig, 505, 10);
  rig_assert_notice(rig, "limit");
  rig_assert_steps(rig, 0);
}

static void test_remove_corner(void) {
  g_autoptr(Rig) rig = rig_selecting(TRIANGLE " 5 20");

  rig_move(rig, 20, 15);
  g_assert_false(tools_back(rig->tools));
  rig_move(rig, 5, 20);
  assert_hint(rig, "Delete");
  g_assert_true(tools_back(rig->tools));
  rig_assert_shapes(rig, TRIANGLE);
  rig_move(rig, 10, 10);
  g_assert_true(tools_back(rig->tools));
  rig_assert_notice(rig, "three corners");
  rig_assert_steps(rig, 1);
  app_command_nudge(rig->editor, (HitloomVec2){9, 9});
  g_assert_false(tools_back(rig->tools));
}

static void test_removal_would_cross(void) {
  g_autoptr(Rig) rig = rig_selecting("a polygon 10 10 30 10 30 30 25 15 10 15");

  rig_move(rig, 30, 10);
  g_assert_true(tools_back(rig->tools));
  rig_assert_notice(rig, "crosses");
  rig_assert_steps(rig, 0);
}

static void set_snap_edges(Rig *rig, gboolean on) {
  AppOptions options = rig->editor->options;

  options.snap_edges = on;
  app_editor_set_options(rig->editor, &options);
}

enum {
  SHIFT = 1,
  FINE = 2,
  OFF = 4
};

static void test_snap_to_shapes(void) {
  static const struct {
    AppTool tool;
    const char *before;
    HitloomVec2 from, to;
    const char *after;
    int flags;
  } drags[] = {
      {APP_TOOL_RECT, "", {20, 20}, {40, 50.7}, "; body rect 20 20 20.3 30.3"},
      {APP_TOOL_RECT, "", {20, 20}, {39.4, 51}, "; body rect 20 20 19 31"},
      {APP_TOOL_RECT, "", {20, 20}, {40, 50}, "; body rect 20 20 20 30", FINE},
      {APP_TOOL_RECT, "", {20, 20}, {40, 50}, "; body rect 20 20 20 30", OFF},
      {APP_TOOL_CIRCLE, "", {30, 70}, {20, 70}, "; body circle 30 70 10.3"},
      {APP_TOOL_POINT, "", {40, 50}, {40, 50}, "; point point 40.3 50.3"},
      {APP_TOOL_SELECT, "; a rect 10 10 8 8", {14, 14}, {36, 15}, "; a rect 32.3 11 8 8"},
      {APP_TOOL_SELECT, "; a rect 10 40 8 8", {14, 44}, {54, 45}, "; a rect 50.3 40 8 8", SHIFT},
      {APP_TOOL_SELECT, "; a rect 10 10 8 8", {14, 14}, {14.6, 14}, "; a rect 11 10 8 8"},
      {APP_TOOL_SELECT, "; a rect 10 10 8 8", {18, 18}, {40, 40}, "; a rect 10 10 30.3 30.3"},
      {APP_TOOL_SELECT, "; a circle 30 70 5", {35, 70}, {40, 70}, "; a circle 30 70 10.3"}};

  for (guint i = 0; i < G_N_ELEMENTS(drags); i++) {
    g_autofree char *before = g_strconcat(WALL, drags[i].before, NULL);
    g_autofree char *after = g_strconcat(WALL, drags[i].after, NULL);
    g_autoptr(Rig) rig = rig_selecting(before);

    set_snap_edges(rig, !(drags[i].flags & OFF));
    rig_take(rig, drags[i].tool);
    rig->pointer.shift = (drags[i].flags & SHIFT) != 0;
    rig->pointer.fine = (drags[i].flags & FINE) != 0;
    rig_drag(rig, drags[i].from.x, drags[i].from.y, drags[i].to.x, drags[i].to.y);
    rig_assert_shapes(rig, after);
  }
}

static void test_snap_to_art(void) {
  g_autoptr(Rig) rig = rig_with_art("", "........|.######.|.######.|.######.|.######.|.######.");

  set_snap_edges(rig, TRUE);
  rig_take(rig, APP_TOOL_RECT);
  rig->pointer.zoom = 2;
  rig_drag(rig, -1, -1, 9, 8);
  rig_assert_shapes(rig, "body rect 1 1 6 5");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/corners/add", test_add_corner);
  g_test_add_func("/corners/short-edges", test_short_edges_have_no_handle);
  g_test_add_func("/corners/crossing-drag", test_crossing_drag);
  g_test_add_func("/corners/limit", test_corner_limit);
  g_test_add_func("/corners/remove", test_remove_corner);
  g_test_add_func("/corners/removal-would-cross", test_removal_would_cross);
  g_test_add_func("/snap/shapes", test_snap_to_shapes);
  g_test_add_func("/snap/art", test_snap_to_art);
  return g_test_run();
}
