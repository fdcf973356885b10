/* format-scene-json.h: a scene's JSON as typed values, with messages that give line and column.
 * The first failure sticks, so the calls between need no checks. */
#pragma once

#include "base/base-json.h"

typedef struct {
  const char *name;
  BaseJson tree;
  GPtrArray *warnings; /* may be NULL */
  guint warning_count;
  GError *error;
} SceneJson;

/* Give it `name` and `warnings` first. */
gboolean scene_json_parse(SceneJson *json, GBytes *text);
void scene_json_clear(SceneJson *json);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SceneJson, scene_json_clear)

/* These point at `key` in the object `at`, or with a NULL `key` at `at` itself. */
gboolean scene_json_fail(SceneJson *json, const json_t *at, const char *key, const char *format,
                         ...) G_GNUC_PRINTF(4, 5);
void scene_json_warn(SceneJson *json, const json_t *at, const char *key, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* Each gives the value of `key`, or else `fallback` or NULL: when it is missing, null or wrong. */
json_t *scene_json_get(SceneJson *json, const json_t *object, const char *key, json_type type);
const char *scene_json_text(SceneJson *json, const json_t *object, const char *key);
gboolean scene_json_flag(SceneJson *json, const json_t *object, const char *key);
double scene_json_number(SceneJson *json, const json_t *object, const char *key, double least,
                         double most, double fallback);
gint64 scene_json_whole(SceneJson *json, const json_t *object, const char *key, gint64 most,
                        gint64 fallback);

/* The members whose keys are not in `known`, as the text of an object, or NULL. Warns of a key that
 * is nearly a known one. */
char *scene_json_unknown(SceneJson *json, json_t *object, const char *const *known);

/* Each writes on one line, with the shortest numbers that read back the same. */
void scene_json_write(GString *out, json_t *value);
void scene_json_write_number(GString *out, double value);
void scene_json_write_text(GString *out, const char *text);
