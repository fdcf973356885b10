/* The cause that is named for actors "a" and "b" of small scenes, and for the sample scenes. */
#include "formats/scene/format-scene.h"
#include "stage/explain/stage-explain.h"
#include "support/test-doc.h"
#include "support/test-paths.h"

/* Texts here have ' for ". */
#define BODY "{'part': 'body', 'rect': [0, 0, 4, 4]}"
#define FIST "{'part': 'fist', 'rect': [4, 0, 6, 2]}"
#define A(file, keys) "'actors': [{'name': 'a', 'file': '" file "'" keys "}"
#define B(file, keys) ", {'name': 'b', 'file': '" file "'" keys "}]"
#define AT(x, y) ", 'at': [" #x ", " #y "]"
#define SPEED(x) ", 'velocity': [" #x ", 0]"
#define PLAYS(name) ", 'animation': '" name "'"
#define TEST(name) ", 'rules': {'test': '" name "'}"
#define HIT_HURT ", 'rules': {'pairs': [['hit', 'hurt']]}"
#define WALL "], 'tiles': {'size': [4, 4], 'rows': ['..#']}"
#define SLOPE(cell) "], 'tiles': {'size': [4, 4], 'tileset': 'slope', 'rows': ['. . " cell "']}"

static const char fighter[] =
    "{'hitloom': 1, 'parts': [{'name': 'fist', 'kind': 'hit'}], 'frames': ["
    "{'name': 'in', 'shapes': [" BODY "]}, {'name': 'out', 'shapes': [" BODY ", " FIST "]}, "
    "{'name': 'wide', 'shapes': [{'part': 'body', 'rect': [0, 0, 7, 4]}]}], 'animations': ["
    "{'name': 'punch', 'steps': [{'frame': 'in', 'ticks': 1}, {'frame': 'in', 'ticks': 1}, "
    "{'frame': 'out', 'ticks': 1}, {'frame': 'out', 'ticks': 1}, {'frame': 'in', 'ticks': 1}]}, "
    "{'name': 'twice', 'steps': [{'frame': 'out', 'ticks': 1}, {'frame': 'in', 'ticks': 1}, "
    "{'frame': 'out', 'ticks': 1}]}, "
    "{'name': 'swell', 'steps': [{'frame': 'in', 'ticks': 2}, {'frame': 'wide', 'ticks': 2}]}]}";

static const struct {
  const char *path, *shapes, *art;
} FILES[] = {
    {"/box", "body rect 0 0 4 4"},
    {"/fist", "fist rect 0 0 4 4"},
    {"/block", "body rect 0 0 4 4", "####|####|####|####"},
    {"/core", "body rect 1 1 2 2", "####|####|####|####"},
    {"/ring", "body rect 0 0 4 4", "####|#..#|#..#|####"},
    {"/dot", "body rect 0 0 4 4", "....|.#..|....|...."},
    {"/blank", "", ".."},
    {"/slope", "", "..##|...#|....|...."},
};

typedef struct {
  const char *scene;
  int tick;
  const char *words; /* outcome, id and phrase */
} Case;

