#include "fields.h"

#include "core.h"
#include "utf8.h"

#include <math.h>
#include <string.h>

static void fail_not_object(JsonScanner *scanner, const char *name) {
  hitloom_fail(scanner->report, "“%s” needs an object here, in { }", name);
}

Fields hitloom_fields_open(JsonScanner *scanner, const char *name, const char *const *keys) {
  JsonType type = hitloom_json_peek(scanner);
  Fields fields = {.scanner = scanner,
                   .keys = keys,
                   .start = scanner->at,
                   .unknown = {.options = scanner->scratch->options}};

  if (type == SCAN_OBJECT)
    hitloom_json_open(scanner);
  else
    fail_not_object(scanner, name);
  return fields;
}

/* Whether they differ by at most one letter added, dropped, changed or swapped with its
 * neighbour, letter case apart. */
static bool nearly_equal(const char *a, const char *b) {
  while (*a != '\0' && ascii_lower(*a) == ascii_lower(*b))
    a++, b++;
  if (*a == '\0' || *b == '\0')
    return strlen(a) + strlen(b) <= 1;
  return ascii_same_word(a + 1, b) || ascii_same_word(a, b + 1) || ascii_same_word(a + 1, b + 1) ||
         (a[0] == b[1] && a[1] == b[0] && ascii_same_word(a + 2, b + 2));
}

static void keep_unknown(Fields *fields, const char *key) {
  for (const char *const *known = fields->keys; *known != NULL; known++)
    if (nearly_equal(key, *known)) {
      hitloom_warn(fields->scanner->report, HITLOOM_WARNING_SPELLING,
                   "the key “%.80s” is not known here; did you mean “%s”?", key, *known);
      break;
    }
  if (fields->unknown.length == 0)
    hitloom_buffer_add_text(&fields->unknown, "{");
  hitloom_json_copy_member(fields->scanner, key, &fields->unknown_keys, &fields->unknown);
}

int hitloom_fields_next(Fields *fields) {
  JsonScanner *scanner = fields->scanner;

  for (const char *key; (key = hitloom_json_next_key(scanner)) != NULL;) {
    int index = 0;

    while (fields->keys[index] != NULL &&
           (*fields->keys[index] != *key || strcmp(fields->keys[index], key) != 0))
      index++;
    if (fields->keys[index] == NULL) {
      keep_unknown(fields, key);
      continue;
    }
    if (fields->seen >> index & 1)
      hitloom_json_fail_duplicate(scanner->report, key);
    fields->seen |= 1U << index;

    JsonType type = hitloom_json_peek(scanner);

    if (type == SCAN_NULL) {
      hitloom_json_literal(scanner);
    } else if (type != SCAN_NOTHING) {
      fields->given |= 1U << index;
      fields->key = fields->keys[index];
      return index;
    }
  }
  return -1;
}

/* Moves a buffer's text to the scratch. */
static const char *finish_text(JsonScanner *scanner, Buffer *buffer) {
  const char *text = hitloom_arena_copy_text(scanner->scratch, buffer->bytes, buffer->length);

  if (text == NULL || buffer->failed)
    hitloom_fail_memory(scanner->report);
  hitloom_buffer_clear(buffer);
  return hitloom_failed(scanner->report) ? NULL : text;
}

const char *hitloom_fields_close(Fields *fields) {
  fields->scanner->report->at = fields->start;
  if (fields->unknown.length == 0)
    return NULL;
  hitloom_buffer_add_text(&fields->unknown, "}");
  return finish_text(fields->scanner, &fields->unknown);
}

const char *hitloom_field_json(Fields *fields) {
  Buffer json = {.options = fields->unknown.options};

  hitloom_json_copy_value(fields->scanner, &json);
  return finish_text(fields->scanner, &json);
}

const char *hitloom_field_object(Fields *fields) {
  if (hitloom_json_peek(fields->scanner) == SCAN_OBJECT)
    return hitloom_field_json(fields);
  fail_not_object(fields->scanner, fields->key);
  return NULL;
}

