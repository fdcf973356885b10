/* The canvas tools: pointer events in, shapes and a selection out. */
#include "rig.h"

#define BOX "body rect 10 10 20 20"
#define CIRCLE "body circle 20 20 8"
#define CAPSULE "body capsule 10 20 30 20 4"
#define TRIANGLE "body polygon 10 10 30 10 20 30"
#define STACK "head rect 10 10 20 10; body rect 10 20 20 10"

enum {
  SHIFT = 1,
  FINE = 2,
  NO_SNAP = 4
};

/* One drag, begun with everything selected. NULL `after`: it changes nothing. */
typedef struct {
  const char *name;
  const char *before;
  HitloomVec2 from, to;
  const char *after;
  AppTool tool;
  int modifiers;
  const char *notice; /* words of the refusal, or NULL */
} Gesture;

static const Gesture gestures[] = {
    {"draw/rect", "", {1.6, 2.4}, {9.7, 8.2}, "body rect 2 2 8 6", APP_TOOL_RECT},
    {"draw/rect-backwards", "", {9, 8}, {-1, 2}, "body rect -1 2 10 6", APP_TOOL_RECT},
    {"draw/square", "", {9, 8}, {1, 10}, "body rect 1 8 8 8", APP_TOOL_RECT, SHIFT},
    {"draw/second", BOX, {0, 0}, {4, 4}, BOX "; body2 rect 0 0 4 4", APP_TOOL_RECT},
    {"draw/circle", "", {10, 10}, {13, 14}, "body circle 10 10 5", APP_TOOL_CIRCLE},
    {"draw/capsule", "", {0, 0}, {12, 16}, "body capsule 0 0 12 16 5", APP_TOOL_CAPSULE},
    {"draw/level-capsule", "", {0, 0}, {12, 3}, "body capsule 0 0 12 0 3", APP_TOOL_CAPSULE, SHIFT},
    {"draw/point", "", {3.4, 4.6}, {3.4, 4.6}, "point point 3 5", APP_TOOL_POINT},
    {"draw/dragged-point", "", {3, 4}, {8, 9}, "point point 8 9", APP_TOOL_POINT},
    {"draw/flat-rect", BOX, {0, 0}, {9, 0.2}, NULL, APP_TOOL_RECT},
    {"draw/empty-circle", BOX, {0, 0}, {0.4, 0.4}, NULL, APP_TOOL_CIRCLE},
    {"draw/empty-capsule", BOX, {0, 0}, {0.4, 0.4}, NULL, APP_TOOL_CAPSULE},
    {"snap/fine", "", {1.3, 2.4}, {9.7, 8}, "body rect 1.25 2.5 8.5 5.5", APP_TOOL_RECT, FINE},
    {"snap/off", "", {1.3, -0.1}, {1.3, -0.1}, "point point 1.25 0", APP_TOOL_POINT, NO_SNAP},
    {"snap/keeps-fractions",
     "body rect 10.5 10 20 20",
     {20, 20},
     {22.2, 20},
     "body rect 12.5 10 20 20",
     APP_TOOL_SELECT},
    {"move/rect", BOX, {20, 20}, {23.4, 17.6}, "body rect 13 8 20 20", APP_TOOL_SELECT},
    {"move/straight", BOX, {20, 20}, {22, 27}, "body rect 10 17 20 20", APP_TOOL_SELECT, SHIFT},
    {"move/polygon",
     TRIANGLE,
     {20, 15},
     {21, 17},
     "body polygon 11 12 31 12 21 32",
     APP_TOOL_SELECT},
    {"move/point", "p point 0 0", {0.3, 0}, {5.3, 2}, "p point 5 2", APP_TOOL_SELECT},
    {"move/several",
     STACK,
     {20, 14},
     {21, 16},
     "head rect 11 12 20 10; body rect 11 22 20 10",
     APP_TOOL_SELECT},
    {"move/tiny-rect", "a rect 5 5 1 1", {5.5, 5.5}, {8.5, 5.5}, "a rect 8 5 1 1", APP_TOOL_SELECT},
    {"move/tiny-circle", "a circle 5 5 0.5", {5, 5}, {8, 5}, "a circle 8 5 0.5", APP_TOOL_SELECT},
    {"move/under-a-pixel", BOX, {20, 20}, {20.4, 20.4}, NULL, APP_TOOL_SELECT},
    {"handle/top-left", BOX, {10, 10}, {12, 13}, "body rect 12 13 18 17", APP_TOOL_SELECT},
    {"handle/top", BOX, {20, 10}, {22, 13}, "body rect 10 13 20 17", APP_TOOL_SELECT},
    {"handle/top-right", BOX, {30, 10}, {32, 13}, "body rect 10 13 22 17", APP_TOOL_SELECT},
    {"handle/left", BOX, {10, 20}, {12, 23}, "body rect 12 10 18 20", APP_TOOL_SELECT},
    {"handle/right", BOX, {30, 20}, {32, 23}, "body rect 10 10 22 20", APP_TOOL_SELECT},
    {"handle/bottom-left", BOX, {10, 30}, {12, 33}, "body rect 12 10 18 23", APP_TOOL_SELECT},
    {"handle/bottom", BOX, {20, 30}, {22, 33}, "body rect 10 10 20 23", APP_TOOL_SELECT},
    {"handle/bottom-right", BOX, {30, 30}, {32, 33}, "body rect 10 10 22 23", APP_TOOL_SELECT},
    {"handle/along-an-edge", BOX, {30.3, 14}, {34.3, 19}, "body rect 10 10 24 20", APP_TOOL_SELECT},
    {"handle/past-opposite", BOX, {30, 20}, {4, 20}, "body rect 4 10 6 20", APP_TOOL_SELECT},
    {"handle/onto-opposite", BOX, {30, 20}, {10, 20}, "body rect 10 10 1 20", APP_TOOL_SELECT},
    {"handle/circle-right", CIRCLE, {28, 20}, {31, 20}, "body circle 20 20 11", APP_TOOL_SELECT},
    {"handle/circle-left", CIRCLE, {12, 20}, {15, 20}, "body circle 20 20 5", APP_TOOL_SELECT},
    {"handle/circle-bottom", CIRCLE, {20, 28}, {20, 30}, "body circle 20 20 10", APP_TOOL_SELECT},
    {"handle/circle-to-centre", CIRCLE, {20, 12}, {20, 20}, "body circle 20 20 1", APP_TOOL_SELECT},
    {"handle/capsule-start",
     CAPSULE,
     {10, 20},
     {8, 25},
     "body capsule 8 25 30 20 4",
     APP_TOOL_SELECT},
    {"handle/capsule-end",
     CAPSULE,
     {30, 20},
     {33, 9},
     "body capsule 10 20 33 9 4",
     APP_TOOL_SELECT},
    {"handle/capsule-top",
     CAPSULE,
     {20, 16},
     {25, 13},
     "body capsule 10 20 30 20 7",
     APP_TOOL_SELECT},
    {"handle/capsule-bottom",
     CAPSULE,
     {20, 24},
     {20, 22},
     "body capsule 10 20 30 20 2",
     APP_TOOL_SELECT},
    {"handle/polygon-first",
     TRIANGLE,
     {10, 10},
     {8, 7},
     "body polygon 8 7 30 10 20 30",
     APP_TOOL_SELECT},
    {"handle/polygon-last",
     TRIANGLE,
     {20, 30},
     {24, 35},
     "body polygon 10 10 30 10 24 35",
     APP_TOOL_SELECT},
    {"handle/polygon-flattened",
     TRIANGLE,
     {20, 30},
     {20, 10},
     "body polygon 10 10 30 10 20 20",
     APP_TOOL_SELECT,
     .notice = "polygon"},
    {"seam/by-handle",
     STACK,
     {20, 20},
     {25, 23},
     "head rect 10 10 20 13; body rect 10 23 20 7",
     APP_TOOL_SELECT},
    {"seam/too-far",
     STACK,
     {13, 20},
     {13, -9},
     "head rect 10 10 20 1; body rect 10 11 20 19",
     APP_TOOL_SELECT},
    {"seam/upright",
     "a rect 5 5 5 9; b rect 10 5 5 9",
     {10, 7},
     {12, 7},
     "a rect 5 5 7 9; b rect 12 5 3 9",
     APP_TOOL_SELECT},
    {"cut/high",
     BOX,
     {5, 15.8},
     {35, 17},
     "head rect 10 10 20 6; body rect 10 16 20 14",
     APP_TOOL_CUT},
    {"cut/low-click",
     BOX,
     {20, 25},
     {20, 25},
     "body rect 10 10 20 15; legs rect 10 25 20 5",
     APP_TOOL_CUT},
    {"cut/with-a-head",
     STACK,
     {20, 23},
     {20, 23},
     "head rect 10 10 20 10; body rect 10 20 20 3; legs rect 10 23 20 7",
     APP_TOOL_CUT},
    {"cut/upright",
     BOX,
     {14, 5},
     {15, 35},
     "body rect 10 10 4 20; body2 rect 14 10 16 20",
     APP_TOOL_CUT},
    {"cut/numbered",
     BOX "; body2 rect 40 0 4 4",
     {42, 1},
     {42, 1},
     BOX "; body2 rect 40 0 4 1; body3 rect 40 1 4 3",
     APP_TOOL_CUT},
    {"cut/several",
     STACK,
     {15, 5},
     {15, 35},
     "head rect 10 10 5 10; head2 rect 15 10 15 10; body rect 10 20 5 10; body2 rect 15 20 15 10",
     APP_TOOL_CUT},
};

