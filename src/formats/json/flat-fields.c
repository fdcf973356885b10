#include "formats/json/flat-fields.h"

#include "doc/doc-properties.h"
#include "formats/export/export.h"

#include <math.h>

void flat_fail(FlatReader *reader, const char *format, ...) {
  va_list arguments;

  va_start(arguments, format);
  if (reader->error == NULL)
    reader->error = g_error_new_valist(BASE_ERROR, BASE_ERROR_FAILED, format, arguments);
  va_end(arguments);
}

static const json_t *find(const FlatReader *reader, const json_t *object, const char *key) {
  const json_t *value = json_object_get(object, key);

  return reader->error != NULL || json_is_null(value) ? NULL : value;
}

const char *flat_text(FlatReader *reader, const json_t *object, const char *key) {
  const json_t *value = find(reader, object, key);

  if (value != NULL && !json_is_string(value))
    flat_fail(reader, _("“%s” must be text"), key);
  return json_is_string(value) ? json_string_value(value) : "";
}

const char *flat_name(FlatReader *reader, const json_t *object, const char *key) {
  const char *name = flat_text(reader, object, key);

  if (*name == '\0')
    flat_fail(reader, _("“%s” is missing or empty"), key);
  return name;
}

gboolean flat_flag(FlatReader *reader, const json_t *object, const char *key) {
  const json_t *value = find(reader, object, key);

  if (value != NULL && !json_is_boolean(value))
    flat_fail(reader, _("“%s” must be true or false"), key);
  return json_is_true(value);
}

double flat_number(FlatReader *reader, const json_t *object, const char *key) {
  const json_t *value = find(reader, object, key);

  if (value != NULL && !json_is_number(value))
    flat_fail(reader, _("“%s” must be a number"), key);
  return json_number_value(value);
}

int flat_whole(FlatReader *reader, const json_t *object, const char *key) {
  double value = flat_number(reader, object, key);

  if (value == trunc(value) && value >= G_MININT && value <= G_MAXINT)
    return (int)value;
  flat_fail(reader, _("“%s” must be a whole number that fits 32 bits"), key);
  return 0;
}

const json_t *flat_object(FlatReader *reader, const json_t *object, const char *key) {
  const json_t *value = find(reader, object, key);

  if (value == NULL || json_is_object(value))
    return value;
  flat_fail(reader, _("“%s” must be an object"), key);
  return NULL;
}

const json_t *flat_list(FlatReader *reader, const json_t *object, const char *key) {
  const json_t *list = find(reader, object, key);
  gboolean fits = list == NULL || json_is_array(list);

  for (gsize i = 0; i < json_array_size(list); i++)
    fits &= json_is_object(json_array_get(list, i));
  if (fits)
    return list;
  flat_fail(reader, _("“%s” must be a list of objects"), key);
  return NULL;
}

static void append_value(FlatReader *reader, GString *out, const json_t *entry) {
  const char *type = flat_name(reader, entry, "type");

  if (g_str_equal(type, "text")) {
    export_append_json_string(out, flat_text(reader, entry, "text"));
  } else if (g_str_equal(type, "boolean")) {
    g_string_append(out, flat_flag(reader, entry, "boolean") ? "true" : "false");
  } else if (g_str_equal(type, "number")) {
    flat_number(reader, entry, "number");

    const json_t *number = find(reader, entry, "number");
    g_autoptr(GString) text = number != NULL ? export_json_text(number) : g_string_new("0");

    g_string_append(out, g_strchomp(text->str));
  } else if (g_str_equal(type, "json")) {
    g_autofree char *json = doc_value_from_typed(flat_text(reader, entry, "text"));

    g_string_append(out, json);
  } else {
    flat_fail(reader, _("a property’s type is “%s”, and not number, text, boolean or json"), type);
  }
}

const char *flat_read_properties(FlatReader *reader, const json_t *object) {
  const json_t *list = flat_list(reader, object, "properties");

  if (json_array_size(list) == 0)
    return NULL;

  g_autoptr(GString) text = g_string_new("{");
  g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);

  for (gsize i = 0; i < json_array_size(list); i++) {
    const char *name = flat_text(reader, json_array_get(list, i), "name");

    if (!g_hash_table_add(names, (gpointer)name))
      flat_fail(reader, _("two properties are named “%s”"), name);
    export_append_json_string(g_string_append(text, i > 0 ? ", " : ""), name);
    append_value(reader, g_string_append(text, ": "), json_array_get(list, i));
  }
  return doc_intern(reader->import->doc, g_string_append_c(text, '}')->str);
}
