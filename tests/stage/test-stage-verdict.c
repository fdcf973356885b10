/* Verdicts, and the words for each hit and each cause of a miss. */
#include "stage/stage-actor.h"
#include "stage/stage-words.h"
#include "support/test-doc.h"

#define FIST "fist rect 0 0 4 4"
#define HEAD "head rect 0 0 4 4"
#define BLOCK "####|####|####|####"
#define RING "####|#..#|#..#|####"
#define DOT "....|.#..|....|...."

typedef struct {
  const char *shapes, *art;
  HitloomPose pose;
} Side;

typedef struct {
  const char *name;
  Side a, b;
  HitloomRules rules;
  const char *words; /* outcome, reason and detail */
} Case;

static const HitloomKindPair HIT_HURT = {"hit", "hurt"};

static const Case CASES[] = {
    {"shapes-hit", {FIST}, {HEAD, .pose = {1}}, {0}, "HIT|fist → head, 3 px deep|"},
    {"shapes-hit-with-pixels",
     {FIST, BLOCK},
     {HEAD, BLOCK, {3, 3}},
     {0},
     "HIT|fist → head, 1 px deep|1 solid pixel coincides."},
    {"shapes-hit-unfair",
     {FIST, DOT},
     {HEAD, RING},
     {0},
     "HIT|fist → head, 4 px deep|No solid pixels coincide, so this hit may look unfair."},
    {"shapes-several",
     {FIST},
     {"a rect 3 0 4 4; b rect 2 0 4 4"},
     {0},
     "HIT|fist → b, 2 px deep|Also fist → a, 1 px deep."},
    {"shapes-touch-on",
     {FIST},
     {HEAD, .pose = {4}},
     {.touching = true},
     "HIT|fist → head, touching|"},
    {"shapes-touch-off",
     {FIST},
     {HEAD, .pose = {4}},
     {0},
     "MISS|fist and head only touch, and touching is off|"},
    {"shapes-apart", {FIST}, {HEAD, .pose = {7, 8}}, {0}, "MISS|fist is 5 px short of head|"},
    {"shapes-lacking", {FIST}, {""}, {0}, "MISS|B has no shapes on frame “f”|"},
    {"shapes-none", {""}, {""}, {0}, "MISS|neither frame has any shapes|"},
    {"pairs-exclude-all",
     {HEAD},
     {HEAD},
     {.pairs = &HIT_HURT, .pair_count = 1},
     "MISS|the rules let none of these kinds meet|The shapes overlap (head → head), but the rules "
     "keep “hurt” from “hurt”."},
    {"pairs-exclude-some",
     {HEAD "; fist point -2 1"},
     {HEAD},
     {.pairs = &HIT_HURT, .pair_count = 1},
     "MISS|fist is 2 px short of head|The shapes overlap (head → head), but the rules keep “hurt” "
     "from “hurt”."},
    {"pairs-exclude-a-touch",
     {HEAD},
     {HEAD, .pose = {4}},
     {.touching = true, .pairs = &HIT_HURT, .pair_count = 1},
     "MISS|the rules let none of these kinds meet|The shapes touch (head → head), but the rules "
     "keep “hurt” from “hurt”."},
    {"bounds-hit",
     {"", DOT},
     {"", RING},
     {.test = HITLOOM_TEST_BOUNDS},
     "HIT|the bounds overlap, 2 px deep|No solid pixels coincide, so this hit may look unfair."},
    {"bounds-touch-on",
     {"", BLOCK},
     {"", BLOCK, {4}},
     {.test = HITLOOM_TEST_BOUNDS, .touching = true},
     "HIT|the bounds touch|No solid pixels coincide, so this hit may look unfair."},
    {"bounds-touch-off",
     {"", BLOCK},
     {"", BLOCK, {4}},
     {.test = HITLOOM_TEST_BOUNDS},
     "MISS|the bounds only touch, and touching is off|"},
    {"bounds-apart",
     {"", BLOCK},
     {"", BLOCK, {6}},
     {.test = HITLOOM_TEST_BOUNDS},
     "MISS|the bounds are 2 px apart|"},
    {"bounds-empty",
     {"", BLOCK},
     {"", ".."},
     {.test = HITLOOM_TEST_BOUNDS},
     "MISS|a frame has no solid pixels|"},
    {"pixels-hit",
     {"", BLOCK},
     {"", RING},
     {.test = HITLOOM_TEST_PIXELS},
     "HIT|12 solid pixels coincide|"},
    {"pixels-miss",
     {FIST, DOT},
     {HEAD, RING},
     {.test = HITLOOM_TEST_PIXELS},
     "MISS|no solid pixels coincide|"},
    {"then-pixels-hit",
     {FIST, BLOCK},
     {HEAD, BLOCK, {3}},
     {.test = HITLOOM_TEST_SHAPES_THEN_PIXELS},
     "HIT|fist → head, 1 px deep|4 solid pixels coincide."},
    {"then-pixels-miss",
     {FIST, DOT},
     {HEAD, RING},
     {.test = HITLOOM_TEST_SHAPES_THEN_PIXELS},
     "MISS|shapes meet, but no solid pixels coincide|"},
    {"then-pixels-graze",
     {"fist rect 0 0 2 4", BLOCK},
     {HEAD, BLOCK, {3, 3}},
     {.test = HITLOOM_TEST_SHAPES_THEN_PIXELS},
     "MISS|fist is 1 px short of head|1 solid pixel coincides, and is forgiven."},
    {"in-shapes-hit",
     {FIST, BLOCK},
     {HEAD, DOT},
     {.test = HITLOOM_TEST_PIXELS_IN_SHAPES},
     "HIT|fist → head, 4 px deep|1 solid pixel coincides."},
    {"in-shapes-miss",
     {"fist rect 1 1 2 2", BLOCK},
     {HEAD, RING},
     {.test = HITLOOM_TEST_PIXELS_IN_SHAPES},
     "MISS|shapes meet, but no pixels coincide inside them|12 solid pixels coincide, and are "
     "forgiven."},
    {"edge-hit",
     {FIST},
     {HEAD, .pose = {2}},
     {.test = HITLOOM_TEST_LEADING_EDGE},
     "HIT|A’s front edge is between B’s sides, and A reaches below B’s top|"},
    {"edge-short",
     {FIST},
     {HEAD, .pose = {7}},
     {.test = HITLOOM_TEST_LEADING_EDGE},
     "MISS|A’s front edge is 3 px short of B|"},
    {"edge-short-flipped",
     {FIST, .pose = {.flip = HITLOOM_FLIP_X}},
     {HEAD, .pose = {-9}},
     {.test = HITLOOM_TEST_LEADING_EDGE},
     "MISS|A’s front edge is 1 px short of B|"},
    {"edge-past",
     {FIST},
     {HEAD, .pose = {-1}},
     {.test = HITLOOM_TEST_LEADING_EDGE},
     "MISS|A’s front edge is already 1 px past B|The shapes do meet (fist → head), but this test "
     "ignores that."},
    {"edge-above",
     {FIST},
     {HEAD, .pose = {2, 6}},
     {.test = HITLOOM_TEST_LEADING_EDGE},
     "MISS|A is 2 px above B|"},
    {"edge-touch",
     {FIST},
     {HEAD, .pose = {4}},
     {.test = HITLOOM_TEST_LEADING_EDGE},
     "MISS|the edges only touch, and touching is off|"},
    {"edge-lacking",
     {""},
     {HEAD},
     {.test = HITLOOM_TEST_LEADING_EDGE},
     "MISS|A has no shapes on frame “f”|"},
};

