/* Playing and judging scenes and other sources of moments. */
#include "doc/doc-sheet.h"
#include "formats/scene/format-scene.h"
#include "stage/scene/stage-run.h"
#include "support/test-paths.h"

/* Texts here have ' for ". */
#define BOX "{'part': 'body', 'rect': [0, 0, 10, 10]}"
#define WALL "'tiles': {'rows': ['..#']}"
#define HERO "'name': 'hero', 'file': 'a'"

static const char plain[] = "'frames': [{'name': 'f', 'shapes': [" BOX "]}]";

static GBytes *to_json(const char *start, const char *keys) {
  char *text = g_strdelimit(g_strconcat(start, keys, "}", NULL), "'", '"');

  return g_bytes_new_take(text, strlen(text));
}

/* A cast whose one file is "/a". */
static StageCast *cast_of(const char *keys) {
  g_autoptr(GBytes) text = to_json("{'hitloom': 1, ", keys);
  g_autoptr(HitloomSheet) sheet = NULL;
  g_autoptr(StageCast) empty = stage_cast_new();

  g_assert_cmpint(
      hitloom_sheet_load(g_bytes_get_data(text, NULL), g_bytes_get_size(text), NULL, &sheet, NULL),
      ==, HITLOOM_OK);

  g_autoptr(Doc) doc = doc_from_sheet(sheet, "/");

  return stage_cast_with(empty, "/a", doc);
}

static StageRun *play(const char *sheet_keys, const char *scene_keys) {
  g_autoptr(GBytes) text = to_json("{'hitloom_scene': 1, ", scene_keys);
  g_autoptr(GError) error = NULL;
  g_autoptr(StageScene) scene = format_scene_parse(text, "scene", "/", NULL, &error);
  g_autoptr(StageCast) cast = cast_of(sheet_keys);
  StageRun *run = scene != NULL ? stage_run_scene(scene, cast, NULL, &error) : NULL;

  g_assert_no_error(error);
  return run;
}

static StageFigure hero_on(const StageRun *run, gint64 tick) {
  g_autoptr(StageMoment) moment = stage_run_moment(run, tick);

  return *stage_moment_find(moment, "hero");
}

static void assert_at(const StageRun *run, gint64 tick, double x, double y) {
  g_assert_cmpfloat(hero_on(run, tick).sprite.pose.x, ==, x);
  g_assert_cmpfloat(hero_on(run, tick).sprite.pose.y, ==, y);
}

static char *list_spans(const GArray *spans) {
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < spans->len; i++) {
    const StageContact *span = &g_array_index(spans, StageContact, i);

    g_string_append_printf(text, "%s.%s %s.%s %d-%d;", span->a, span->part_a, span->b, span->part_b,
                           (int)span->begin, (int)span->end);
  }
  return g_string_free(text, FALSE);
}

static void assert_spans(const GArray *spans, const char *expected) {
  g_autofree char *text = list_spans(spans);

  g_assert_cmpstr(text, ==, expected);
}

static void test_responses(void) {
  static const struct {
    const char *response;
    double x, y;
  } ends[] = {{"none", 32, 8}, {"stop", 22, 5.5}, {"bounce", 12, 8}, {"slide", 22, 8}};

  for (guint i = 0; i < G_N_ELEMENTS(ends); i++) {
    g_autofree char *keys = g_strdup_printf(
        WALL ", 'actors': [{" HERO ", 'velocity': [4, 1], 'response': '%s'}]", ends[i].response);
    g_autoptr(StageRun) run = play(plain, keys);

    assert_at(run, 8, ends[i].x, ends[i].y);
    assert_at(run, 0, 0, 0);
    g_assert_null(stage_run_moment(run, 61));
  }
}

static void test_what_blocks(void) {
  static const struct {
    const char *kinds[2];
    double x;
  } ends[] = {
      {{"push", "hurt"}, 22}, {{"hurt", "hit"}, 22}, {{"hurt", "hurt"}, 12}, {{"hit", "hit"}, 12}};

  for (guint i = 0; i < G_N_ELEMENTS(ends); i++) {
    g_autofree char *sheet = g_strdup_printf(
        "'parts': [{'name': 'body', 'kind': '%s'}, {'name': 'arm', 'kind': '%s'}], 'frames': "
        "[{'name': 'f', 'shapes': [" BOX ", {'part': 'arm', 'rect': [10, 0, 10, 2]}]}]",
        ends[i].kinds[0], ends[i].kinds[1]);
    g_autoptr(StageRun) run =
        play(sheet, WALL ", 'actors': [{" HERO ", 'velocity': [4, 0], 'response': 'stop'}]");

    assert_at(run, 60, ends[i].x, 0);
  }
}

