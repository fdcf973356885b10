/* base-json.h: jansson, with g_autoptr() for its values and a reader of JSON that people type. */
#pragma once

#include <glib.h>
#include <jansson.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

/* JSON as people type it, read by the scanner of hitbox files: the same text is accepted, and
 * refused in the same words. */
typedef struct {
  json_t *root;
  gboolean had_comments;
  GBytes *text;
  GArray *places; /* guint: the offset of each key and value, in the order written */
} BaseJson;

/* An error begins with `name`, and the line and column. Clear `json` either way. */
gboolean base_json_read(BaseJson *json, GBytes *text, const char *name, GError **error);
void base_json_clear(BaseJson *json);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BaseJson, base_json_clear)

/* "name:line:column: message", for `key` in the object `at`; or for `at` itself, if it has no such
 * key. */
char *base_json_place(const BaseJson *json, const char *name, const json_t *at, const char *key,
                      const char *message);

/* Reads one line of a stream, with every number as a real. An error begins with the column, as in
 * "12: cause". */
json_t *base_json_read_line(const char *text, gsize length, GError **error);
