/* A polygon's corners, snapping to edges, and placing and resizing by keys. */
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
    const char *before;
    HitloomVec2 from, to;
    const char *after;
    AppTool tool;
    int flags;
  } drags[] = {
      {"", {20, 20}, {40, 50.7}, "; body rect 20 20 20.3 30.3", APP_TOOL_RECT},
      {"", {20, 20}, {39.4, 51}, "; body rect 20 20 19 31", APP_TOOL_RECT},
      {"", {20, 20}, {40, 50}, "; body rect 20 20 20 30", APP_TOOL_RECT, FINE},
      {"", {20, 20}, {40, 50}, "; body rect 20 20 20 30", APP_TOOL_RECT, OFF},
      {"", {30, 70}, {20, 70}, "; body circle 30 70 10.3", APP_TOOL_CIRCLE},
      {"", {40, 50}, {40, 50}, "; point point 40.3 50.3", APP_TOOL_POINT},
      {"; a rect 10 10 8 8", {14, 14}, {36, 15}, "; a rect 32.3 11 8 8", APP_TOOL_SELECT},
      {"; a rect 10 40 8 8", {14, 44}, {54, 45}, "; a rect 50.3 40 8 8", APP_TOOL_SELECT, SHIFT},
      {"; a rect 10 10 8 8", {14, 14}, {14.6, 14}, "; a rect 11 10 8 8", APP_TOOL_SELECT},
      {"; a rect 10 10 8 8", {18, 18}, {40, 40}, "; a rect 10 10 30.3 30.3", APP_TOOL_SELECT},
      {"; a circle 30 70 5", {35, 70}, {40, 70}, "; a circle 30 70 10.3", APP_TOOL_SELECT}};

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

/* A head from x 6 to 10, over an arm that reaches from 0 to 16. */
#define FIGURE                                                           \
  "......####......|......####......|......####......|......####......|" \
  "......####......|......####......|################|################"

/* The silhouette then reaches 2 px. */
static Rig *rig_with_figure(const char *shapes) {
  Rig *rig = rig_with_art(shapes, FIGURE);

  rig_select(rig, "a");
  set_snap_edges(rig, TRUE);
  rig->pointer.zoom = 4;
  return rig;
}

static void test_snap_to_silhouette(void) {
  static const struct {
    AppTool tool;
    const char *before;
    HitloomVec2 from, to;
    const char *after;
  } drags[] = {{APP_TOOL_RECT, "", {4.4, -1.6}, {11.7, 3}, "body rect 6 0 4 3"},
               {APP_TOOL_SELECT, "a rect -9 -9 30 14", {-9, -2}, {4.4, -2}, "a rect 6 -9 15 14"},
               {APP_TOOL_SELECT, "a rect -9 -9 30 16", {-9, -1}, {4.4, -1}, "a rect 4 -9 17 16"},
               {APP_TOOL_SELECT, "a rect -9 -9 30 30", {21, 21}, {11.7, 3}, "a rect -9 -9 19 12"},
               {APP_TOOL_SELECT, "a rect 30 -9 20 12", {40, -3}, {21.7, -3}, "a rect 10 -9 20 12"},
               {APP_TOOL_SELECT, "a circle 20 -6 4", {24, -6}, {28.4, -6}, "a circle 20 -6 10"},
               {APP_TOOL_POINT, "", {4.4, 2.8}, {4.4, 2.8}, "point point 6 3"},
               {APP_TOOL_POINT, "", {3, 3}, {3, 3}, "point point 3 3"},
               {APP_TOOL_SELECT, "a point 30 30", {30, 30}, {13.2, 4.4}, "a point 13 6"},
               {APP_TOOL_SELECT, TRIANGLE, {10, 10}, {11.7, 2.2}, "a polygon 10 2 30 10 20 30"},
               {APP_TOOL_SELECT,
                TRIANGLE "; b polygon 40 0 50.5 20.5 60 0 60 40 40 40",
                {30, 10},
                {49.4, 19.4},
                "a polygon 10 10 50.5 20.5 20 30; b polygon 40 0 50.5 20.5 60 0 60 40 40 40"}};

  for (guint i = 0; i < G_N_ELEMENTS(drags); i++) {
    g_autoptr(Rig) rig = rig_with_figure(drags[i].before);

    rig_take(rig, drags[i].tool);
    rig_drag(rig, drags[i].from.x, drags[i].from.y, drags[i].to.x, drags[i].to.y);
    rig_assert_shapes(rig, drags[i].after);
  }
}

