/* The two sprites on the stage. */
#include "rig.h"

static const char two_frames[] =
    "{'hitloom': 1, 'frames': ["
    " {'name': 'small', 'shapes': [{'part': 'body', 'rect': [0, 0, 10, 10]}]},"
    " {'name': 'long', 'shapes': [{'part': 'arm', 'rect': [0, 0, 20, 10]}]}]}";

static const char touchy_wall[] =
    "{'hitloom': 1, 'rules': {'touching': true}, 'frames': ["
    " {'name': 'wall', 'shapes': [{'part': 'wall', 'rect': [0, 0, 4, 10]}]}]}";

static void place_b(Rig *rig, double x, double y) {
  app_bout_set_pose(rig->bout, APP_SIDE_B, &(HitloomPose){.x = x, .y = y, .scale = 1});
}

static const HitloomContact *first_contact(const Rig *rig) {
  g_assert_cmpuint(rig->bout->verdict->contacts->len, >, 0);
  return &g_array_index(rig->bout->verdict->contacts, HitloomContact, 0);
}

static void test_opens_facing_and_apart(void) {
  g_autoptr(Rig) rig = rig_load(two_frames);

  g_assert_cmpuint(rig->bout->sides[APP_SIDE_B].actor.sprite.pose.flip, ==, HITLOOM_FLIP_X);
  g_assert_false(rig->bout->verdict->hit);
  g_assert_cmpfloat(rig->bout->verdict->nearest.measure.gap, ==, 6);
}

static void test_follows_a_drag_live(void) {
  g_autoptr(Rig) rig = rig_load(two_frames);

  rig_press(rig, 5, 5);
  rig_move(rig, 9, 5);
  g_assert_cmpfloat(first_contact(rig)->depth, ==, 2); /* both sprites lean in by 4 */
  app_editor_interrupt(rig->editor);
  g_assert_false(rig->bout->verdict->hit);
  rig_drag(rig, 5, 5, 9, 5);
  g_assert_true(rig->bout->verdict->hit);
  app_editor_undo(rig->editor);
  g_assert_false(rig->bout->verdict->hit);
}

static void test_frames(void) {
  g_autoptr(Rig) rig = rig_load(two_frames);

  app_editor_show_frame(rig->editor, 1);
  g_assert_cmpstr(first_contact(rig)->part_b, ==, "arm");
  app_bout_set_frame(rig->bout, APP_SIDE_B, 0);
  g_assert_cmpstr(first_contact(rig)->part_a, ==, "arm");
  g_assert_cmpstr(first_contact(rig)->part_b, ==, "body");
}

static void test_another_file(void) {
  g_autoptr(Rig) rig = rig_load(two_frames);
  g_autoptr(Doc) wall = test_doc_load(touchy_wall);

  app_editor_show_frame(rig->editor, 1);
  app_bout_cast(rig->bout, APP_SIDE_B, wall, "wall");
  place_b(rig, 5, 0);
  g_assert_cmpstr(first_contact(rig)->part_b, ==, "wall");
  app_bout_set_frame(rig->bout, APP_SIDE_B, APP_FOLLOW_CANVAS); /* it has no second frame */
  g_assert_cmpstr(first_contact(rig)->part_b, ==, "wall");
  app_bout_cast(rig->bout, APP_SIDE_B, NULL, NULL);
  place_b(rig, 5, 0);
  g_assert_cmpstr(first_contact(rig)->part_b, ==, "arm");
  app_bout_cast(rig->bout, APP_SIDE_A, wall, "wall");
  app_editor_close(rig->editor);
  g_assert_null(rig->bout->sides[APP_SIDE_A].other);
  g_assert_false(rig->bout->verdict->hit);
}

static void test_whose_rules(void) {
  g_autoptr(Rig) rig = rig_load(two_frames);
  g_autoptr(Doc) wall = test_doc_load(touchy_wall);
  HitloomRules own = app_editor_doc(rig->editor)->rules;

  g_assert_null(rig->bout->rules_note);
  app_bout_cast(rig->bout, APP_SIDE_B, wall, "wall");
  place_b(rig, 10, 0);
  g_assert_true(rig->bout->verdict->hit);
  g_assert_cmpstr(rig->bout->rules_note, ==, "The rules are those of “wall”.");
  app_command_set_rules(rig->editor, &own);
  g_assert_false(rig->bout->verdict->hit);
  g_assert_nonnull(strstr(rig->bout->rules_note, "this file’s are used"));
  app_command_set_rules(rig->editor, &wall->rules);
  g_assert_true(rig->bout->verdict->hit);
  g_assert_null(rig->bout->rules_note);
}

static void test_pixels_without_art(void) {
  g_autoptr(Rig) rig = rig_load(two_frames);
  HitloomRules rules = rig->bout->rules;

  rules.test = HITLOOM_TEST_PIXELS;
  app_command_set_rules(rig->editor, &rules);
  g_assert_null(rig->bout->verdict);
  g_assert_nonnull(rig->bout->problem);
  g_assert_cmpint(app_bout_pick(rig->bout, (HitloomVec2){5, 5}), ==, APP_SIDE_A);
  app_editor_undo(rig->editor);
  g_assert_nonnull(rig->bout->verdict);
  g_assert_null(rig->bout->problem);
}

static void test_picking(void) {
  g_autoptr(Rig) rig = rig_with_art("", "#####|#...#|#...#|#...#|#####");

  place_b(rig, 2, 2);
  g_assert_cmpint(app_bout_pick(rig->bout, (HitloomVec2){4.5, 3.5}), ==, APP_SIDE_A);
  g_assert_cmpint(app_bout_pick(rig->bout, (HitloomVec2){4.5, 2.5}), ==, APP_SIDE_B);
  g_assert_cmpint(app_bout_pick(rig->bout, (HitloomVec2){3.5, 3.5}), ==, APP_SIDE_B);
  g_assert_cmpint(app_bout_pick(rig->bout, (HitloomVec2){1.5, 0.5}), ==, APP_SIDE_A);
  g_assert_cmpint(app_bout_pick(rig->bout, (HitloomVec2){20, 2}), ==, -1);
  g_assert_cmpint(app_bout_pick(rig->bout, (HitloomVec2){1e12, 2}), ==, -1);
}

static void test_pose_stays_in_range(void) {
  g_autoptr(Rig) rig = rig_load(two_frames);
  const HitloomPose *pose = &rig->bout->sides[APP_SIDE_A].actor.sprite.pose;

  app_bout_set_pose(rig->bout, APP_SIDE_A, &(HitloomPose){.x = 1e12, .scale = 1e6});
  g_assert_cmpint(rig->bout->driven, ==, APP_SIDE_A);
  g_assert_cmpfloat(pose->x, ==, HITLOOM_MAX_COORDINATE);
  g_assert_nonnull(rig->bout->verdict);
  app_bout_set_pose(rig->bout, APP_SIDE_A, &(HitloomPose){0});
  g_assert_cmpfloat(pose->scale, ==, 1);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/bout/opens-facing-and-apart", test_opens_facing_and_apart);
  g_test_add_func("/bout/follows-a-drag-live", test_follows_a_drag_live);
  g_test_add_func("/bout/frames", test_frames);
  g_test_add_func("/bout/another-file", test_another_file);
  g_test_add_func("/bout/whose-rules", test_whose_rules);
  g_test_add_func("/bout/pixels-without-art", test_pixels_without_art);
  g_test_add_func("/bout/picking", test_picking);
  g_test_add_func("/bout/pose-stays-in-range", test_pose_stays_in_range);
  return g_test_run();
}
