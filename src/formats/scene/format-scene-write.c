/* format-scene-write.c: a scene's canonical text. Keys have a fixed order, defaults are left out,
 * and each actor, input, row and expectation has its own line. */
#include "base/base-file.h"
#include "formats/scene/format-scene-rows.h"
#include "formats/scene/format-scene.h"

#define ON_NEW_LINE ",\n  "
#define IN_LINE ", "

static GString *put_key(GString *out, const char *separator, const char *key) {
  g_string_append_printf(out, "%s\"%s\": ", out->str[out->len - 1] == '{' ? "" : separator, key);
  return out;
}

static void put_text(GString *out, const char *key, const char *text) {
  if (text != NULL)
    scene_json_write_text(put_key(out, IN_LINE, key), text);
}

static void put_number(GString *out, const char *separator, const char *key, double value,
                       double usual) {
  if (value != usual)
    scene_json_write_number(put_key(out, separator, key), value);
}

static void put_flag(GString *out, const char *key, gboolean flag) {
  if (flag)
    g_string_append(put_key(out, IN_LINE, key), "true");
}

static void put_pair(GString *out, const char *key, double x, double y) {
  scene_json_write_number(g_string_append_c(put_key(out, IN_LINE, key), '['), x);
  scene_json_write_number(g_string_append(out, ", "), y);
  g_string_append_c(out, ']');
}

static void put_two_texts(GString *out, const char *first, const char *second) {
  scene_json_write_text(g_string_append_c(out, '['), first);
  scene_json_write_text(g_string_append(out, ", "), second);
  g_string_append_c(out, ']');
}

static void put_path(GString *out, const char *key, const char *path, const char *folder) {
  g_autofree char *relative = path != NULL ? base_path_relative(path, folder) : NULL;

  put_text(out, key, relative);
}

static void put_unknown(GString *out, const char *separator, const char *unknown) {
  json_t *members = unknown != NULL ? json_loads(unknown, 0, NULL) : NULL, *value = NULL;
  const char *key = NULL;

  json_object_foreach(members, key, value) {
    scene_json_write_text(g_string_append(out, separator), key);
    scene_json_write(g_string_append(out, ": "), value);
  }
  json_decref(members);
}

/* Begins the line of a list's item, `depth` levels in. */
static GString *put_item(GString *out, gsize index, int depth) {
  g_string_append_printf(out, "%s\n%*s", index == 0 ? "[" : ",", 2 * depth, "");
  return out;
}

static void end_list(GString *out, gsize count, int depth) {
  if (count == 0)
    g_string_append(out, "[]");
  else
    g_string_append_printf(out, "\n%*s]", 2 * (depth - 1), "");
}

static void put_rules(GString *out, const HitloomRules *rules) {
  put_text(g_string_append_c(out, '{'), "test", hitloom_test_name(rules->test));
  if (rules->tile_test != HITLOOM_TEST_SHAPES)
    put_text(out, "tile_test", hitloom_test_name(rules->tile_test));
  put_flag(out, "touching", rules->touching);
  if (rules->pairs != NULL) {
    g_string_append_c(put_key(out, IN_LINE, "pairs"), '[');
    for (gsize i = 0; i < rules->pair_count; i++)
      put_two_texts(g_string_append(out, i > 0 ? ", " : ""), rules->pairs[i].a, rules->pairs[i].b);
    g_string_append_c(out, ']');
  }
  put_unknown(out, IN_LINE, rules->unknown);
  g_string_append_c(out, '}');
}

static void put_input(GString *out, const GArray *input) {
  static const char *const names[] = {"left", "right", "up", "down"};

  for (guint i = 0; i < input->len; i++) {
    const StageInput *entry = &g_array_index(input, StageInput, i);
    const char *separator = "";

    g_string_append_printf(put_item(out, i, 3), "[%" G_GINT64_FORMAT ", \"", entry->tick);
    for (guint key = 0; key < G_N_ELEMENTS(names); key++)
      if (entry->keys & 1U << key) {
        g_string_append(g_string_append(out, separator), names[key]);
        separator = " ";
      }
    g_string_append(out, "\"]");
  }
  end_list(out, input->len, 3);
}