static void test_gesture(gconstpointer data) {
  const Gesture *gesture = data;
  g_autoptr(Rig) rig = rig_new(gesture->before);
  AppOptions options = {.tool = gesture->tool, .snap = !(gesture->modifiers & NO_SNAP)};

  app_command_select_all(rig->editor);
  app_editor_set_options(rig->editor, &options);
  rig->pointer.shift = gesture->modifiers & SHIFT;
  rig->pointer.fine = gesture->modifiers & FINE;

  g_autofree char *first_selected = rig_selected(rig);

  rig_drag(rig, gesture->from.x, gesture->from.y, gesture->to.x, gesture->to.y);
  rig_assert_shapes(rig, gesture->after != NULL ? gesture->after : gesture->before);
  rig_assert_steps(rig, gesture->after != NULL);
  if (gesture->notice != NULL)
    rig_assert_notice(rig, gesture->notice);
  g_assert_null(rig->notice);
  app_editor_undo(rig->editor);
  rig_assert_shapes(rig, gesture->before);
  rig_assert_selected(rig, first_selected);
}

static void test_polygon_closes_three_ways(void) {
  for (int way = 0; way < 3; way++) {
    g_autoptr(Rig) rig = rig_new("");

    rig_take(rig, APP_TOOL_POLYGON);
    rig_click(rig, 10.2, 9.8);
    rig_click(rig, 30, 10);
    rig_click(rig, 50, 50);
    g_assert_true(tools_back(rig->tools));
    rig_click(rig, 20, 30);
    rig_assert_shapes(rig, "");
    if (way == 0)
      rig_click(rig, 10.7, 10);
    else if (way == 1)
      rig_click(rig, 20, 30);
    else
      g_assert_true(tools_confirm(rig->tools));
    rig_assert_shapes(rig, TRIANGLE);
    rig_assert_selected(rig, "body");
    rig_assert_steps(rig, 1);
    g_assert_false(tools_confirm(rig->tools));
    g_assert_false(tools_back(rig->tools));
  }
}

