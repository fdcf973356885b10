/* Each sample opens on the verdict that its title promises. */
#include "app/model/app-samples.h"
#include "rig.h"

static Rig *open_sample(const char *id) {
  Rig *rig = rig_new("");
  const AppSample *sample = app_samples();
  g_autoptr(GError) error = NULL;

  while (!g_str_equal(sample->id, id))
    sample++;
  app_sample_open(sample, rig->bout, &error);
  g_assert_no_error(error);
  g_assert_nonnull(rig->bout->verdict);
  return rig;
}

static gboolean hits_by(const Rig *rig, HitloomTest test) {
  const StageVerdict *verdict = rig->bout->verdict;
  StageAnswer answer = stage_ask(&verdict->a, &verdict->b, &verdict->rules, test);

  g_assert_cmpint(answer, !=, STAGE_CANNOT_TELL);
  return answer == STAGE_HIT;
}

static const HitloomContact *first_contact(const Rig *rig) {
  g_assert_cmpuint(rig->bout->verdict->contacts->len, >, 0);
  return &g_array_index(rig->bout->verdict->contacts, HitloomContact, 0);
}

static void test_all_open_as_new_documents(void) {
  for (const AppSample *sample = app_samples(); sample->id != NULL; sample++) {
    g_autoptr(Rig) rig = open_sample(sample->id);

    g_assert_cmpstr(rig->editor->title, ==, sample->title);
    g_assert_null(rig->editor->path);
    g_assert_false(app_editor_is_modified(rig->editor));
    g_assert_cmpint(rig->bout->verdict->pixels, >=, 0);
  }
}

static void test_unknown_one_changes_nothing(void) {
  g_autoptr(Rig) rig = rig_new("body point 1 2");
  g_autoptr(GError) error = NULL;

  g_assert_false(app_sample_open(&(AppSample){"absent", "", ""}, rig->bout, &error));
  test_assert_refused(&error, "missing or damaged");
  rig_assert_shapes(rig, "body point 1 2");
}

static void test_fighter_lands_a_punch(void) {
  g_autoptr(Rig) rig = open_sample("fighter");

  g_assert_cmpstr(first_contact(rig)->part_a, ==, "fist");
  g_assert_cmpstr(first_contact(rig)->part_b, ==, "head");
}

static void test_runner_meets_the_crystal(void) {
  g_autoptr(Rig) rig = open_sample("runner");

  g_assert_cmpstr(first_contact(rig)->part_a, ==, "legs");
  app_bout_set_pose(rig->bout, APP_SIDE_A, &(HitloomPose){.y = -40});
  g_assert_false(rig->bout->verdict->hit);
}

static void test_bullet_finds_head_or_legs(void) {
  g_autoptr(Rig) rig = open_sample("bullet");
  HitloomPose pose = rig->bout->sides[APP_SIDE_B].actor.sprite.pose;

  g_assert_cmpstr(first_contact(rig)->part_a, ==, "head");
  pose.y = -8;
  app_bout_set_pose(rig->bout, APP_SIDE_B, &pose);
  g_assert_cmpstr(first_contact(rig)->part_a, ==, "legs");
}

static void test_tiles_meet_on_the_slope(void) {
  g_autoptr(Rig) rig = open_sample("tiles");

  g_assert_cmpint(hitloom_box_desc(rig->bout->verdict->nearest.box_a)->shape.type, ==,
                  HITLOOM_POLYGON);
  g_assert_true(rig->bout->verdict->hit);
  g_assert_true(hits_by(rig, HITLOOM_TEST_PIXELS));
}

static void test_ring_and_islands_hit_by_bounds_alone(void) {
  const char *const ids[] = {"ring", "islands"};

  for (gsize i = 0; i < G_N_ELEMENTS(ids); i++) {
    g_autoptr(Rig) rig = open_sample(ids[i]);

    g_assert_cmpint(rig->bout->rules.test, ==, HITLOOM_TEST_BOUNDS);
    g_assert_true(rig->bout->verdict->hit);
    g_assert_false(hits_by(rig, HITLOOM_TEST_PIXELS));
  }
}

static void test_edges_hit_only_if_touching_counts(void) {
  g_autoptr(Rig) rig = open_sample("edges");
  HitloomRules rules = rig->bout->rules;

  g_assert_false(rig->bout->verdict->hit);
  rules.touching = true;
  app_command_set_rules(rig->editor, &rules);
  g_assert_true(rig->bout->verdict->hit);
}

static void test_graze_is_forgiven_once_shrunk(void) {
  g_autoptr(Rig) rig = open_sample("graze");

  g_assert_true(rig->bout->verdict->hit);
  app_command_shrink(rig->editor, &(EditShrink){.amount = 2});
  g_assert_false(rig->bout->verdict->hit);
  g_assert_cmpint(rig->bout->verdict->pixels, ==, 1);
}

static void test_landing_is_missed(void) {
  g_autoptr(Rig) rig = open_sample("landing");

  g_assert_cmpint(rig->bout->rules.test, ==, HITLOOM_TEST_LEADING_EDGE);
  g_assert_false(rig->bout->verdict->hit);
  g_assert_true(hits_by(rig, HITLOOM_TEST_SHAPES));
  g_assert_true(hits_by(rig, HITLOOM_TEST_PIXELS));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/samples/all-open-as-new-documents", test_all_open_as_new_documents);
  g_test_add_func("/samples/unknown-one-changes-nothing", test_unknown_one_changes_nothing);
  g_test_add_func("/samples/fighter-lands-a-punch", test_fighter_lands_a_punch);
  g_test_add_func("/samples/runner-meets-the-crystal", test_runner_meets_the_crystal);
  g_test_add_func("/samples/bullet-finds-head-or-legs", test_bullet_finds_head_or_legs);
  g_test_add_func("/samples/tiles-meet-on-the-slope", test_tiles_meet_on_the_slope);
  g_test_add_func("/samples/ring-and-islands-hit-by-bounds-alone",
                  test_ring_and_islands_hit_by_bounds_alone);
  g_test_add_func("/samples/edges-hit-only-if-touching-counts",
                  test_edges_hit_only_if_touching_counts);
  g_test_add_func("/samples/graze-is-forgiven-once-shrunk", test_graze_is_forgiven_once_shrunk);
  g_test_add_func("/samples/landing-is-missed", test_landing_is_missed);
  return g_test_run();
}