static void test_guide_shows_while_a_snap_holds(void) {
  g_autoptr(Rig) rig = rig_with_figure("a rect -9 -9 30 14");
  const ToolOverlay *overlay = &rig->tools->overlay;

  rig_press(rig, -9, -2);
  rig_move(rig, 4.4, 0);
  g_assert_cmpuint(overlay->guide_count, ==, 1);
  g_assert_true(overlay->guides[0].vertical);
  g_assert_cmpfloat(overlay->guides[0].at, ==, 6);
  rig_move(rig, 3, 0);
  g_assert_cmpuint(overlay->guide_count, ==, 0);
  rig_release(rig, 4.4, 0);
  g_assert_cmpuint(overlay->guide_count, ==, 0);
}

static void test_place(void) {
  static const char *const placed[] = {[APP_TOOL_RECT] = "body rect 0 0 16 8",
                                       [APP_TOOL_CIRCLE] = "body circle 8 4 6",
                                       [APP_TOOL_CAPSULE] = "body capsule 4 4 12 4 4",
                                       [APP_TOOL_POLYGON] = "body polygon 0 0 16 0 16 8 0 8",
                                       [APP_TOOL_POINT] = "point point 8 4"};

  for (AppTool tool = APP_TOOL_RECT; tool <= APP_TOOL_POINT; tool++) {
    g_autoptr(Rig) rig = rig_with_figure("");

    rig_take(rig, tool);
    assert_hint(rig, "Enter");
    g_assert_true(tools_place(rig->tools));
    rig_assert_shapes(rig, placed[tool]);
    rig_assert_selected(rig, tool == APP_TOOL_POINT ? "point" : "body");
    g_assert_false(tools_place(rig->tools));
    rig_assert_steps(rig, 1);
  }
}

static void test_place_and_resize_in_scope(void) {
  g_autoptr(Rig) rig = rig_load("{'hitloom': 1, 'frames': [{'name': 'f', 'size': [40, 24]},"
                                "{'name': 'g', 'size': [8, 8]}, {'name': 'h'}]}");

  app_editor_mark_range(rig->editor, 1, 0);
  rig_take(rig, APP_TOOL_RECT);
  tools_place(rig->tools);
  app_command_resize(rig->editor, (HitloomVec2){1, 0});
  rig_assert_steps(rig, 2);
  rig_assert_shapes(rig, "body rect 10 6 21 12");

  g_autofree char *text = rig_text(rig);

  g_assert_nonnull(strstr(text, "[2, 2, 5, 4]"));
  g_assert_cmpuint(doc_frame(app_editor_doc(rig->editor), 2)->boxes->len, ==, 0);
}

static void test_resize(void) {
  static const struct {
    const char *before;
    HitloomVec2 change;
    const char *after;
  } cases[] = {{"a rect 1 2 8 8", {0, 10}, "a rect 1 2 8 18"},
               {"a rect 1 2 8 8", {-10, 0}, "a rect 1 2 1 8"},
               {"a circle 5 5 4", {0, -1}, "a circle 5 5 3"},
               {"a capsule 9 5 2 5 3", {1, 0}, "a capsule 10 5 2 5 3"},
               {"a capsule 9 5 2 5 3", {0, 1}, "a capsule 9 5 2 5 4"},
               {"a capsule 5 5 5 5 3", {0, 1}, "a capsule 5 5 5 6 3"},
               {TRIANGLE, {10, 0}, "a polygon 10 10 40 10 25 30"}};
  g_autoptr(Rig) point = rig_selecting("a point 1 1");

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(Rig) rig = rig_selecting(cases[i].before);

    app_command_resize(rig->editor, cases[i].change);
    rig_assert_shapes(rig, cases[i].after);
  }
  app_command_resize(point->editor, (HitloomVec2){1, 0});
  rig_assert_notice(point, "no size");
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
  g_test_add_func("/snap/silhouette", test_snap_to_silhouette);
  g_test_add_func("/snap/guide", test_guide_shows_while_a_snap_holds);
  g_test_add_func("/keys/place", test_place);
  g_test_add_func("/keys/scope", test_place_and_resize_in_scope);
  g_test_add_func("/keys/resize", test_resize);
  return g_test_run();
}
