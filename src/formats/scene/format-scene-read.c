/* format-scene-read.c: from a scene's text to a StageScene. */
#include "base/base-file.h"
#include "base/base-text.h"
#include "formats/scene/format-scene-rows.h"
#include "formats/scene/format-scene.h"
#include "stage/scene/stage-moment.h"
#include "stage/trace/stage-trace.h"

#include <math.h>

/* An actor may stand wherever a game can put one. */
#define MAX_POSITION 1e9
#define MAX_LENGTH ((double)HITLOOM_MAX_COORDINATE)

enum {
  MAX_EXPECTATIONS = 10000,
  MAX_PAIRS = 1024
};

#define KEYS(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct {
  SceneJson *json;
  const char *folder;
  StageScene *scene;
} Reader;

/* The index of `word` in any letter case, or -1. */
static int find_word(const char *word, const char *const *words) {
  g_autofree char *trimmed = g_strstrip(g_strdup(word));

  for (int i = 0; words[i] != NULL; i++)
    if (g_ascii_strcasecmp(trimmed, words[i]) == 0)
      return i;
  return -1;
}

/* The index of the key's word, by default 0. */
static int read_word(SceneJson *json, const json_t *object, const char *key,
                     const char *const *words) {
  const char *word = scene_json_text(json, object, key);
  int index = word != NULL && *word != '\0' ? find_word(word, words) : 0;
  g_autofree char *choices = index < 0 ? g_strjoinv(", ", (char **)words) : NULL;

  if (index < 0)
    scene_json_fail(json, object, key, _("“%s” cannot be “%.80s”; choose from: %s"), key, word,
                    choices);
  return MAX(index, 0);
}

static HitloomVec2 read_pair(SceneJson *json, const json_t *object, const char *key, double least,
                             double most, HitloomVec2 fallback) {
  const json_t *pair = json_object_get(object, key);
  const json_t *x = json_array_get(pair, 0), *y = json_array_get(pair, 1);
  HitloomVec2 value = {json_number_value(x), json_number_value(y)};

  if (json_array_size(pair) == 2 && json_is_number(x) && json_is_number(y) &&
      MIN(value.x, value.y) >= least && MAX(value.x, value.y) <= most)
    return value;
  if (pair != NULL && !json_is_null(pair))
    scene_json_fail(json, object, key, _("“%s” needs two numbers from %s to %s, such as [16, 16]"),
                    key, base_number(least).text, base_number(most).text);
  return fallback;
}

static char *read_path(const Reader *reader, const json_t *object, const char *key) {
  const char *file = scene_json_text(reader->json, object, key);

  if (file == NULL || *file == '\0')
    return NULL;
  if (strpbrk(file, "\b\f\n\r\t") != NULL)
    scene_json_fail(
        reader->json, object, key,
        _("a backslash in this path reads as a tab or other control character; write /"));

  g_autofree char *forward = g_strdelimit(g_strdup(file), "\\", '/');
  g_autofree char *path = g_canonicalize_filename(forward, reader->folder);

  return base_path_absolute(path);
}

static void read_objects(const Reader *reader, const char *key, guint most,
                         void (*read)(const Reader *reader, json_t *object)) {
  SceneJson *json = reader->json;
  const json_t *list = scene_json_get(json, json->tree.root, key, JSON_ARRAY);

  if (json_array_size(list) > most)
    scene_json_fail(json, json->tree.root, key, _("“%s” is over the limit of %u items"), key, most);
  for (gsize i = 0; i < json_array_size(list) && json->error == NULL; i++)
    if (json_is_object(json_array_get(list, i)))
      read(reader, json_array_get(list, i));
    else
      scene_json_fail(json, json->tree.root, key, _("each item of “%s” is an object, in { and }"),
                      key);
}

/* ---- Rules and tiles ---- */

static void read_kind_pairs(SceneJson *json, const json_t *list, HitloomKindPair *pairs) {
  for (gsize i = 0; i < json_array_size(list); i++) {
    const json_t *pair = json_array_get(list, i);

    pairs[i] = (HitloomKindPair){json_string_value(json_array_get(pair, 0)),
                                 json_string_value(json_array_get(pair, 1))};
    if (json_array_size(pair) != 2 || pairs[i].a == NULL || pairs[i].b == NULL)
      scene_json_fail(json, list, NULL,
                      _("“pairs” needs pairs of kinds, such as [[\"hit\", \"hurt\"]]"));
  }
}