static void test_keys_and_gravity(void) {
  g_autoptr(StageRun) run =
      play(plain, "'gravity': 1, 'tiles': {'rows': ['....', '####']}, 'actors': [{" HERO
                  ", 'at': [20, 0], 'response': 'slide', 'falls': true, 'turns': true, 'jump': 3,"
                  "'input': [[2, 'up'], [3, ''], [10, 'left up'], [12, 'right'], [13, '']]}]");

  assert_at(run, 2, 20, 3); /* no jump in the air */
  assert_at(run, 9, 20, 6);
  assert_at(run, 11, 16, 1);
  assert_at(run, 60, 18, 6);
  g_assert_cmpuint(hero_on(run, 11).sprite.pose.flip, ==, HITLOOM_FLIP_X);
  g_assert_cmpuint(hero_on(run, 12).sprite.pose.flip, ==, 0);
  assert_spans(run->contacts, "hero.body tiles.tile 4-10;hero.body tiles.tile 17-61;");
}

static const char swelling[] =
    "'tick_rate': 30, 'frames': [{'name': 'f', 'shapes': [" BOX "]},"
    "{'name': 'wide', 'shapes': [{'part': 'body', 'rect': [0, 0, 13, 10]}]}],"
    "'animations': [{'name': 'swell', 'loop': true, 'steps': [{'frame': 'f', 'ticks': 1},"
    "{'frame': 'wide', 'ticks': 2}, {'frame': 'f', 'ms': 100}]}]";

static void test_steps_keep_time(void) {
  g_autoptr(StageRun) run =
      play(swelling, "'ticks': 1200, 'actors': [{" HERO ", 'animation': 'swell', 'phase': 1}]");

  for (int tick = 0; tick <= 1200; tick++) {
    g_assert_cmpuint(hero_on(run, tick).step, ==, "001111222222"[(tick + 1) % 12] - '0');
    g_assert_cmpuint(hero_on(run, tick).frame, ==, hero_on(run, tick).step == 1);
  }
}

static void test_a_frame_in_a_wall(void) {
  g_autoptr(StageRun) run =
      play(swelling, WALL ", 'actors': [{" HERO
                          ", 'animation': 'swell', 'at': [22, 0], 'response': 'stop'}]");
  const StageBump *bump = stage_run_bump(run, 2, STAGE_TILES, "hero");

  assert_spans(run->contacts, "hero.body tiles.tile 2-3;");
  assert_at(run, 2, 19, 0);
  g_assert_true(bump->pushed_out);
  g_assert_cmpfloat(bump->depth, ==, 3);
}

static void test_tunnels(void) {
  g_autoptr(StageRun) run =
      play(plain, WALL ", 'actors': [{" HERO ", 'at': [-60, 0], 'velocity': [40, 0]},"
                       "{'name': 'post', 'file': 'a', 'at': [80, 0]},"
                       "{'name': 'met', 'file': 'a', 'at': [145, 0]},"
                       "{'name': 'brushed', 'file': 'a', 'at': [200, 10]}]");

  assert_spans(run->tunnels, "hero.body tiles.tile 2-3;hero.body post.body 3-4;");
  assert_spans(run->contacts, "hero.body met.body 5-6;");
}

static void test_what_an_edit_changes(void) {
  static const char scene[] = "'actors': [{" HERO ", 'velocity': [1, 0]},"
                              "{'name': 'low', 'file': 'a', 'at': [20, 9]},"
                              "{'name': 'post', 'file': 'a', 'at': [40, 0]}]";
  g_autoptr(StageRun) before = play(plain, scene);
  g_autoptr(StageRun) after =
      play("'frames': [{'name': 'f', 'shapes': [{'part': 'body', 'rect': [0, 0, 8, 8]}]}]", scene);
  g_autoptr(GArray) gone = stage_run_contacts_only_in(before, after);
  g_autoptr(GArray) come = stage_run_contacts_only_in(after, before);

  assert_spans(gone, "hero.body low.body 11-30;");
  assert_spans(come, "");
}

/* The hero crosses the post, which is missing on tick 15, and is put back on tick 100. The game
 * claims a hit on tick 10 alone. */
static StageMoment *game_moment(gpointer data, const StageCast *cast, gint64 tick) {
  StageMoment *moment = stage_moment_new(tick);
  const Doc *doc = stage_cast_doc(cast, "/a");
  StageFigure figure = {"hero", "/a", doc, 0, -1, 0, {stage_cast_frame(cast, doc, 0)}};

  (void)data;
  figure.sprite.pose.x = (double)(tick % 100);
  g_array_append_val(moment->figures, figure);
  figure.name = "post";
  figure.sprite.pose.x = 20;
  if (tick != 15)
    g_array_append_val(moment->figures, figure);
  if (tick == 10 || tick == 12)
    g_array_append_vals(moment->claims, &(StageClaim){"post", "hero", tick == 10}, 1);
  return moment;
}

