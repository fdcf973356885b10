/* The steps of a decision, and their numbers. */
#include "stage/explain/stage-explain.h"
#include "stage/stage-actor.h"
#include "support/test-doc.h"

#define RING "####|#..#|#..#|####"

static const HitloomKindPair HIT_HURT = {"hit", "hurt"};

static StageActor new_actor(const char *shapes, const char *art, HitloomPose pose) {
  g_autoptr(Doc) doc = test_doc_new(shapes);
  StageActor actor = {.sprite.pose = pose};

  if (art != NULL)
    test_doc_set_art(doc, art);
  g_assert_true(stage_actor_show(&actor, doc, 0, NULL));
  return actor;
}

/* A is moved by `move`, unless that is NULL. */
static char *steps_of(const StageActor *a, const StageActor *b, HitloomRules rules,
                      const HitloomVec2 *move) {
  StageCircumstances known = {.moves = {move != NULL ? *move : (HitloomVec2){0}}};

  rules.struct_size = sizeof rules;

  g_autoptr(StageVerdict) verdict =
      move != NULL ? stage_judge_move(&a->sprite, *move, &b->sprite, known.moves[1], &rules, NULL)
                   : stage_judge(&a->sprite, &b->sprite, &rules, NULL);
  g_autoptr(StageExplanation) why = stage_explain(verdict, &known);
  g_autoptr(StageExplanation) brief = stage_explain_briefly(verdict, &known);
  char *steps = stage_explanation_text(why, "");

  g_assert_cmpstr(brief->cause, ==, why->cause);
  g_assert_cmpuint(brief->steps->len, ==, 0);
  if ((strstr(steps, "✗") == NULL) != verdict->hit)
    g_error("These steps do not bear out “%s”:\n%s", why->cause, steps);
  return steps;
}

static void test_kinds_boxes_parts_and_pixels(void) {
  g_auto(StageActor) a = new_actor("body rect 0 0 4 4; fist rect -3 0 2 2", RING, (HitloomPose){0});
  g_auto(StageActor) b = new_actor("legs rect 0 6 4 4; head rect 0 0 4 4", RING, (HitloomPose){2});
  g_autofree char *steps = steps_of(
      &a, &b,
      (HitloomRules){.test = HITLOOM_TEST_PIXELS_IN_SHAPES, .pairs = &HIT_HURT, .pair_count = 1},
      NULL);

  g_assert_cmpstr(steps, ==,
                  "✓ Kinds: some here may meet\n"
                  "  · hit meets hurt\n"
                  "✓ Outer boxes: 2 px deep\n"
                  "  · A: x -3 to 4, y 0 to 4\n"
                  "  · B: x 2 to 6, y 0 to 10\n"
                  "✗ Parts, nearest first\n"
                  "  ✗ fist → head: 3 px apart\n"
                  "  ✗ fist → legs: 5 px apart\n"
                  "  · body → head (hurt, hurt): 2 px deep\n"
                  "  · body → legs (hurt, hurt): 2 px apart\n"
                  "✓ Pixels in common: 4\n"
                  "✗ Inside parts that meet: none\n");
}

static void test_bounds_along_a_move(void) {
  g_auto(StageActor) a = new_actor("", RING, (HitloomPose){0});
  g_auto(StageActor) b = new_actor("", RING, (HitloomPose){9, 1});
  g_autofree char *steps =
      steps_of(&a, &b, (HitloomRules){.test = HITLOOM_TEST_BOUNDS}, &(HitloomVec2){20, 0});

  g_assert_cmpstr(steps, ==,
                  "· Bounds: 5 px apart\n"
                  "  · A: x 0 to 4, y 0 to 4\n"
                  "  · B: x 9 to 13, y 1 to 5\n"
                  "· Pixels in common: 0\n"
                  "✓ Move: first contact at 0.25\n"
                  "  · A moves by 20, 0\n");
}