static void read_rules(const Reader *reader, json_t *object) {
  SceneJson *json = reader->json;
  const char *tests[HITLOOM_TEST_LEADING_EDGE + 2] = {NULL};
  const json_t *list = scene_json_get(json, object, "pairs", JSON_ARRAY);
  g_autofree char *unknown =
      scene_json_unknown(json, object, KEYS("test", "tile_test", "touching", "pairs"));
  HitloomKindPair pairs[MAX_PAIRS];
  HitloomRules rules = {.struct_size = sizeof rules,
                        .pairs = list != NULL ? pairs : NULL,
                        .pair_count = json_array_size(list),
                        .unknown = unknown};

  for (HitloomTest test = 0; test <= HITLOOM_TEST_LEADING_EDGE; test++)
    tests[test] = hitloom_test_name(test);
  rules.test = read_word(json, object, "test", tests);
  rules.tile_test = read_word(json, object, "tile_test", KEYS("shapes", "bounds"));
  rules.touching = scene_json_flag(json, object, "touching");
  if (rules.pair_count > MAX_PAIRS)
    scene_json_fail(json, object, "pairs", _("“%s” is over the limit of %u items"), "pairs",
                    MAX_PAIRS);
  else
    read_kind_pairs(json, list, pairs);
  if (json->error == NULL)
    stage_scene_set_rules(reader->scene, &rules);
}

static void read_tiles(const Reader *reader, json_t *object) {
  SceneJson *json = reader->json;
  StageTiles *tiles = &reader->scene->tiles;

  tiles->unknown = scene_json_unknown(json, object, KEYS("size", "tileset", "rows"));
  tiles->size = read_pair(json, object, "size", 1.0 / 16, HITLOOM_MAX_SIDE, tiles->size);
  tiles->tileset = read_path(reader, object, "tileset");
  scene_rows_read(json, scene_json_get(json, object, "rows", JSON_ARRAY), tiles);
}

/* ---- Actors ---- */

static StageKeys read_keys(SceneJson *json, const json_t *text) {
  g_auto(GStrv) words = g_strsplit_set(json_string_value(text), " ,+", 64);
  guint keys = 0;

  for (char **word = words; *word != NULL; word++) {
    int index = find_word(*word, KEYS("left", "right", "up", "down", "jump", ""));

    if (index < 0)
      scene_json_fail(json, text, NULL, _("“%.80s” is not a key; write left, right, up or down"),
                      *word);
    else
      keys |= (const guint[]){STAGE_KEY_LEFT, STAGE_KEY_RIGHT, STAGE_KEY_UP,
                              STAGE_KEY_DOWN, STAGE_KEY_UP,    0}[index];
  }
  return (StageKeys)keys;
}

static void read_input(SceneJson *json, const json_t *list, GArray *input) {
  for (gsize i = 0; i < json_array_size(list) && json->error == NULL; i++) {
    const json_t *entry = json_array_get(list, i), *keys = json_array_get(entry, 1);
    double tick = json_number_value(json_array_get(entry, 0));

    if (json_array_size(entry) != 2 || !json_is_number(json_array_get(entry, 0)) ||
        !json_is_string(keys) || tick < 0 || tick > STAGE_MAX_TICKS || tick != floor(tick))
      scene_json_fail(json, json_is_array(entry) ? entry : list, NULL,
                      _("each input is a tick and its keys, such as [10, \"right up\"]"));
    else if (i > 0 && (gint64)tick <= g_array_index(input, StageInput, i - 1).tick)
      scene_json_fail(json, entry, NULL, _("this input is not later than the one before it"));
    else
      g_array_append_vals(input, &(StageInput){(gint64)tick, read_keys(json, keys)}, 1);
  }
}

/* A frame's name, or its index. */
static char *read_frame(SceneJson *json, const json_t *object) {
  if (json_is_number(json_object_get(object, "frame")))
    return g_strdup_printf("%d",
                           (int)scene_json_whole(json, object, "frame", HITLOOM_MAX_FRAMES, 0));
  return g_strdup(scene_json_text(json, object, "frame"));
}

static void read_look(SceneJson *json, const json_t *object, StageSceneActor *actor) {
  HitloomVec2 at = read_pair(json, object, "at", -MAX_POSITION, MAX_POSITION, (HitloomVec2){0, 0});

  actor->animation = g_strdup(scene_json_text(json, object, "animation"));
  actor->frame = read_frame(json, object);
  actor->phase = scene_json_whole(json, object, "phase", G_MAXINT32, 0);
  actor->pose.x = at.x;
  actor->pose.y = at.y;
  actor->pose.flip = (HitloomFlip)read_word(json, object, "flip", KEYS("none", "x", "y", "xy"));
  actor->pose.scale = scene_json_number(json, object, "scale", 1e-6, 1024, 1);
  actor->pose.angle = scene_json_number(json, object, "angle", -MAX_POSITION, MAX_POSITION, 0);
  if (actor->animation != NULL && actor->frame != NULL)
    scene_json_fail(json, object, "frame", _("give an actor “animation” or “frame”, not both"));
}