static const Case ACTORS[] = {
    {A("fist", "") B("box", AT(1, 0)), 0, "hit overlap: fist → body, 3 px deep"},
    {A("fist", "") B("box", AT(4, 0)) ", 'rules': {'touching': true}", 0,
     "hit touching: fist → body, touching"},
    {A("dot", "") B("ring", ""), 0,
     "hit no-common-pixel: body → body, 4 px deep, though no solid pixels coincide"},
    {A("block", "") B("ring", "") TEST("pixels"), 0, "hit pixels: 12 solid pixels coincide"},
    {A("box", "") B("box", AT(2, 0)) TEST("leading-edge"), 0,
     "hit front-edge: a’s front edge is between b’s sides, and a reaches below b’s top"},
    {A("fist", "") B("box", AT(6, 0)), 0, "miss short: fist is 2 px short of body"},
    {A("fist", "") B("box", AT(4, 0)), 0,
     "miss touching-off: fist and body only touch, and touching is off"},
    {A("fist", "") B("fist", "") HIT_HURT, 0,
     "miss kinds: the rules let none of these kinds meet: hit meets hurt only"},
    {A("fist", "") B("box", "") ", 'rules': {'pairs': []}", 0,
     "miss kinds: the rules let none of these kinds meet: hit meets nothing"},
    {A("fighter", PLAYS("twice")) B("fist", AT(8, 0)) HIT_HURT, 0,
     "miss kinds: fist → fist does not count: hit meets hurt only"},
    {A("fighter", PLAYS("punch")) B("box", AT(9, 0)), 4,
     "miss inactive: fist is active on frames 3–4, and this is 5"},
    {A("box", AT(9, 0)) B("fighter", PLAYS("twice")), 1,
     "miss inactive: fist is active on frames 1, 3, and this is 2"},
    {A("fighter", PLAYS("punch")) B("box", AT(50, 0)) HIT_HURT, 1,
     "miss inactive: fist is active on frames 3–4, and this is 2"},
    {A("fighter", PLAYS("punch")) B("box", AT(10, 0)), 4, "miss short: body is 6 px short of body"},
    {A("fighter", PLAYS("swell")) B("box", AT(9, 0)), 0, "miss short: body is 5 px short of body"},
    {A("box", SPEED(20)) B("box", AT(230, 0)), 11, "miss short: body is 6 px short of body"},
    {A("box", SPEED(20)) B("box", AT(230, 0)), 12,
     "miss tunnelled: passed through between ticks 11 and 12"},
    {A("box", SPEED(20)) B("box", AT(20, 0)), 2, "miss short: body is 16 px short of body"},
    {A("block", SPEED(20)) B("dot", AT(10, 0)) TEST("pixels"), 1,
     "miss tunnelled: passed through between ticks 0 and 1"},
    {A("box", "") B("box", AT(-1, 0)) TEST("leading-edge"), 0,
     "miss trailing: trailing contact, which leading-edge ignores"},
    {A("box", "") B("box", AT(-9, 0)) TEST("leading-edge"), 0,
     "miss past: a’s front edge is already 9 px past b"},
    {A("box", "") B("box", AT(2, 7)) TEST("leading-edge"), 0, "miss above: a is 3 px above b"},
    {A("core", "") B("block", AT(3.5, 3)) TEST("shapes-then-pixels"), 0,
     "miss forgiven: body is 0.5 px short of body, which forgives a graze of 1 pixel"},
    {A("dot", "") B("ring", "") TEST("pixels"), 0, "miss pixels-apart: no solid pixels coincide"},
    {A("core", "") B("ring", "") TEST("pixels-in-shapes"), 0,
     "miss pixels-outside: shapes meet, but no pixels coincide inside them"},
    {A("box", "") B("blank", ""), 0, "miss no-shapes: b has no shapes on frame “f”"},
    {A("block", "") B("blank", "") TEST("bounds"), 0, "miss blank: a frame has no solid pixels"},
    {A("block", ", 'flip': 'x', 'scale': 2") B("box", AT(3, 0)), 0,
     "miss flipped: a is flipped about an off-centre origin, which shifts it 8 px"},
    {A("block", ", 'flip': 'x'") B("box", AT(5, 0)), 0, "miss short: body is 5 px short of body"},
    {A("box", "") "]", 3, "miss absent: b is not there on tick 3"},
    {A("box", "") B("box", ""), 99, "miss absent: a is not there on tick 99"},
    {A("box", SPEED(5) ", 'response': 'bounce'") B("box", AT(6, 0) ", 'solid': true"), 1,
     "hit blocked: a is blocked by b"},
};

