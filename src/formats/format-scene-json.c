#include "formats/format-scene-json.h"

#include "base/base-text.h"

#include <math.h>

enum {
  MAX_WARNINGS = 20
};

/* ---- Messages ---- */

static char *place_message(const SceneJson *json, const char *at, const char *message) {
  guint line = 1, column = 1;

  for (const char *byte = json->text; byte < at; byte++) {
    line += *byte == '\n';
    column = *byte == '\n' ? 1 : column + ((*byte & 0xC0) != 0x80);
  }
  return g_strdup_printf("%s:%u:%u: %s", json->name, line, column, message);
}

static gboolean fail_at(SceneJson *json, const char *at, const char *message) {
  g_autofree char *placed = place_message(json, at, message);

  return base_fail(&json->error, "%s", placed);
}

/* Just past the closing quote, or at the end of the line. */
static char *skip_string(const char *quote) {
  const char *at = quote + 1;

  while (*at != '\0' && *at != '"' && *at != '\n')
    at += at[0] == '\\' && at[1] != '\0' ? 2 : 1;
  return (char *)at + (*at == '"');
}

/* Counts the keys and values that are written before the one sought. */
static gboolean count_tokens(json_t *value, const json_t *at, const char *key, gsize *count) {
  const char *member_key = NULL;
  json_t *member = NULL;

  if (value == at && key == NULL)
    return TRUE;
  ++*count;
  for (gsize i = 0; i < json_array_size(value); i++)
    if (count_tokens(json_array_get(value, i), at, key, count))
      return TRUE;
  json_object_foreach(value, member_key, member) {
    if (value == at && g_strcmp0(member_key, key) == 0)
      return TRUE;
    ++*count;
    if (count_tokens(member, at, key, count))
      return TRUE;
  }
  return FALSE;
}

static const char *locate(const SceneJson *json, const json_t *at, const char *key) {
  static const char between[] = " \t\r\n,:]}";
  const char *token = json->text + strspn(json->text, between);
  gsize count = 0;

  if (!count_tokens(json->root, at, json_object_get(at, key) != NULL ? key : NULL, &count))
    return token;
  for (; count > 0; count--) {
    if (*token == '"')
      token = skip_string(token);
    else
      token += *token == '{' || *token == '[' ? 1 : strcspn(token, between);
    token += strspn(token, between);
  }
  return token;
}

gboolean scene_json_fail(SceneJson *json, const json_t *at, const char *key, const char *format,
                         ...) {
  va_list arguments;

  if (json->error != NULL)
    return FALSE;
  va_start(arguments, format);

  g_autofree char *message = g_strdup_vprintf(format, arguments);

  va_end(arguments);
  return fail_at(json, locate(json, at, key), message);
}

void scene_json_warn(SceneJson *json, const json_t *at, const char *key, const char *format, ...) {
  va_list arguments;

  if (json->warnings == NULL || json->warning_count++ >= MAX_WARNINGS)
    return;
  va_start(arguments, format);

  g_autofree char *message = g_strdup_vprintf(format, arguments);

  va_end(arguments);
  g_ptr_array_add(json->warnings, place_message(json, locate(json, at, key), message));
}

/* ---- Parsing ---- */

/* A space for each character, so that columns stay. Returns the end of what was written. */
static char *blank_out(char *out, const char *from, const char *to) {
  for (; from < to; from++)
    if ((*from & 0xC0) != 0x80)
      *out++ = *from == '\n' ? '\n' : ' ';
  return out;
}

/* NULL for a comment that never ends. */
static const char *skip_comment(const char *at) {
  if (at[1] == '/')
    return at + strcspn(at, "\r\n");
  for (at += 2; *at != '\0'; at++)
    if (at[0] == '*' && at[1] == '/')
      return at + 2;
  return NULL;
}

