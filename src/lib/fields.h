/* fields.h: reading the keys of a JSON object as typed values, and keeping those not known. */
#ifndef HITLOOM_FIELDS_H
#define HITLOOM_FIELDS_H

#include "json-text.h"

typedef struct {
  JsonScanner *scanner;
  const char *const *keys; /* the known ones, ending with NULL; at most 32 */
  const char *key;         /* the one whose value is next */
  uint32_t seen, given;    /* a bit for each known key; one set to null is seen but not given */
  size_t start;            /* of the object in the text */
  Buffer unknown;
  NameTable unknown_keys;
} Fields;

/* Opens the next value, which is in the list or key called `name`. */
Fields hitloom_fields_open(JsonScanner *scanner, const char *name, const char *const *keys);

/* The index of the next known key, whose value the caller then reads; or -1 at the end. */
int hitloom_fields_next(Fields *fields);

/* Returns the unknown keys as the text of an object, or NULL, and points errors at the start
 * of the object. Always call it. The text is in the scanner's scratch. */
const char *hitloom_fields_close(Fields *fields);

static inline bool fields_given(const Fields *fields, int key) {
  return fields->given >> key & 1;
}

/* Each reads the current key's value, or fails with what it should have been. */
const char *hitloom_field_text(Fields *fields);
/* Refuses the likes of "art\tiles.png", whose backslash makes a valid escape. */
const char *hitloom_field_path(Fields *fields);
bool hitloom_field_boolean(Fields *fields);
double hitloom_field_number(Fields *fields);
int32_t hitloom_field_whole(Fields *fields, int32_t least, int32_t most);
/* Any value, as canonical text. */
const char *hitloom_field_json(Fields *fields);
/* The same, of an object only. */
const char *hitloom_field_object(Fields *fields);
/* Opens a list; go through it with hitloom_json_next_item(). */
bool hitloom_field_list(Fields *fields);
/* A list of numbers. Stores up to `most`, and returns how many there were. */
size_t hitloom_field_numbers(Fields *fields, double *numbers, size_t most);
/* Exactly `count` numbers, which `form` spells out for the error. */
void hitloom_field_tuple(Fields *fields, double *numbers, size_t count, const char *form);
/* The same, of up to 4 whole numbers. */
void hitloom_field_whole_tuple(Fields *fields, int32_t *numbers, size_t count, const char *form);
/* The index of one of `words`, which end with NULL, in any letter case. */
int hitloom_field_word(Fields *fields, const char *const *words, const char *choices);

#endif