static void read_motion(SceneJson *json, const json_t *object, StageSceneActor *actor) {
  actor->velocity = read_pair(json, object, "velocity", -MAX_LENGTH, MAX_LENGTH, actor->velocity);
  actor->response = read_word(json, object, "response", KEYS("none", "stop", "bounce", "slide"));
  actor->solid = scene_json_flag(json, object, "solid");
  actor->falls = scene_json_flag(json, object, "falls");
  actor->turns = scene_json_flag(json, object, "turns");
  actor->speed = scene_json_number(json, object, "speed", 0, MAX_LENGTH, actor->speed);
  actor->jump = scene_json_number(json, object, "jump", 0, MAX_LENGTH, actor->jump);
  read_input(json, scene_json_get(json, object, "input", JSON_ARRAY), actor->input);
}

static void read_actor(const Reader *reader, json_t *object) {
  SceneJson *json = reader->json;
  StageScene *scene = reader->scene;
  g_autofree char *unknown = scene_json_unknown(
      json, object,
      KEYS("name", "file", "animation", "frame", "phase", "at", "velocity", "flip", "scale",
           "angle", "response", "solid", "falls", "turns", "speed", "jump", "input"));
  const char *name = scene_json_text(json, object, "name");
  g_autofree char *path = read_path(reader, object, "file");

  if (name == NULL || *name == '\0' || path == NULL) {
    scene_json_fail(json, object, NULL, _("an actor needs a “name” and a “file”"));
    return;
  }
  if (g_str_equal(name, STAGE_TILES))
    scene_json_fail(json, object, "name", _("the name “%s” stands for the tile map"), name);
  if (stage_scene_find_actor(scene, name) >= 0)
    scene_json_fail(json, object, "name", _("there is already an actor called “%.80s”"), name);

  StageSceneActor *actor = stage_scene_add_actor(scene, name, path);

  actor->unknown = g_steal_pointer(&unknown);
  read_look(json, object, actor);
  read_motion(json, object, actor);
}

/* ---- Expectations ---- */

static gboolean is_known(const StageScene *scene, const char *name) {
  return g_str_equal(name, STAGE_TILES) || stage_scene_find_actor(scene, name) >= 0;
}

/* The length of the longest actor's name that `text` is, or has before a dot; 0 for none. */
static gsize match_actor(const StageScene *scene, const char *text) {
  gsize longest = 0;

  for (guint i = 0; i <= scene->actors->len; i++) {
    const char *name = i < scene->actors->len ? stage_scene_actor(scene, i)->name : STAGE_TILES;
    gsize length = strlen(name);

    if (strncmp(text, name, length) == 0 && (text[length] == '\0' || text[length] == '.'))
      longest = MAX(longest, length);
  }
  return longest;
}

/* What people type for a name that they have not typed exactly: spaces around it, or "Tiles". */
static char *tidy_side(const StageScene *scene, const char *text) {
  char *tidy = g_strdup(text);

  if (match_actor(scene, tidy) > 0)
    return tidy;
  if (g_ascii_strcasecmp(g_strstrip(tidy), STAGE_TILES) == 0 && match_actor(scene, tidy) == 0)
    g_strlcpy(tidy, STAGE_TILES, sizeof STAGE_TILES);
  return tidy;
}

static void read_side(const Reader *reader, const json_t *object, const char *key, char **actor,
                      char **part) {
  const json_t *side = json_object_get(object, key);
  g_autofree char *text =
      json_is_string(side) ? tidy_side(reader->scene, json_string_value(side)) : NULL;

  if (text != NULL) {
    gsize length = match_actor(reader->scene, text);

    *actor = length > 0 ? g_strndup(text, length) : g_strndup(text, strcspn(text, "."));
    *part = length > 0 && text[length] == '.' ? g_strdup(text + length + 1) : NULL;
  } else if (json_array_size(side) == 2 && json_is_string(json_array_get(side, 1))) {
    *actor = g_strdup(json_string_value(json_array_get(side, 0)));
    *part = g_strdup(json_string_value(json_array_get(side, 1)));
  }
  if (*actor == NULL)
    scene_json_fail(reader->json, object, key,
                    _("an expectation needs “%s”, such as \"hero\" or \"hero.fist\""), key);
  else if (!is_known(reader->scene, *actor))
    scene_json_fail(reader->json, object, key, _("there is no actor called “%.80s”"), *actor);
}