static const Case TILES[] = {
    {A("box", AT(5, 0)) WALL, 0, "hit overlap: body → tile 2,0, 1 px deep"},
    {A("box", AT(2, 0)) WALL, 0, "miss short: body is 2 px short of tile 2,0"},
    {A("box", AT(4, 0)) WALL, 0,
     "miss touching-off: body and tile 2,0 only touch, and touching is off"},
    {A("box", AT(-9, 0)) WALL, 0, "miss no-tiles: no tile is within 12 px of a"},
    {A("box", "") "]", 0, "miss no-tiles: there are no tiles"},
    {A("blank", "") WALL, 0, "miss no-shapes: a has no shapes on frame “f”"},
    {A("dot", AT(5, 0)) WALL, 0,
     "hit no-common-pixel: body → tile 2,0, 1 px deep, though no solid pixels coincide"},
    {A("block", AT(5, 0)) SLOPE("1"), 0,
     "hit clear-corner: body meets only a clear corner of tile 2,0; tiles are whole squares"},
    {A("block", AT(5, 0)) SLOPE("1x"), 0, "hit overlap: body → tile 2,0, 1 px deep"},
    {A("block", AT(5, 3)) SLOPE("1d"), 0, "hit overlap: body → tile 2,0, 1 px deep"},
    {A("block", AT(5, 3)) SLOPE("1yd"), 0,
     "hit clear-corner: body meets only a clear corner of tile 2,0; tiles are whole squares"},
    {A("box", SPEED(14)) WALL, 1, "miss tunnelled: passed through between ticks 0 and 1"},
    {A("box", SPEED(14) ", 'response': 'stop'") WALL, 1, "hit blocked: a is blocked by the tiles"},
    {A("box", AT(5, 0) ", 'response': 'stop'") WALL, 1,
     "hit pushed-out: a was 1 px inside the tiles, and was pushed out"},
    {A("fighter", AT(3, 0) PLAYS("swell") ", 'response': 'slide'") WALL, 2,
     "hit frame-change: the change to frame “wide” put a 2 px into the tiles"},
    {A("fighter", AT(3, 0) PLAYS("swell")) WALL, 2,
     "hit frame-change: the change to frame “wide” put a 2 px into tile 2,0"},
    {A("fighter", AT(3, 0) PLAYS("swell")) WALL, 3, "hit overlap: body → tile 2,0, 2 px deep"},
};

static StageCast *new_cast(void) {
  g_autoptr(StageCast) empty = stage_cast_new();
  g_autoptr(Doc) first = test_doc_load(fighter);
  StageCast *cast = stage_cast_with(empty, "/fighter", first);

  for (guint i = 0; i < G_N_ELEMENTS(FILES); i++) {
    g_autoptr(Doc) doc = test_doc_new(FILES[i].shapes);
    g_autoptr(StageCast) earlier = cast;

    if (FILES[i].art != NULL)
      test_doc_set_art(doc, FILES[i].art);
    cast = stage_cast_with(earlier, FILES[i].path, doc);
  }
  return cast;
}

static void check_words(const StageRun *run, int tick, const char *a, const char *b,
                        const char *wanted) {
  g_autoptr(StageExplanation) why = stage_explain_tick(run, tick, a, b);
  g_autofree char *words =
      g_strdup_printf("%s %s: %s", why->hit ? "hit" : "miss", why->cause_id, why->cause);
  g_autofree char *steps = stage_explanation_text(why, "");

  g_assert_cmpstr(words, ==, wanted);
  g_assert_cmpint(strstr(steps, "✗") == NULL, ==, why->hit);
}

static void check_case(const Case *wanted, const char *b) {
  char *json =
      g_strdelimit(g_strconcat("{'hitloom_scene': 1, ", wanted->scene, "}", NULL), "'", '"');
  g_autoptr(GBytes) text = g_bytes_new_take(json, strlen(json));
  g_autoptr(GError) error = NULL;
  g_autoptr(StageScene) scene = format_scene_parse(text, "scene", "/", NULL, &error);
  g_autoptr(StageCast) cast = new_cast();
  g_autoptr(StageRun) run = scene != NULL ? stage_run_scene(scene, cast, NULL, &error) : NULL;

  g_assert_no_error(error);
  check_words(run, wanted->tick, "a", b, wanted->words);
}