static void test_crossed_polygon_stays_open(void) {
  g_autoptr(Rig) rig = rig_new(BOX);

  rig_select(rig, "body");
  rig_take(rig, APP_TOOL_POLYGON);
  rig_click(rig, 0, 0);
  rig_click(rig, 9, 0);
  rig_click(rig, 0, 8);
  rig_click(rig, 7, 9);
  tools_confirm(rig->tools);
  rig_assert_notice(rig, "polygon");
  rig_assert_selected(rig, "body");
  tools_back(rig->tools);
  tools_confirm(rig->tools);
  rig_assert_shapes(rig, BOX "; body2 polygon 0 0 9 0 0 8");
  rig_assert_steps(rig, 1);
}

static void test_select_by_click(void) {
  g_autoptr(Rig) rig = rig_new("eye circle 15 15 2; " BOX "; fist point 40 40");

  rig_click(rig, 25, 25);
  rig_assert_selected(rig, "body");
  rig_click(rig, 15, 15);
  rig_assert_selected(rig, "eye");
  rig->pointer.shift = TRUE;
  rig_click(rig, 40.5, 40);
  rig_click(rig, 60, 60);
  rig_assert_selected(rig, "eye fist");
  rig_click(rig, 15, 15);
  rig_assert_selected(rig, "fist");
  rig->pointer.shift = FALSE;
  rig_click(rig, 60, 60);
  rig_assert_selected(rig, "");
  rig_take(rig, APP_TOOL_RECT);
  rig_click(rig, 25, 25);
  rig_assert_selected(rig, "body");
  rig_assert_steps(rig, 0);
}