static StageActor cast(Side side) {
  g_autoptr(Doc) doc = test_doc_new(side.shapes);
  StageActor actor = {.sprite.pose = side.pose};

  if (side.art != NULL)
    test_doc_set_art(doc, side.art);
  g_assert_true(stage_actor_show(&actor, doc, 0, NULL));
  return actor;
}

static void test_case(gconstpointer data) {
  const Case *wanted = data;
  g_auto(StageActor) a = cast(wanted->a);
  g_auto(StageActor) b = cast(wanted->b);
  HitloomRules rules = wanted->rules;

  rules.struct_size = sizeof rules;

  g_autoptr(StageVerdict) verdict = stage_judge(&a.sprite, &b.sprite, &rules, NULL);
  g_autofree char *reason = stage_words_reason(verdict);
  g_autofree char *detail = stage_words_detail(verdict);
  g_autofree char *words = g_strjoin("|", stage_words_outcome(verdict->hit), reason, detail, NULL);

  g_assert_cmpstr(words, ==, wanted->words);
  g_assert_cmpint(stage_ask(&a.sprite, &b.sprite, &rules, rules.test), ==,
                  verdict->hit ? STAGE_HIT : STAGE_MISS);
}

static void test_every_contact_is_kept_and_few_are_named(void) {
  const Side seven = {HEAD "; " HEAD "; " HEAD "; " HEAD "; " HEAD "; " HEAD "; " HEAD};
  g_auto(StageActor) actor = cast(seven);
  g_autoptr(StageVerdict) verdict =
      stage_judge(&actor.sprite, &actor.sprite, &actor.doc->rules, NULL);
  g_autofree char *detail = stage_words_detail(verdict);

  g_assert_cmpuint(verdict->contacts->len, ==, 49);
  g_assert_true(g_str_has_suffix(detail, "4 px deep; and 45 more."));
}

static void test_refusals(void) {
  g_auto(StageActor) a = cast((Side){FIST, BLOCK});
  g_auto(StageActor) b = cast((Side){HEAD});
  HitloomRules rules = {sizeof rules, HITLOOM_TEST_PIXELS};
  GError *error = NULL;

  g_assert_null(stage_judge(&a.sprite, &b.sprite, &rules, &error));
  test_assert_refused(&error, "The “pixels” test needs pixels, and B (“f”) has no art");
  g_assert_cmpint(stage_ask(&a.sprite, &b.sprite, &rules, HITLOOM_TEST_BOUNDS), ==,
                  STAGE_CANNOT_TELL);
  a.sprite.pose.scale = 5000;
  g_assert_null(stage_judge(&a.sprite, &a.sprite, &rules, &error));
  test_assert_refused(&error, "a scale at most 1,024");
}

static void test_an_actor_keeps_its_pose_through_an_edit(void) {
  g_auto(StageActor) actor = cast((Side){HEAD, .pose = {10, 0, 2, .flip = HITLOOM_FLIP_X}});
  g_autoptr(Doc) edited = test_doc_new("a rect 0 0 1 9");

  test_doc_set_art(edited, BLOCK);
  g_assert_true(stage_actor_show(&actor, edited, 0, NULL));

  HitloomRect extent = stage_actor_extent(&actor);

  g_assert_true(extent.x == 2 && extent.y == 0 && extent.w == 8 && extent.h == 18);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
    g_autofree char *path = g_strconcat("/words/", CASES[i].name, NULL);

    g_test_add_data_func(path, &CASES[i], test_case);
  }
  g_test_add_func("/verdict/every-contact-is-kept-and-few-are-named",
                  test_every_contact_is_kept_and_few_are_named);
  g_test_add_func("/verdict/refusals", test_refusals);
  g_test_add_func("/verdict/an-actor-keeps-its-pose-through-an-edit",
                  test_an_actor_keeps_its_pose_through_an_edit);
  return g_test_run();
}