static void test_actors(void) {
  for (guint i = 0; i < G_N_ELEMENTS(ACTORS); i++)
    check_case(&ACTORS[i], "b");
}

static void test_tiles(void) {
  for (guint i = 0; i < G_N_ELEMENTS(TILES); i++)
    check_case(&TILES[i], STAGE_TILES);
}

static StageRun *play_sample(const char *name) {
  g_autofree char *relative = g_strconcat("data/samples/", name, ".scene.json", NULL);
  g_autofree char *path = test_source_path(relative);
  g_autoptr(StageScene) scene = format_scene_open(path, NULL, NULL);
  g_auto(GStrv) files = format_scene_files(scene);
  g_autoptr(StageCast) cast = format_cast_open(NULL, (const char *const *)files, NULL);

  return stage_run_scene(scene, cast, NULL, NULL);
}

static void test_each_sample_shows_its_fault(void) {
  static const struct {
    const char *name, *a, *b, *cause_id;
  } samples[] = {
      {"flipped-offset", "dot2", "flipped", "flipped"},
      {"frame-into-wall", "fighter", STAGE_TILES, "frame-change"},
      {"graze", "runner", "crystal", "pixels"},
      {"ring-tile", "ring", STAGE_TILES, "no-common-pixel"},
      {"touching-edges", "slider", "crate", "touching-off"},
      {"trailing-hit", "runner", "crystal", "trailing"},
      {"tunnelling", "fast", "target", "tunnelled"},
  };

  for (guint i = 0; i < G_N_ELEMENTS(samples); i++) {
    g_autoptr(StageRun) run = play_sample(samples[i].name);
    gboolean shown = FALSE;

    for (gint64 tick = 0; tick <= run->source.last; tick++) {
      g_autoptr(StageExplanation) why = stage_explain_tick(run, tick, samples[i].a, samples[i].b);

      shown |= g_str_equal(why->cause_id, samples[i].cause_id);
    }
    if (!shown)
      g_test_fail_printf("%s never shows “%s”", samples[i].name, samples[i].cause_id);
  }
}

static StageMoment *stand_still(gpointer figures, const StageCast *cast, gint64 tick) {
  StageMoment *moment = stage_moment_new(tick);

  g_array_append_vals(moment->figures, figures, 3);
  return moment;
}

static void test_what_a_trace_cannot_show(void) {
  g_autoptr(StageCast) cast = new_cast();
  const Doc *doc = stage_cast_doc(cast, "/box");
  const HitloomFrame *frame = stage_cast_frame(cast, doc, 0);
  StageFigure figures[] = {{"a", "/box", doc, .animation = -1, .sprite = {frame}},
                           {"far", "/box", doc, .animation = -1, .sprite = {frame, {2e9}}},
                           {"lost", "/gone"}};
  StageSource source = {.tick_rate = 60, .moment = stand_still, .data = figures};
  g_autoptr(StageRun) run = stage_run_source(source, cast, NULL, NULL, NULL);

  check_words(run, 0, "a", "lost", "miss absent: the file or frame of lost is missing");
  check_words(
      run, 0, "a", "far",
      "miss cannot-tell: A position must be within ±1,000,000,000, and a scale at most 1,024");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/causes/actors", test_actors);
  g_test_add_func("/causes/tiles", test_tiles);
  g_test_add_func("/causes/each-sample-shows-its-fault", test_each_sample_shows_its_fault);
  g_test_add_func("/causes/what-a-trace-cannot-show", test_what_a_trace_cannot_show);
  return g_test_run();
}