static void read_expectation(const Reader *reader, json_t *object) {
  SceneJson *json = reader->json;
  StageExpectation expectation = {
      .unknown = scene_json_unknown(json, object, KEYS("tick", "a", "b", "hit"))};

  expectation.tick = scene_json_whole(json, object, "tick", STAGE_MAX_TICKS, -1);
  read_side(reader, object, "a", &expectation.a, &expectation.part_a);
  read_side(reader, object, "b", &expectation.b, &expectation.part_b);
  expectation.hit = scene_json_flag(json, object, "hit");
  if (!json_is_boolean(json_object_get(object, "hit")))
    scene_json_fail(json, object, "hit", _("an expectation needs “hit”: true or false"));
  g_array_append_val(reader->scene->expectations, expectation);
}

/* ---- The whole ---- */

static gboolean check_version(SceneJson *json) {
  const json_t *root = json->tree.root, *version = json_object_get(root, "hitloom_scene");

  if (version == NULL && json_object_get(root, "hitloom") != NULL)
    return scene_json_fail(json, root, NULL, _("this is a hitbox file, not a scene"));
  if (json_number_value(version) > FORMAT_SCENE_VERSION)
    return scene_json_fail(
        json, root, "hitloom_scene",
        _("this scene is version %s, which needs a newer Hitloom; this one reads "
          "version %d"),
        base_number(json_number_value(version)).text, FORMAT_SCENE_VERSION);
  if (version != NULL && json_number_value(version) != FORMAT_SCENE_VERSION)
    return scene_json_fail(json, root, "hitloom_scene",
                           _("“hitloom_scene” needs the number 1, without quotes"));
  return version != NULL ||
         scene_json_fail(json, root, NULL, _("a scene begins with {\"hitloom_scene\": 1"));
}

static void warn_of_idle_gravity(const Reader *reader) {
  for (guint i = 0; i < reader->scene->actors->len; i++)
    if (stage_scene_actor(reader->scene, i)->falls)
      return;
  if (reader->scene->gravity != 0 && reader->json->error == NULL)
    scene_json_warn(reader->json, reader->json->tree.root, "gravity",
                    _("gravity moves nobody, since no actor has \"falls\": true"));
}

static void read_scene(const Reader *reader) {
  SceneJson *json = reader->json;
  StageScene *scene = reader->scene;
  json_t *root = json->tree.root;
  json_t *rules = scene_json_get(json, root, "rules", JSON_OBJECT);
  json_t *tiles = scene_json_get(json, root, "tiles", JSON_OBJECT);

  scene->had_comments = json->tree.had_comments;
  scene->unknown = scene_json_unknown(json, root,
                                      KEYS("hitloom_scene", "about", "ticks", "tick_rate",
                                           "gravity", "rules", "actors", "tiles", "expect"));
  scene->about = g_strdup(scene_json_text(json, root, "about"));
  scene->ticks = scene_json_whole(json, root, "ticks", STAGE_MAX_TICKS, scene->ticks);
  scene->tick_rate = scene_json_number(json, root, "tick_rate", 0.001, 1e6, scene->tick_rate);
  scene->gravity = scene_json_number(json, root, "gravity", -MAX_LENGTH, MAX_LENGTH, 0);
  if (rules != NULL)
    read_rules(reader, rules);
  read_objects(reader, "actors", STAGE_MAX_ACTORS, read_actor);
  if (tiles != NULL)
    read_tiles(reader, tiles);
  read_objects(reader, "expect", MAX_EXPECTATIONS, read_expectation);
  warn_of_idle_gravity(reader);
}

StageScene *format_scene_parse(GBytes *text, const char *name, const char *folder,
                               GPtrArray *warnings, GError **error) {
  g_auto(SceneJson) json = {.name = name, .warnings = warnings};
  g_autoptr(StageScene) scene = stage_scene_new();

  if (scene_json_parse(&json, text) && check_version(&json)) {
    read_scene(&(Reader){&json, folder, scene});
  } else if (stage_trace_sniff(text)) {
    base_fail(error, _("%s: this is a trace, not a scene; “hitloom trace” replays it"), name);
    return NULL;
  }
  if (json.error == NULL)
    return g_steal_pointer(&scene);
  g_propagate_error(error, g_steal_pointer(&json.error));
  return NULL;
}
