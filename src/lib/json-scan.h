/* json-scan.h: a pull parser for JSON as people type it, with comments and trailing commas.
 *
 * Failure sticks in the report, after which every call finds nothing. Each call leaves
 * `report->at` on the token that it looked at, so that the caller's errors point there. */
#ifndef HITLOOM_JSON_SCAN_H
#define HITLOOM_JSON_SCAN_H

#include "alloc.h"
#include "report.h"

#include <string.h>

typedef enum {
  SCAN_NOTHING, /* after a failure */
  SCAN_OBJECT,
  SCAN_LIST,
  SCAN_STRING,
  SCAN_NUMBER,
  SCAN_BOOLEAN,
  SCAN_NULL
} JsonType;

typedef struct {
  const char *text;
  size_t length, at;
  int depth;
  bool just_opened; /* no comma is due */
  bool has_comments;
  size_t first_comment;
  Report *report;
  Arena *scratch; /* holds the strings that are read */
} JsonScanner;

static inline bool json_looking_at(const JsonScanner *scanner, const char *word) {
  size_t length = strlen(word);

  return scanner->length - scanner->at >= length &&
         memcmp(scanner->text + scanner->at, word, length) == 0;
}

bool hitloom_json_fail_conflict(Report *report);

/* The type of the next value. Fails if none begins there. */
JsonType hitloom_json_peek(JsonScanner *scanner);

/* Each of these takes a value of the type that was just peeked. */
bool hitloom_json_open(JsonScanner *scanner);
const char *hitloom_json_string(JsonScanner *scanner);
double hitloom_json_number(JsonScanner *scanner);
bool hitloom_json_literal(JsonScanner *scanner); /* true, false or null */

/* Moves to the next item of the open list, or closes it and returns false. */
bool hitloom_json_next_item(JsonScanner *scanner);

/* Reads the next key of the open object and its colon, or closes it and returns NULL. */
const char *hitloom_json_next_key(JsonScanner *scanner);

/* Fails unless only blanks and comments are left. */
bool hitloom_json_end(JsonScanner *scanner);

#endif
