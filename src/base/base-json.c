/* The one file outside the library that sees its scanner, which the static library lets it call. */
#include "base/base-json.h"

#include "base/base-text.h"
#include "lib/json-file.h"
#include "lib/json-text.h"

#include <math.h>

typedef struct {
  JsonScanner scanner;
  GArray *places; /* NULL for a line of a stream */
} TreeReader;

static json_t *read_value(TreeReader *reader);

static void note_place(const TreeReader *reader) {
  guint place = (guint)reader->scanner.report->at;

  if (reader->places != NULL)
    g_array_append_val(reader->places, place);
}

/* A whole number stays one, so that it is written back with all its digits. */
static json_t *read_number(TreeReader *reader) {
  JsonScanner *scanner = &reader->scanner;
  size_t start = scanner->at;
  double value = hitloom_json_number(scanner);

  if (!isfinite(value))
    hitloom_fail(scanner->report, "this number is too large");
  if (reader->places == NULL || value != floor(value))
    return json_real(value);

  g_autofree char *digits = g_strndup(scanner->text + start, scanner->at - start);
  gint64 whole = 0;

  return g_ascii_string_to_signed(digits, 10, G_MININT64, G_MAXINT64, &whole, NULL)
             ? json_integer(whole)
             : json_real(value);
}

static json_t *read_object(TreeReader *reader) {
  json_t *object = json_object();

  hitloom_json_open(&reader->scanner);
  for (const char *key; (key = hitloom_json_next_key(&reader->scanner)) != NULL;) {
    note_place(reader);
    if (json_object_get(object, key) != NULL)
      hitloom_json_fail_duplicate(reader->scanner.report, key);
    json_object_set_new_nocheck(object, key, read_value(reader));
  }
  return object;
}

static json_t *read_list(TreeReader *reader) {
  json_t *list = json_array();

  for (hitloom_json_open(&reader->scanner); hitloom_json_next_item(&reader->scanner);)
    json_array_append_new(list, read_value(reader));
  return list;
}

/* The scanner's limit on nesting bounds this recursion. */
static json_t *read_value(TreeReader *reader) {
  JsonType type = hitloom_json_peek(&reader->scanner);

  note_place(reader);
  switch (type) {
  case SCAN_OBJECT:
    return read_object(reader);
  case SCAN_LIST:
    return read_list(reader);
  case SCAN_STRING:
    return json_string_nocheck(hitloom_json_string(&reader->scanner));
  case SCAN_NUMBER:
    return read_number(reader);
  case SCAN_BOOLEAN:
    return json_boolean(hitloom_json_literal(&reader->scanner));
  case SCAN_NULL:
    hitloom_json_literal(&reader->scanner);
    return json_null();
  default:
    return NULL;
  }
}

/* Fills in `root` and `had_comments`, and `places` if there is one. */
static HitloomError read_tree(BaseJson *json, const char *text, gsize length, const char *name) {
  HitloomOptions given = base_library_options(), options;
  Report report = {.options = &options};
  Arena scratch = {.options = &options};

  given.name = name;
  hitloom_adopt_options(&options, &given);

  TreeReader reader = {hitloom_json_begin_file(text, length, &report, &scratch), json->places};

  json->root = read_value(&reader);
  hitloom_json_end(&reader.scanner);
  hitloom_json_blame_conflict(&reader.scanner);
  hitloom_arena_clear(&scratch);
  json->had_comments = reader.scanner.has_comments;
  if (hitloom_failed(&report))
    g_clear_pointer(&json->root, json_decref);
  return report.error;
}

gboolean base_json_read(BaseJson *json, GBytes *text, const char *name, GError **error) {
  gsize length = g_bytes_get_size(text);

  *json = (BaseJson){.text = g_bytes_ref(text), .places = g_array_new(FALSE, FALSE, sizeof(guint))};

  HitloomError failure =
      read_tree(json, length > 0 ? g_bytes_get_data(text, NULL) : "", length, name);

  return json->root != NULL || base_fail(error, "%s", failure.message);
}

json_t *base_json_read_line(const char *text, gsize length, GError **error) {
  BaseJson json = {0};
  HitloomError failure = read_tree(&json, text, length, NULL);

  if (json.root == NULL && failure.line > 0)
    base_fail(error, "%s", strchr(failure.message, ':') + 1);
  else if (json.root == NULL)
    base_fail(error, "1: %s", failure.message);
  return json.root;
}

void base_json_clear(BaseJson *json) {
  g_clear_pointer(&json->root, json_decref);
  g_clear_pointer(&json->text, g_bytes_unref);
  g_clear_pointer(&json->places, g_array_unref);
}

/* Counts the keys and values that are written before the one sought. */
static gboolean count_before(json_t *value, const json_t *at, const char *key, guint *count) {
  const char *member_key = NULL;
  json_t *member = NULL;

  if (value == at && key == NULL)
    return TRUE;
  ++*count;
  for (gsize i = 0; i < json_array_size(value); i++)
    if (count_before(json_array_get(value, i), at, key, count))
      return TRUE;
  json_object_foreach(value, member_key, member) {
    if (value == at && g_strcmp0(member_key, key) == 0)
      return TRUE;
    ++*count;
    if (count_before(member, at, key, count))
      return TRUE;
  }
  return FALSE;
}

char *base_json_place(const BaseJson *json, const char *name, const json_t *at, const char *key,
                      const char *message) {
  const char *text = g_bytes_get_data(json->text, NULL);
  guint count = 0, mark = text[0] == '\xEF' ? 3 : 0; /* of byte order */
  HitloomError place;

  if (!count_before(json->root, at, json_object_get(at, key) != NULL ? key : NULL, &count))
    count = 0;
  hitloom_locate(text + mark, g_array_index(json->places, guint, count), &place);
  return g_strdup_printf("%s:%u:%u: %s", name, (guint)place.line, (guint)place.column, message);
}