/* Blanks comments and trailing commas, in place. */
static gboolean make_strict(SceneJson *json) {
  char *out = json->text, *comma = NULL, last = '[';
  int depth = 0;

  for (const char *at = json->text, *end = NULL; *at != '\0'; at = end) {
    if (at[0] == '/' && (at[1] == '/' || at[1] == '*')) {
      end = skip_comment(at);
      if (end == NULL)
        return fail_at(json, out, _("this comment never ends; close it with */"));
      out = blank_out(out, at, end);
      json->had_comments = TRUE;
      continue;
    }
    depth += (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
    if (depth > HITLOOM_MAX_NESTING)
      return fail_at(json, out, _("this is nested deeper than the limit of 64 levels"));
    if (comma != NULL && (*at == ']' || *at == '}'))
      *comma = ' ';
    if (!g_ascii_isspace(*at)) {
      comma = *at == ',' && last != '[' && last != '{' ? out : NULL;
      last = *at;
    }
    end = *at == '"' ? skip_string(at) : at + 1;
    memmove(out, at, (gsize)(end - at));
    out += end - at;
  }
  *out = '\0';
  return TRUE;
}

/* jansson stops after the token that it refuses. */
static const char *find_refused(const char *text, const json_error_t *error) {
  const char *end = text + MAX(error->position, 0), *token = text;

  for (const char *at = text; at < end && *at != '\0';) {
    if (g_ascii_isspace(*at)) {
      at++;
      continue;
    }
    token = at;
    if (*at == '"')
      at = skip_string(at);
    else
      at += strchr("[]{},:", *at) != NULL ? 1 : MAX(strcspn(at, " \t\r\n[]{},:\""), 1);
  }
  return token;
}

static gboolean begins_with_any(const char *text, const char *const *starts) {
  for (; *starts != NULL; starts++)
    if (g_str_has_prefix(text, *starts))
      return TRUE;
  return FALSE;
}

static const char *name_syntax_fault(const char *token, const json_error_t *error) {
  if (begins_with_any(token, (const char *[]){"<<<<<<<", "=======", ">>>>>>>", NULL}))
    return _("this is a merge conflict marker; resolve the conflict first");
  if (begins_with_any(token, (const char *[]){"'", "“", "”", "‘", "„", NULL}))
    return _("text needs straight double quotes (\")");
  if (*token == '#')
    return _("a comment begins with //, not #");
  if (json_error_code(error) == json_error_premature_end_of_input)
    return _("the text ends too early; it is cut short, or lacks a closing ] or }");
  if (json_error_code(error) == json_error_duplicate_key)
    return _("this key is given twice; remove one");
  if (json_error_code(error) == json_error_numeric_overflow)
    return _("this number is too large");
  if (json_error_code(error) == json_error_end_of_input_expected)
    return _("more follows the closing }; remove it, or the stray } before it");
  if (strstr(error->text, "escape") != NULL || strstr(error->text, "\\u") != NULL)
    return _("this escape is not valid; write \\\\ for a backslash, and / in paths");
  if (strstr(error->text, "newline") != NULL || strstr(error->text, "control") != NULL)
    return _("these quotes are not closed on their line, or hold a tab");
  if ((guchar)*token > '~')
    return _("this character does not belong here; delete it, or type it again");
  if (g_str_has_prefix(error->text, "string or"))
    return _("expected a key in double quotes, or }");
  if (g_str_has_prefix(error->text, "':'"))
    return _("expected a colon after the key");
  if (g_str_has_prefix(error->text, "'"))
    return _("expected a comma before this, or a closing ] or }");
  return _("expected a value: a number, text in double quotes, true, false, [ or {");
}

gboolean scene_json_parse(SceneJson *json, GBytes *text) {
  gsize length = 0;
  const char *bytes = g_bytes_get_data(text, &length), *bad = NULL;
  gsize mark = length >= 3 && memcmp(bytes, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
  json_error_t error;

  json->text = length > 0 ? g_strndup(bytes + mark, length - mark) : g_strdup("");
  if (!g_utf8_validate_len(json->text, length - mark, &bad))
    return fail_at(json, bad, _("this is not UTF-8 text; save the file as UTF-8"));
  if (!make_strict(json))
    return FALSE;
  if (json->text[strspn(json->text, " \t\r\n")] == '\0')
    return fail_at(json, json->text, _("the file is empty"));
  json->root = json_loads(json->text, JSON_REJECT_DUPLICATES | JSON_DECODE_ANY, &error);
  if (json->root != NULL)
    return TRUE;
  bad = find_refused(json->text, &error);
  return fail_at(json, bad, name_syntax_fault(bad, &error));
}

void scene_json_clear(SceneJson *json) {
  json_decref(json->root);
  g_free(json->text);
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
