#include "doc/doc-properties.h"

#include "base/base-text.h"

#include <jansson.h>
#include <string.h>

enum {
  DEEPEST_VALUE = HITLOOM_MAX_NESTING - 6 /* a shape's properties stand six levels into a file */
};

/* The length of the valid JSON key or value at `json`. Jansson would round its numbers. */
static gsize measure(const char *json, int *deepest) {
  gboolean quoted = FALSE;
  const char *at = json;

  for (int depth = 0; *at != '\0' && (quoted || depth > 0 || strchr(",:}", *at) == NULL); at++) {
    if (quoted && *at == '\\')
      at++;
    else if (*at == '"')
      quoted = !quoted;
    else if (!quoted)
      depth += (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
    if (deepest != NULL)
      *deepest = MAX(*deepest, depth);
  }
  return at - json;
}

/* Takes the key or value that follows the punctuation at `*at`. */
static char *take_next(const char **at) {
  const char *start = *at + 1;

  *at = start + measure(start, NULL);
  return g_strstrip(g_strndup(start, *at - start));
}

static char *unquote(const char *json) {
  json_auto_t *text = json_loads(json, JSON_DECODE_ANY, NULL);

  return g_strdup(json_string_value(text));
}

static char *quote(const char *text) {
  json_auto_t *value = json_string(text);
  gsize length = json_dumpb(value, NULL, 0, JSON_ENCODE_ANY);
  char *json = g_malloc0(length + 1);

  json_dumpb(value, json, length, JSON_ENCODE_ANY);
  return json;
}

static void clear_property(gpointer property) {
  g_free(((DocProperty *)property)->name);
  g_free(((DocProperty *)property)->json);
}

GArray *doc_properties_list(const char *properties) {
  GArray *list = g_array_new(FALSE, FALSE, sizeof(DocProperty));

  g_array_set_clear_func(list, clear_property);
  for (const char *at = properties; at != NULL && (*at == '{' || *at == ',');) {
    g_autofree char *key = take_next(&at);

    if (*at == ':')
      g_array_append_vals(list, &(DocProperty){unquote(key), take_next(&at)}, 1);
  }
  return list;
}

char *doc_properties_get(const char *properties, const char *name) {
  if (properties == NULL || strstr(properties, name) == NULL)
    return NULL;

  g_autoptr(GArray) members = doc_properties_list(properties);

  for (guint i = 0; i < members->len; i++) {
    const DocProperty *member = &g_array_index(members, DocProperty, i);

    if (g_str_equal(member->name, name) && !g_str_equal(member->json, "null"))
      return g_strdup(member->json);
  }
  return NULL;
}

static void add_member(GString *object, const char *name, const char *json) {
  g_autofree char *key = quote(name);

  if (json != NULL)
    g_string_append_printf(object, "%s%s: %s", object->len > 0 ? ", " : "{", key, json);
}

const char *doc_properties_set(const Doc *doc, const char *properties, const char *name,
                               const char *json) {
  g_autoptr(GArray) list = doc_properties_list(properties);
  g_autoptr(GString) object = g_string_new(NULL);
  const char *old = NULL;

  for (guint i = 0; i < list->len; i++) {
    const DocProperty *property = &g_array_index(list, DocProperty, i);
    gboolean named = g_str_equal(property->name, name);

    add_member(object, property->name, named ? json : property->json);
    if (named)
      old = property->json;
  }
  if (g_strcmp0(old, json) == 0)
    return properties;
  if (old == NULL)
    add_member(object, name, json);
  return object->len > 0 ? doc_intern(doc, g_string_append_c(object, '}')->str) : NULL;
}

static gboolean has_member(const GArray *list, const char *name) {
  for (guint i = 0; i < list->len; i++)
    if (g_str_equal(g_array_index(list, DocProperty, i).name, name))
      return TRUE;
  return FALSE;
}

gboolean doc_properties_rename(const Doc *doc, const char **properties, const char *name,
                               const char *new_name, GError **error) {
  g_autoptr(GArray) list = doc_properties_list(*properties);
  g_autoptr(GString) object = g_string_new(NULL);

  if (*new_name == '\0')
    return base_fail(error, _("A property needs a name"));
  if (!has_member(list, name) || g_str_equal(name, new_name))
    return TRUE;
  if (has_member(list, new_name))
    return base_fail(error, _("There is already a property named “%s”"), new_name);
  for (guint i = 0; i < list->len; i++) {
    const DocProperty *property = &g_array_index(list, DocProperty, i);

    add_member(object, g_str_equal(property->name, name) ? new_name : property->name,
               property->json);
  }
  *properties = doc_intern(doc, g_string_append_c(object, '}')->str);
  return TRUE;
}

HitloomValueType doc_value_type(const char *json) {
  if (*json == '"')
    return HITLOOM_VALUE_TEXT;
  if (*json == 't' || *json == 'f')
    return HITLOOM_VALUE_BOOLEAN;
  return *json == '-' || g_ascii_isdigit(*json) ? HITLOOM_VALUE_NUMBER : HITLOOM_VALUE_JSON;
}

static gboolean is_json(const char *text) {
  json_auto_t *value =
      json_loads(text, JSON_DECODE_ANY | JSON_DECODE_INT_AS_REAL | JSON_REJECT_DUPLICATES, NULL);
  int deepest = 0;

  if (value != NULL)
    measure(text, &deepest);
  return value != NULL && deepest <= DEEPEST_VALUE;
}

char *doc_value_from_typed(const char *typed) {
  g_autofree char *bare = g_strstrip(g_strdup(typed));

  return is_json(bare) ? g_steal_pointer(&bare) : quote(bare);
}

char *doc_value_to_typed(const char *json) {
  if (doc_value_type(json) != HITLOOM_VALUE_TEXT)
    return g_strdup(json);

  g_autofree char *text = unquote(json);
  g_autofree char *again = doc_value_from_typed(text);

  return g_str_equal(again, json) && strpbrk(text, "\n\r\t") == NULL ? g_steal_pointer(&text)
                                                                     : g_strdup(json);
}