static void put_actor(GString *out, const StageSceneActor *actor, const char *folder) {
  static const char *const flips[] = {NULL, "x", "y", "xy"};
  const HitloomPose *pose = &actor->pose;

  put_text(g_string_append_c(out, '{'), "name", actor->name);
  put_path(out, "file", actor->path, folder);
  put_text(out, "animation", actor->animation);
  put_text(out, "frame", actor->frame);
  put_number(out, IN_LINE, "phase", (double)actor->phase, 0);
  put_pair(out, "at", pose->x, pose->y);
  if (actor->velocity.x != 0 || actor->velocity.y != 0)
    put_pair(out, "velocity", actor->velocity.x, actor->velocity.y);
  put_text(out, "flip", flips[pose->flip % G_N_ELEMENTS(flips)]);
  put_number(out, IN_LINE, "scale", pose->scale != 0 ? pose->scale : 1, 1);
  put_number(out, IN_LINE, "angle", pose->angle, 0);
  if (actor->response != HITLOOM_RESPONSE_NONE)
    put_text(out, "response", hitloom_response_name(actor->response));
  put_flag(out, "solid", actor->solid);
  put_flag(out, "falls", actor->falls);
  put_flag(out, "turns", actor->turns);
  put_number(out, IN_LINE, "speed", actor->speed, STAGE_USUAL_SPEED);
  put_number(out, IN_LINE, "jump", actor->jump, STAGE_USUAL_JUMP);
  put_unknown(out, IN_LINE, actor->unknown);
  if (actor->input->len > 0)
    put_input(put_key(out, IN_LINE, "input"), actor->input);
  g_string_append_c(out, '}');
}

static gboolean has_tiles(const StageTiles *tiles) {
  return tiles->columns > 0 || tiles->tileset != NULL || tiles->unknown != NULL ||
         tiles->size.x != STAGE_USUAL_TILE_SIDE || tiles->size.y != STAGE_USUAL_TILE_SIDE;
}

static void put_tiles(GString *out, const StageTiles *tiles, const char *folder) {
  g_auto(GStrv) rows = scene_rows_write(tiles);

  put_pair(g_string_append_c(out, '{'), "size", tiles->size.x, tiles->size.y);
  put_path(out, "tileset", tiles->tileset, folder);
  put_unknown(out, IN_LINE, tiles->unknown);
  put_key(out, IN_LINE, "rows");
  for (gsize i = 0; rows[i] != NULL; i++)
    scene_json_write_text(put_item(out, i, 2), rows[i]);
  end_list(out, (gsize)tiles->rows, 2);
  g_string_append_c(out, '}');
}

/* Whether "actor.part" would be read as another actor, whose name has a dot. */
static gboolean is_ambiguous(const StageScene *scene, const char *joined, const char *actor) {
  for (guint i = 0; i < scene->actors->len; i++) {
    const char *name = stage_scene_actor(scene, i)->name;

    if (strlen(name) > strlen(actor) && g_str_has_prefix(joined, name))
      return TRUE;
  }
  return FALSE;
}

static void put_side(GString *out, const StageScene *scene, const char *key, const char *actor,
                     const char *part) {
  g_autofree char *joined = g_strjoin(".", actor, part, NULL);

  if (is_ambiguous(scene, joined, actor))
    put_two_texts(put_key(out, IN_LINE, key), actor, part);
  else
    put_text(out, key, joined);
}

static void put_expectations(GString *out, const StageScene *scene) {
  for (guint i = 0; i < scene->expectations->len; i++) {
    const StageExpectation *expectation = &g_array_index(scene->expectations, StageExpectation, i);

    g_string_append_c(put_item(out, i, 2), '{');
    put_number(out, IN_LINE, "tick", (double)expectation->tick, -1);
    put_side(out, scene, "a", expectation->a, expectation->part_a);
    put_side(out, scene, "b", expectation->b, expectation->part_b);
    g_string_append(put_key(out, IN_LINE, "hit"), expectation->hit ? "true" : "false");
    put_unknown(out, IN_LINE, expectation->unknown);
    g_string_append_c(out, '}');
  }
  end_list(out, scene->expectations->len, 2);
}

GBytes *format_scene_write(const StageScene *scene, const char *folder) {
  GString *out = g_string_new("{\n  \"hitloom_scene\": " G_STRINGIFY(FORMAT_SCENE_VERSION));

  if (scene->about != NULL)
    scene_json_write_text(put_key(out, ON_NEW_LINE, "about"), scene->about);
  scene_json_write_number(put_key(out, ON_NEW_LINE, "ticks"), (double)scene->ticks);
  put_number(out, ON_NEW_LINE, "tick_rate", scene->tick_rate, STAGE_USUAL_TICK_RATE);
  put_number(out, ON_NEW_LINE, "gravity", scene->gravity, 0);
  if (scene->rules != NULL)
    put_rules(put_key(out, ON_NEW_LINE, "rules"), scene->rules);
  put_unknown(out, ON_NEW_LINE, scene->unknown);
  put_key(out, ON_NEW_LINE, "actors");
  for (guint i = 0; i < scene->actors->len; i++)
    put_actor(put_item(out, i, 2), stage_scene_actor(scene, i), folder);
  end_list(out, scene->actors->len, 2);
  if (has_tiles(&scene->tiles))
    put_tiles(put_key(out, ON_NEW_LINE, "tiles"), &scene->tiles, folder);
  if (scene->expectations->len > 0)
    put_expectations(put_key(out, ON_NEW_LINE, "expect"), scene);
  return g_string_free_to_bytes(g_string_append(out, "\n}\n"));
}