static void test_a_growing_source(void) {
  g_autoptr(StageCast) cast = cast_of(plain);
  g_autoptr(StageRun) run = NULL;

  for (gint64 last = 4; last <= 105; last++) {
    g_autoptr(StageRun) earlier = run;

    run =
        stage_run_source((StageSource){5, last, 60, NULL, game_moment}, cast, NULL, earlier, NULL);
  }
  assert_spans(run->contacts, "hero.body post.body 11-15;hero.body post.body 16-30;");
  assert_spans(run->tunnels, "");
  g_assert_cmpuint(run->disputes->len, ==, 2);
  g_assert_cmpint(g_array_index(run->disputes, StageDispute, 1).tick, ==, 12);
}

static void test_capture(void) {
  g_autoptr(StageCast) cast = cast_of(plain);
  g_autoptr(StageRun) game =
      stage_run_source((StageSource){0, 40, 60, NULL, game_moment}, cast, NULL, NULL, NULL);

  g_assert_null(stage_run_capture(game, 15, "hero", "post"));
  for (gint64 tick = 10; tick <= 11; tick++) {
    g_autoptr(StageScene) scene = stage_run_capture(game, tick, "post", "hero");
    g_autoptr(StageRun) run = stage_run_scene(scene, cast, NULL, NULL);
    const StageExpectation *expectation = &g_array_index(scene->expectations, StageExpectation, 0);

    assert_at(run, 0, (double)tick, 0);
    g_assert_cmpint(expectation->hit, ==, tick == 11);
    g_assert_true(stage_run_meets(run, expectation, NULL));
  }
}

static StageScene *new_crowd(const char *path, HitloomTest test) {
  StageScene *scene = stage_scene_new();

  stage_scene_set_rules(scene, &(HitloomRules){.test = test, .touching = test % 2});
  for (int i = 0; i < 10; i++) {
    StageSceneActor *actor = stage_scene_add_actor(scene, "runner", path);

    actor->animation = g_strdup("run");
    actor->pose = (HitloomPose){g_test_rand_int_range(0, 600) / 4.0, g_test_rand_int_range(0, 150),
                                1 + i % 2, i % 3 * 45, (HitloomFlip)i % 4};
    actor->velocity = (HitloomVec2){g_test_rand_double_range(-3, 3), g_test_rand_int_range(-2, 3)};
  }
  return scene;
}

static gboolean lists_contact(const StageRun *run, gint64 tick, const char *a, const char *b) {
  for (guint i = 0; i < run->contacts->len; i++) {
    const StageContact *span = &g_array_index(run->contacts, StageContact, i);

    if (span->begin <= tick && tick < span->end && g_str_equal(span->a, a) &&
        g_str_equal(span->b, b))
      return TRUE;
  }
  return FALSE;
}

static void assert_agrees_with_library(const StageRun *run, gint64 tick) {
  g_autoptr(StageMoment) moment = stage_run_moment(run, tick);
  const StageFigure *figures = &g_array_index(moment->figures, StageFigure, 0);
  HitloomVerdict verdict;

  for (guint b = 0; b < moment->figures->len; b++)
    for (guint a = 0; a < b; a++) {
      hitloom_collide(&figures[a].sprite, &figures[b].sprite, &run->rules, &verdict, NULL, 0);
      g_assert_cmpint(lists_contact(run, tick, figures[a].name, figures[b].name), ==, verdict.hit);
    }
}

static void test_the_broad_phase_loses_nothing(void) {
  g_autofree char *path = test_source_path("data/samples/runner.hitloom.json");
  g_autoptr(StageCast) cast = format_cast_open(NULL, (const char *[]){path, NULL}, NULL);

  for (HitloomTest test = 0; hitloom_test_name(test) != NULL; test++) {
    g_autoptr(StageScene) scene = new_crowd(path, test);
    g_autoptr(StageRun) run = stage_run_scene(scene, cast, NULL, NULL);

    for (gint64 tick = 0; tick <= scene->ticks; tick++)
      assert_agrees_with_library(run, tick);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/scene-run/responses", test_responses);
  g_test_add_func("/scene-run/what-blocks", test_what_blocks);
  g_test_add_func("/scene-run/keys-and-gravity", test_keys_and_gravity);
  g_test_add_func("/scene-run/steps-keep-time", test_steps_keep_time);
  g_test_add_func("/scene-run/a-frame-in-a-wall", test_a_frame_in_a_wall);
  g_test_add_func("/scene-run/tunnels", test_tunnels);
  g_test_add_func("/scene-run/what-an-edit-changes", test_what_an_edit_changes);
  g_test_add_func("/scene-run/a-growing-source", test_a_growing_source);
  g_test_add_func("/scene-run/capture", test_capture);
  g_test_add_func("/scene-run/the-broad-phase-loses-nothing", test_the_broad_phase_loses_nothing);
  return g_test_run();
}
