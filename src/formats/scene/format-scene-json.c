#include "formats/scene/format-scene-json.h"

#include "base/base-text.h"

#include <math.h>

enum {
  MAX_WARNINGS = 20
};

/* ---- Messages ---- */

gboolean scene_json_fail(SceneJson *json, const json_t *at, const char *key, const char *format,
                         ...) {
  va_list arguments;

  if (json->error != NULL)
    return FALSE;
  va_start(arguments, format);

  g_autofree char *message = g_strdup_vprintf(format, arguments);

  va_end(arguments);

  g_autofree char *placed = base_json_place(&json->tree, json->name, at, key, message);

  return base_fail(&json->error, "%s", placed);
}

void scene_json_warn(SceneJson *json, const json_t *at, const char *key, const char *format, ...) {
  va_list arguments;

  if (json->warnings == NULL || json->warning_count++ >= MAX_WARNINGS)
    return;
  va_start(arguments, format);

  g_autofree char *message = g_strdup_vprintf(format, arguments);

  va_end(arguments);
  g_ptr_array_add(json->warnings, base_json_place(&json->tree, json->name, at, key, message));
}

/* ---- Parsing ---- */

gboolean scene_json_parse(SceneJson *json, GBytes *text) {
  return base_json_read(&json->tree, text, json->name, &json->error);
}

void scene_json_clear(SceneJson *json) {
  base_json_clear(&json->tree);
  g_clear_error(&json->error);
}

/* ---- Values ---- */

static json_t *given(const json_t *object, const char *key) {
  json_t *value = json_object_get(object, key);

  return json_is_null(value) ? NULL : value;
}

json_t *scene_json_get(SceneJson *json, const json_t *object, const char *key, json_type type) {
  json_t *value = given(object, key);

  if (value == NULL || json_typeof(value) == type)
    return value;
  scene_json_fail(json, object, key,
                  type == JSON_OBJECT  ? _("“%s” needs an object, in { and }")
                  : type == JSON_ARRAY ? _("“%s” needs a list, in [ and ]")
                                       : _("“%s” needs text, in double quotes"),
                  key);
  return NULL;
}

const char *scene_json_text(SceneJson *json, const json_t *object, const char *key) {
  return json_string_value(scene_json_get(json, object, key, JSON_STRING));
}

gboolean scene_json_flag(SceneJson *json, const json_t *object, const char *key) {
  const json_t *value = given(object, key);

  if (value != NULL && !json_is_boolean(value))
    scene_json_fail(json, object, key, _("“%s” needs true or false, without quotes"), key);
  return json_is_true(value);
}

double scene_json_number(SceneJson *json, const json_t *object, const char *key, double least,
                         double most, double fallback) {
  const json_t *value = given(object, key);
  double number = json_number_value(value);

  if (json_is_number(value) && number >= least && number <= most)
    return number;
  if (value != NULL)
    scene_json_fail(json, object, key, _("“%s” needs a number from %s to %s, without quotes"), key,
                    base_number(least).text, base_number(most).text);
  return fallback;
}

gint64 scene_json_whole(SceneJson *json, const json_t *object, const char *key, gint64 most,
                        gint64 fallback) {
  const json_t *value = given(object, key);
  double number = json_number_value(value);

  if (json_is_number(value) && number >= 0 && number <= (double)most && number == floor(number))
    return (gint64)number;
  if (value != NULL)
    scene_json_fail(json, object, key,
                    _("“%s” needs a whole number from 0 to the limit of %s, without quotes"), key,
                    base_number((double)most).text);
  return fallback;
}

/* Whether they differ by letter case, and at most one letter or one swap of neighbours. */
static gboolean is_nearly(const char *key, const char *known) {
  while (*key != '\0' && g_ascii_tolower(*key) == *known) {
    key++;
    known++;
  }
  if (*key == '\0' || *known == '\0')
    return strlen(key) + strlen(known) <= 1;
  return g_ascii_strcasecmp(key + 1, known) == 0 || g_ascii_strcasecmp(key, known + 1) == 0 ||
         g_ascii_strcasecmp(key + 1, known + 1) == 0 ||
         (key[0] == known[1] && key[1] == known[0] && g_ascii_strcasecmp(key + 2, known + 2) == 0);
}

char *scene_json_unknown(SceneJson *json, json_t *object, const char *const *known) {
  json_t *others = json_object(), *value = NULL;
  const char *key = NULL;

  json_object_foreach(object, key, value) {
    const char *const *near = known;

    if (g_strv_contains(known, key))
      continue;
    json_object_set(others, key, value);
    while (*near != NULL && !is_nearly(key, *near))
      near++;
    if (*near != NULL)
      scene_json_warn(json, object, key, _("the key “%.80s” is not known here; did you mean “%s”?"),
                      key, *near);
  }

  GString *text = g_string_new(NULL);
  gboolean none = json_object_size(others) == 0;

  scene_json_write(text, others);
  json_decref(others);
  return g_string_free(text, none);
}

/* ---- Writing ---- */

void scene_json_write_number(GString *out, double value) {
  static const char *const formats[] = {"%.15g", "%.16g", "%.17g"};
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  for (guint i = 0; i < G_N_ELEMENTS(formats); i++)
    if (g_ascii_strtod(g_ascii_formatd(text, sizeof text, formats[i], value + 0.0), NULL) == value)
      break;
  g_string_append(out, text);
}

void scene_json_write_text(GString *out, const char *text) {
  g_string_append_c(out, '"');
  for (; *text != '\0'; text++)
    if (*text == '"' || *text == '\\' || *text == '\n')
      g_string_append_printf(out, "\\%c", *text == '\n' ? 'n' : *text);
    else if ((guchar)*text < ' ')
      g_string_append_printf(out, "\\u%04x", (guint)*text);
    else
      g_string_append_c(out, *text);
  g_string_append_c(out, '"');
}

static void write_members(GString *out, json_t *parent) {
  const char *key = NULL, *separator = "";
  json_t *member = NULL;

  g_string_append_c(out, json_is_array(parent) ? '[' : '{');
  for (gsize i = 0; i < json_array_size(parent); i++)
    scene_json_write(g_string_append(out, i > 0 ? ", " : ""), json_array_get(parent, i));
  json_object_foreach(parent, key, member) {
    scene_json_write_text(g_string_append(out, separator), key);
    scene_json_write(g_string_append(out, ": "), member);
    separator = ", ";
  }
  g_string_append_c(out, json_is_array(parent) ? ']' : '}');
}

void scene_json_write(GString *out, json_t *value) {
  if (json_is_object(value) || json_is_array(value))
    write_members(out, value);
  else if (json_is_string(value))
    scene_json_write_text(out, json_string_value(value));
  else if (json_is_integer(value))
    g_string_append_printf(out, "%" JSON_INTEGER_FORMAT, json_integer_value(value));
  else if (json_is_real(value))
    scene_json_write_number(out, json_real_value(value));
  else
    g_string_append(out, json_is_null(value) ? "null" : json_is_true(value) ? "true" : "false");
}
