/* tiled-write-properties.c: the user's properties, and notes. */
#include "formats/tiled/tiled-fields.h"
#include "formats/tiled/tiled-notes.h"
#include "formats/tiled/tiled-write.h"
#include "formats/tiled/tiled-xml.h"

#include <math.h>
#include <string.h>

json_t *tiled_parse_properties(TiledTarget *target, const char *properties, const char *where) {
  json_t *parsed = export_properties(target->export, properties, where);

  return parsed != NULL ? parsed : json_object();
}

const char *tiled_class_key(const xmlNode *element) {
  return tiled_edit_get(element, "type") == NULL && tiled_edit_get(element, "class") != NULL
             ? "class"
             : "type";
}

gboolean tiled_same_value(const json_t *a, const json_t *b) {
  if (json_is_number(a) && json_is_number(b) && !(json_is_integer(a) && json_is_integer(b)))
    return fabs(json_number_value(a) - json_number_value(b)) <= 1e-14 * fabs(json_number_value(a));
  if (a == NULL || b == NULL || json_typeof(a) != json_typeof(b) ||
      json_array_size(a) != json_array_size(b) || json_object_size(a) != json_object_size(b))
    return FALSE;

  const char *key;
  json_t *member;

  for (gsize i = 0; i < json_array_size(a); i++)
    if (!tiled_same_value(json_array_get(a, i), json_array_get(b, i)))
      return FALSE;
  json_object_foreach((json_t *)a, key, member) {
    if (!tiled_same_value(member, json_object_get(b, key)))
      return FALSE;
  }
  return json_is_array(a) || json_is_object(a) || json_equal(a, b);
}