static void test_select_by_band(void) {
  g_autoptr(Rig) rig = rig_new(STACK "; fist circle 50 15 3");

  rig_press(rig, 35, 5);
  rig_move(rig, 25, 25);
  g_assert_true(rig->tools->overlay.has_band);
  rig_assert_selected(rig, "head body");
  rig_release(rig, 25, 15);
  g_assert_false(rig->tools->overlay.has_band);
  rig_assert_selected(rig, "head");
  rig->pointer.shift = TRUE;
  rig_drag(rig, 40, 15, 60, 15);
  rig_assert_selected(rig, "head fist");
  rig_assert_steps(rig, 0);
}

static void test_drag_takes_an_unselected_shape(void) {
  g_autoptr(Rig) rig = rig_new(STACK);

  rig_select(rig, "head");
  rig_drag(rig, 15, 25, 15, 28);
  rig_assert_shapes(rig, "head rect 10 10 20 10; body rect 10 23 20 10");
  rig_assert_selected(rig, "body");
}

static void test_drag_there_and_back(void) {
  g_autoptr(Rig) rig = rig_new(BOX);

  rig_press(rig, 20, 20);
  rig_move(rig, 30, 20);
  rig_assert_shapes(rig, "body rect 20 10 20 20");
  rig_release(rig, 20, 20);
  rig_assert_steps(rig, 0);
  g_assert_false(app_editor_is_modified(rig->editor));
}

static void test_origin(void) {
  g_autoptr(Rig) rig = rig_new(BOX);

  rig_move(rig, 0.3, 0);
  g_assert_nonnull(strstr(tools_hint(rig->tools), "origin"));
  rig_drag(rig, 0.3, 0, 20.5, 30);
  g_assert_cmpfloat(app_editor_frame(rig->editor)->desc.origin.x, ==, 20);
  g_assert_cmpfloat(app_editor_frame(rig->editor)->desc.origin.y, ==, 30);
  rig_assert_shapes(rig, BOX);
  rig_assert_steps(rig, 1);
}

static void test_cut_prefers_the_selection(void) {
  g_autoptr(Rig) rig = rig_new(STACK);

  rig_select(rig, "head");
  rig_take(rig, APP_TOOL_CUT);
  rig_drag(rig, 15, 5, 15, 35);
  rig_assert_shapes(rig, "head rect 10 10 5 10; head2 rect 15 10 15 10; body rect 10 20 20 10");
  rig_assert_selected(rig, "head head2");
}

static void test_cut_that_misses(void) {
  g_autoptr(Rig) rig = rig_new(CIRCLE);

  rig_take(rig, APP_TOOL_CUT);
  rig_drag(rig, 0, 20, 40, 20);
  rig_assert_notice(rig, "must cross a rectangle");
  rig_assert_steps(rig, 0);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(gestures); i++) {
    g_autofree char *path = g_strconcat("/tools/", gestures[i].name, NULL);

    g_test_add_data_func(path, &gestures[i], test_gesture);
  }
  g_test_add_func("/tools/polygon-closes-three-ways", test_polygon_closes_three_ways);
  g_test_add_func("/tools/crossed-polygon-stays-open", test_crossed_polygon_stays_open);
  g_test_add_func("/tools/select-by-click", test_select_by_click);
  g_test_add_func("/tools/select-by-band", test_select_by_band);
  g_test_add_func("/tools/drag-takes-an-unselected-shape", test_drag_takes_an_unselected_shape);
  g_test_add_func("/tools/drag-there-and-back", test_drag_there_and_back);
  g_test_add_func("/tools/origin", test_origin);
  g_test_add_func("/tools/cut-prefers-the-selection", test_cut_prefers_the_selection);
  g_test_add_func("/tools/cut-that-misses", test_cut_that_misses);
  return g_test_run();
}