static void test_leading_edge(void) {
  g_auto(StageActor) a = new_actor("a rect 0 0 4 4", NULL, (HitloomPose){.flip = HITLOOM_FLIP_X});
  g_auto(StageActor) b = new_actor("b rect 0 0 4 4", NULL, (HitloomPose){-3, 2});
  g_autofree char *steps =
      steps_of(&a, &b, (HitloomRules){.test = HITLOOM_TEST_LEADING_EDGE}, NULL);

  g_assert_nonnull(strstr(steps, "✗ Front of A: its left edge\n"
                                 "  ✓ near side: 5 px past\n"
                                 "  ✗ far side: 1 px past\n"
                                 "  ✓ top: 2 px below\n"));
}

static void test_many_parts_are_capped(void) {
  g_autoptr(GString) shapes = g_string_new("p3 point 0.5 0");

  for (int i = 0; i < 200; i++)
    g_string_append_printf(shapes, "; p%d point %d 0", i * 7 % 200, 1 + i * 7 % 200);

  g_auto(StageActor) a = new_actor("a point 0 0", NULL, (HitloomPose){0});
  g_auto(StageActor) b = new_actor(shapes->str, NULL, (HitloomPose){0});
  g_autofree char *steps = steps_of(&a, &b, (HitloomRules){0}, NULL);

  g_assert_cmpstr(strstr(steps, "✗ Parts"), ==,
                  "✗ Parts, nearest first\n"
                  "  ✗ a → p3: 0.5 px apart\n"
                  "  ✗ a → p0: 1 px apart\n"
                  "  ✗ a → p1: 2 px apart\n"
                  "  ✗ a → p2: 3 px apart\n"
                  "  ✗ a → p4: 5 px apart\n"
                  "  ✗ a → p5: 6 px apart\n"
                  "  · and 194 more\n");
}

static HitloomPose random_pose(GRand *random) {
  static const double angles[] = {0, 0, 90, 30};

  return (HitloomPose){g_rand_int_range(random, -8, 9) / 2.0, g_rand_int_range(random, -4, 5),
                       g_rand_int_range(random, 1, 3), angles[g_rand_int_range(random, 0, 4)],
                       (HitloomFlip)g_rand_int_range(random, 0, 4)};
}

/* steps_of() makes the check. */
static void test_a_step_fails_exactly_when_it_is_a_miss(void) {
  static const char *const shapes[] = {"", "body rect 0 0 4 4", "fist point 1 1",
                                       "fist point 0 1; body point 3 1",
                                       "fist circle 3 1 2; body polygon 0 0 4 0 0 4"};
  g_autoptr(GRand) random = g_rand_new_with_seed(6);

  for (guint i = 0; i < G_N_ELEMENTS(shapes) * G_N_ELEMENTS(shapes); i++) {
    g_auto(StageActor) a = new_actor(shapes[i % G_N_ELEMENTS(shapes)], RING, (HitloomPose){0});
    g_auto(StageActor) b = new_actor(shapes[i / G_N_ELEMENTS(shapes)], RING, (HitloomPose){0});

    for (int round = 0; round < 600; round++) {
      HitloomRules rules = {.test = round % 6, .touching = g_rand_boolean(random)};
      gboolean moves = rules.test <= HITLOOM_TEST_BOUNDS && g_rand_boolean(random);

      rules.pair_count = g_rand_boolean(random);
      rules.pairs = rules.pair_count > 0 ? &HIT_HURT : NULL;
      a.sprite.pose = random_pose(random);
      b.sprite.pose = random_pose(random);
      g_free(steps_of(&a, &b, rules, moves ? &(HitloomVec2){6, 2} : NULL));
    }
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/steps/kinds-boxes-parts-and-pixels", test_kinds_boxes_parts_and_pixels);
  g_test_add_func("/steps/bounds-along-a-move", test_bounds_along_a_move);
  g_test_add_func("/steps/leading-edge", test_leading_edge);
  g_test_add_func("/steps/many-parts-are-capped", test_many_parts_are_capped);
  g_test_add_func("/steps/a-step-fails-exactly-when-it-is-a-miss",
                  test_a_step_fails_exactly_when_it_is_a_miss);
  return g_test_run();
}