static char *json_line(const json_t *value) {
  return json_dumps(value, JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
}

/* ---- Elements ---- */

xmlNode *tiled_find_property(const xmlNode *element, const char *name) {
  xmlNode *each = tiled_edit_child(tiled_edit_child(element, "properties"), "property");

  while (each != NULL && g_strcmp0(tiled_edit_get(each, "name"), name) != 0)
    each = tiled_edit_next(each, "property");
  return each;
}

static xmlNode *ensure_property(TiledEdit *edit, xmlNode *element, const char *name) {
  static const char *const before[] = {"editorsettings", "tileoffset", "grid", "transformations",
                                       NULL};
  xmlNode *property = tiled_find_property(element, name);
  xmlNode *list = tiled_edit_child(element, "properties");

  if (property != NULL)
    return property;
  if (list == NULL)
    list = tiled_edit_add(edit, element, tiled_edit_last(element, before), "properties");
  property = tiled_edit_add(edit, list, tiled_edit_last(list, NULL), "property");
  tiled_edit_set(edit, property, "name", name);
  return property;
}

static void remove_property(TiledEdit *edit, xmlNode *property) {
  xmlNode *list = property != NULL ? property->parent : NULL;

  tiled_edit_remove(edit, property);
  if (list != NULL && list->children == NULL)
    tiled_edit_remove(edit, list);
}

/* A NULL `type` is a string. Tiled writes a value of several lines between the tags. */
static void set_value(TiledEdit *edit, xmlNode *property, const char *type, const char *text) {
  gboolean has_lines = strchr(text, '\n') != NULL;

  if (g_strcmp0(type, tiled_edit_get(property, "type")) != 0)
    tiled_edit_set(edit, property, "propertytype", NULL);
  tiled_edit_set(edit, property, "type", type);
  tiled_edit_set(edit, property, "value", has_lines ? NULL : text);
  tiled_edit_set_text(edit, property, has_lines ? text : NULL);
}

/* ---- Notes ---- */

static json_t *read_property(const xmlNode *property) {
  return property != NULL ? tiled_from_element(property) : NULL;
}

void tiled_write_note(TiledTarget *target, xmlNode *element, const char *name, const char *text) {
  xmlNode *property = tiled_find_property(element, name);
  g_autoptr(json_t) old = read_property(property);

  if (text == NULL)
    remove_property(&target->edit, property);
  else if (g_strcmp0(tiled_text(old, "value"), text) != 0)
    set_value(&target->edit, ensure_property(&target->edit, element, name), NULL, text);
}

static char *note_text(const json_t *value) {
  if (!json_is_object(json_array_get(value, 0)))
    return json_array_size(value) + json_object_size(value) > 0 ? json_line(value) : NULL;

  GString *text = g_string_new("[");

  for (gsize i = 0; i < json_array_size(value); i++) {
    g_autofree char *line = json_line(json_array_get(value, i));

    g_string_append_printf(text, "%s\n%s", i > 0 ? "," : "", line);
  }
  return g_string_free(g_string_append(text, "\n]"), FALSE);
}

void tiled_write_json_note(TiledTarget *target, xmlNode *element, const char *name,
                           const json_t *value) {
  g_autofree char *text = note_text(value);
  g_autoptr(json_t) property = read_property(tiled_find_property(element, name));
  g_autoptr(json_t) old = tiled_note_json(property, "value");

  if (!tiled_same_value(old, value))
    tiled_write_note(target, element, name, text);
}

/* ---- The user's ---- */

static gboolean is_one_of(const char *type, const char *a, const char *b) {
  return g_strcmp0(type, a) == 0 || g_strcmp0(type, b) == 0;
}

/* Tiled's int has 32 bits, and its float is a double. NULL for a number that is neither. */
static const char *number_type(const json_t *value, const char *old) {
  double number = json_number_value(value);

  if (json_is_integer(value) && fabs(number) >= 1e15)
    return NULL;
  if (number != floor(number) || fabs(number) > G_MAXINT32 || g_strcmp0(old, "float") == 0)
    return "float";
  if (is_one_of(old, "int", "object"))
    return old;
  return json_is_integer(value) ? "int" : "float";
}

static gboolean write_value(TiledEdit *edit, xmlNode *property, const json_t *value);

static void write_members(TiledEdit *edit, xmlNode *property, const json_t *value) {
  g_autoptr(json_t) element = tiled_from_element(property);
  g_autoptr(json_t) old = tiled_properties(NULL, element);
  const char *name;
  json_t *member;

  json_object_foreach((json_t *)value, name, member) {
    if (!tiled_same_value(member, json_object_get(old, name)))
      write_value(edit, ensure_property(edit, property, name), member);
  }
  json_object_foreach(old, name, member) {
    if (json_object_get(value, name) == NULL)
      remove_property(edit, tiled_find_property(property, name));
  }
}

/* Keeps the property's type where that suits the value. Returns whether it was written as JSON. */
static gboolean write_value(TiledEdit *edit, xmlNode *property, const json_t *value) {
  g_autofree char *old = g_strdup(tiled_edit_get(property, "type"));
  g_autofree char *json = json_line(value);
  const char *type = json_is_number(value)    ? number_type(value, old)
                     : json_is_boolean(value) ? "bool"
                                              : NULL;

  if (json_is_object(value) && g_strcmp0(old, "class") == 0) {
    write_members(edit, property, value);
    return FALSE;
  }
  if (json_is_string(value)) {
    set_value(edit, property, is_one_of(old, "color", "file") ? old : NULL,
              json_string_value(value));
    return FALSE;
  }
  if (type != NULL && g_str_has_suffix(json, ".0"))
    json[strlen(json) - 2] = '\0';
  set_value(edit, property, type, json);
  return type == NULL;
}

static gboolean is_attribute(const TiledOwner *owner, const char *name) {
  return owner->class_key != NULL && g_str_equal(name, "class") &&
         tiled_find_property(owner->element, name) == NULL;
}

/* A NULL `value` removes it. Returns whether it was written as JSON. */
static gboolean change(TiledEdit *edit, const TiledOwner *owner, const char *name,
                       const json_t *value) {
  if (is_attribute(owner, name) && (value == NULL || json_string_length(value) > 0))
    tiled_edit_set(edit, owner->element, owner->class_key, json_string_value(value));
  else if (value == NULL)
    remove_property(edit, tiled_find_property(owner->element, name));
  else
    return write_value(edit, ensure_property(edit, owner->element, name), value);
  return FALSE;
}

/* The two notes that list properties. */
typedef struct {
  json_t *written, *json;
} Lists;

static void write_wanted(TiledTarget *target, const TiledOwner *owner, const json_t *wanted,
                         Lists old, Lists lists) {
  const char *name;
  json_t *value;

  json_object_foreach((json_t *)wanted, name, value) {
    const json_t *present = json_object_get(owner->properties, name);

    if (present == NULL || tiled_names_have(old.written, name))
      json_array_append_new(lists.written, json_string(name));
    if (tiled_same_value(value, present) ? tiled_names_have(old.json, name)
                                         : change(&target->edit, owner, name, value))
      json_array_append_new(lists.json, json_string(name));
  }
}

/* Under the names that the file can give them. */
static json_t *writable_properties(TiledTarget *target, const json_t *wanted, const char *where) {
  json_t *kept = json_object(), *value;
  const char *name;

  json_object_foreach((json_t *)wanted, name, value) {
    g_autofree char *writable = tiled_edit_writable(&target->edit, name);

    if (g_str_has_prefix(name, TILED_NOTE_PREFIX))
      export_loss(target->export, where, _("A property whose name begins with “%s” is left out"),
                  TILED_NOTE_PREFIX);
    else
      json_object_set(kept, writable, value);
  }
  return kept;
}

/* Tiled sorts properties, so the order of a list says nothing. */
static void write_names(TiledTarget *target, xmlNode *element, const char *note, const json_t *old,
                        const json_t *names) {
  gboolean same = json_array_size(old) == json_array_size(names);

  for (gsize i = 0; same && i < json_array_size(names); i++)
    same = tiled_names_have(old, json_string_value(json_array_get(names, i)));
  if (!same)
    tiled_write_json_note(target, element, note, names);
}

void tiled_write_properties(TiledTarget *target, const TiledOwner *owner, const json_t *wanted) {
  g_autoptr(json_t) kept = writable_properties(target, wanted, owner->where);
  g_autoptr(json_t) old_written = tiled_note_json(owner->notes, TILED_NOTE_WRITTEN);
  g_autoptr(json_t) old_json = tiled_note_json(owner->notes, TILED_NOTE_JSON);
  g_autoptr(json_t) written = json_array(), json = json_array();
  const char *name;
  json_t *value;

  write_wanted(target, owner, kept, (Lists){old_written, old_json}, (Lists){written, json});
  json_object_foreach((json_t *)owner->properties, name, value) {
    if (json_object_get(kept, name) != NULL)
      continue;
    if (owner->all_known || tiled_names_have(old_written, name))
      change(&target->edit, owner, name, NULL);
    else if (tiled_names_have(old_json, name))
      json_array_append_new(json, json_string(name));
  }
  write_names(target, owner->element, TILED_NOTE_JSON, old_json, json);
  write_names(target, owner->element, TILED_NOTE_WRITTEN, old_written, written);
}