const char *hitloom_field_text(Fields *fields) {
  if (hitloom_json_peek(fields->scanner) == SCAN_STRING)
    return hitloom_json_string(fields->scanner);
  hitloom_fail(fields->scanner->report, "“%s” needs text here, in double quotes", fields->key);
  return NULL;
}

const char *hitloom_field_path(Fields *fields) {
  const char *path = hitloom_field_text(fields);

  if (path != NULL && strpbrk(path, "\b\f\n\r\t") != NULL)
    hitloom_fail(fields->scanner->report,
                 "a backslash in this path reads as a tab or other control character; write /");
  return path;
}

bool hitloom_field_boolean(Fields *fields) {
  if (hitloom_json_peek(fields->scanner) == SCAN_BOOLEAN)
    return hitloom_json_literal(fields->scanner);
  return hitloom_fail(fields->scanner->report, "“%s” must be true or false, with no quotes",
                      fields->key);
}

double hitloom_field_number(Fields *fields) {
  JsonType type = hitloom_json_peek(fields->scanner);

  if (type == SCAN_NUMBER)
    return hitloom_json_number(fields->scanner);
  if (type == SCAN_STRING)
    hitloom_fail(fields->scanner->report, "“%s” needs a number here, with no quotes", fields->key);
  else
    hitloom_fail(fields->scanner->report, "“%s” needs a number here", fields->key);
  return 0;
}

int32_t hitloom_field_whole(Fields *fields, int32_t least, int32_t most) {
  double number = hitloom_field_number(fields);

  if (number >= least && number <= most && number == floor(number))
    return (int32_t)number;
  hitloom_fail(fields->scanner->report, "“%s” must be a whole number from %ld to %ld", fields->key,
               (long)least, (long)most);
  return least;
}

bool hitloom_field_list(Fields *fields) {
  if (hitloom_json_peek(fields->scanner) == SCAN_LIST)
    return hitloom_json_open(fields->scanner);
  return hitloom_fail(fields->scanner->report, "“%s” needs a list here, in [ ]", fields->key);
}

size_t hitloom_field_numbers(Fields *fields, double *numbers, size_t most) {
  size_t start = fields->scanner->at;
  size_t count = 0;

  for (hitloom_field_list(fields); hitloom_json_next_item(fields->scanner); count++) {
    double number = hitloom_field_number(fields);

    if (count < most)
      numbers[count] = number;
  }
  fields->scanner->report->at = start;
  return count;
}

void hitloom_field_tuple(Fields *fields, double *numbers, size_t count, const char *form) {
  memset(numbers, 0, count * sizeof *numbers);

  size_t found = hitloom_json_peek(fields->scanner) == SCAN_LIST
                     ? hitloom_field_numbers(fields, numbers, count)
                     : 0;

  if (found > count)
    hitloom_fail(fields->scanner->report,
                 "“%s” needs %d numbers: %s; write a decimal with a point, as in 1.5", fields->key,
                 (int)count, form);
  else if (found < count)
    hitloom_fail(fields->scanner->report, "“%s” needs %d numbers: %s", fields->key, (int)count,
                 form);
}

void hitloom_field_whole_tuple(Fields *fields, int32_t *numbers, size_t count, const char *form) {
  double read[4];

  hitloom_field_tuple(fields, read, count, form);
  for (size_t i = 0; i < count; i++) {
    if (read[i] != floor(read[i]))
      hitloom_fail(fields->scanner->report, "“%s” needs whole numbers", fields->key);
    /* Far beyond every limit either way; the builder names the one that is passed. */
    numbers[i] = (int32_t)greater(-1e9, lesser(read[i], 1e9));
  }
}

int hitloom_field_word(Fields *fields, const char *const *words, const char *choices) {
  const char *word =
      hitloom_json_peek(fields->scanner) == SCAN_STRING ? hitloom_field_text(fields) : NULL;

  for (int i = 0; word != NULL && words[i] != NULL; i++)
    if (ascii_same_word(word, words[i]))
      return i;
  hitloom_fail(fields->scanner->report, "“%s” must be one of: %s", fields->key, choices);
  return 0;
}
