#include "formats/tiled/tiled-fields.h"

#include <math.h>

#define MAX_EXACT_WHOLE 9007199254740992.0

const char *tiled_text(const json_t *object, const char *key) {
  const char *text = json_string_value(json_object_get(object, key));

  return text != NULL && *text != '\0' ? text : NULL;
}

const char *tiled_class(const json_t *object) {
  const char *type = tiled_text(object, "type");

  return type != NULL ? type : tiled_text(object, "class");
}

gboolean tiled_flag(const json_t *object, const char *key, gboolean otherwise) {
  const json_t *value = json_object_get(object, key);
  double number;

  if (tiled_as_number(value, &number))
    return number != 0;
  if (json_is_string(value))
    return g_ascii_strcasecmp(json_string_value(value), "true") == 0;
  return json_is_boolean(value) ? json_is_true(value) : otherwise;
}

gboolean tiled_as_number(const json_t *value, double *number) {
  if (json_is_string(value))
    return base_parse_number(json_string_value(value), number);
  *number = json_number_value(value);
  return json_is_number(value);
}

gboolean tiled_number(const json_t *object, const char *key, double *number, GError **error) {
  const json_t *value = json_object_get(object, key);

  return value == NULL || tiled_as_number(value, number) ||
         base_fail(error, _("“%s” is not a number"), key);
}

gboolean tiled_whole(const json_t *object, const char *key, int least, int *number,
                     GError **error) {
  const json_t *value = json_object_get(object, key);
  double read;

  if (value == NULL)
    return TRUE;
  if (!tiled_as_number(value, &read) || read != floor(read) || read < least ||
      read > HITLOOM_CELL_ID)
    return base_fail(error, _("“%s” must be a whole number from %d to %u"), key, least,
                     HITLOOM_CELL_ID);
  *number = (int)read;
  return TRUE;
}

gboolean tiled_need_whole(const json_t *object, const char *key, int least, int *number,
                          GError **error) {
  *number = least;
  if (json_object_get(object, key) == NULL)
    return base_fail(error, _("“%s” is missing"), key);
  return tiled_whole(object, key, least, number, error);
}

gboolean tiled_position(const json_t *object, HitloomVec2 *position, GError **error) {
  *position = (HitloomVec2){0, 0};
  return tiled_number(object, "x", &position->x, error) &&
         tiled_number(object, "y", &position->y, error);
}

/* ---- Properties ---- */

static json_t *typed_value(Import *import, const json_t *property);

static json_t *list_value(Import *import, const json_t *items) {
  json_t *list = json_array();

  for (gsize i = 0; i < json_array_size(items); i++)
    json_array_append_new(list, typed_value(import, json_array_get(items, i)));
  return list;
}

static json_t *typed_value(Import *import, const json_t *property) {
  const char *type = tiled_text(property, "type");
  json_t *value = json_object_get(property, "value");
  gboolean whole = g_strcmp0(type, "int") == 0 || g_strcmp0(type, "object") == 0;
  double number;

  if (g_strcmp0(type, "bool") == 0)
    return json_boolean(tiled_flag(property, "value", FALSE));
  if (g_strcmp0(type, "list") == 0)
    return list_value(import, value);
  if (g_strcmp0(type, "class") == 0 && !json_is_object(value))
    return tiled_properties(import, property);
  if (whole || g_strcmp0(type, "float") == 0) {
    if (tiled_as_number(value, &number))
      return number == floor(number) && fabs(number) <= MAX_EXACT_WHOLE
                 ? json_integer((json_int_t)number)
                 : json_real(number);
    if (import != NULL)
      import_warn(import, _("the property “%s” is not a number, and is kept as it is"),
                  tiled_text(property, "name") != NULL ? tiled_text(property, "name") : "");
  }
  return value != NULL ? json_incref(value) : json_string("");
}

json_t *tiled_properties(Import *import, const json_t *object) {
  json_t *listed = json_object_get(object, "properties");

  if (json_is_object(listed)) /* before Tiled 1.2 */
    return json_copy(listed);

  json_t *properties = json_object();

  for (gsize i = 0; i < json_array_size(listed); i++) {
    const json_t *property = json_array_get(listed, i);
    const char *name = tiled_text(property, "name");

    json_object_set_new(properties, name != NULL ? name : "", typed_value(import, property));
  }
  return properties;
}

void tiled_add_class(Import *import, json_t *properties, const char *class) {
  if (class == NULL)
    return;
  if (json_object_get(properties, "class") == NULL)
    json_object_set_new(properties, "class", json_string(class));
  else if (import != NULL)
    import_warn(import, _("the class “%s” is left out, since a property is called “class”"), class);
}
