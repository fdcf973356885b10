#include "json-scan.h"

#include "number.h"
#include "utf8.h"

#include <string.h>

enum {
  END_OF_TEXT = -1
};

static bool looking_at(const JsonScanner *scanner, const char *word) {
  size_t length = strlen(word);

  return scanner->length - scanner->at >= length &&
         memcmp(scanner->text + scanner->at, word, length) == 0;
}

static bool skip_comment(JsonScanner *scanner) {
  size_t start = scanner->at;

  if (looking_at(scanner, "//")) {
    while (scanner->at < scanner->length && !looking_at(scanner, "\n") &&
           !looking_at(scanner, "\r"))
      scanner->at++;
  } else if (looking_at(scanner, "/*")) {
    for (scanner->at += 2; !looking_at(scanner, "*/"); scanner->at++)
      if (scanner->at == scanner->length) {
        scanner->report->at = start;
        return hitloom_fail_as(scanner->report, HITLOOM_ERROR_SYNTAX,
                               "this comment never ends; close it with */");
      }
    scanner->at += 2;
  } else {
    return false;
  }
  if (!scanner->has_comments)
    scanner->first_comment = start;
  scanner->has_comments = true;
  return true;
}

static void skip_blanks(JsonScanner *scanner) {
  const char *text = scanner->text;
  size_t at = scanner->at;

  while (at < scanner->length &&
         (text[at] == ' ' || text[at] == '\n' || text[at] == '\r' || text[at] == '\t'))
    at++;
  scanner->at = at;
}

static int next_byte_after_any_gap(JsonScanner *scanner) {
  do
    skip_blanks(scanner);
  while (looking_at(scanner, "/") && skip_comment(scanner));
  scanner->report->at = scanner->at;
  return scanner->at < scanner->length && !hitloom_failed(scanner->report)
             ? (unsigned char)scanner->text[scanner->at]
             : END_OF_TEXT;
}

/* Skips blanks and comments, and returns the byte after them. Most gaps are one space or none. */
static inline int next_byte(JsonScanner *scanner) {
  size_t at = scanner->at;

  if (scanner->length - at < 2 || hitloom_failed(scanner->report))
    return next_byte_after_any_gap(scanner);
  if (scanner->text[at] == ' ')
    at++;

  int byte = (unsigned char)scanner->text[at];

  if (byte <= ' ' || byte == '/')
    return next_byte_after_any_gap(scanner);
  scanner->report->at = scanner->at = at;
  return byte;
}

static bool fail_encoding(JsonScanner *scanner) {
  return hitloom_fail_as(scanner->report, HITLOOM_ERROR_SYNTAX,
                         "this is not UTF-8 text; save the file as UTF-8");
}

/* Names the faults that can stand anywhere. The caller's own message then serves for the
 * rest, since the first failure sticks. */
static void fail_if_foreign(JsonScanner *scanner) {
  Report *report = scanner->report;
  uint32_t character = 0;

  if (scanner->at == scanner->length)
    hitloom_fail_as(report, HITLOOM_ERROR_SYNTAX,
                    "the text ends too early; it is cut short, or lacks a closing ] or }");
  else if (looking_at(scanner, "<<<<<<<") || looking_at(scanner, "=======") ||
           looking_at(scanner, ">>>>>>>") || looking_at(scanner, "|||||||"))
    hitloom_fail_as(report, HITLOOM_ERROR_SYNTAX,
                    "this is a merge conflict marker; resolve the conflict first");
  else if (looking_at(scanner, "'") || looking_at(scanner, "“") || looking_at(scanner, "”") ||
           looking_at(scanner, "‘") || looking_at(scanner, "„"))
    hitloom_fail_as(report, HITLOOM_ERROR_SYNTAX, "text needs straight double quotes (\")");
  else if (looking_at(scanner, "#"))
    hitloom_fail_as(report, HITLOOM_ERROR_SYNTAX, "a comment begins with //, not #");
  else if (!utf8_decode(scanner->text + scanner->at, scanner->length - scanner->at, &character))
    fail_encoding(scanner);
  else if (character < ' ' || character > '~')
    hitloom_fail_as(report, HITLOOM_ERROR_SYNTAX,
                    "the character U+%04X does not belong here; delete it, or type it again",
                    (unsigned)character);
}

JsonType hitloom_json_peek(JsonScanner *scanner) {
  int byte = next_byte(scanner);

  if (hitloom_failed(scanner->report))
    return JSON_NOTHING;
  if (byte == '{' || byte == '[')
    return byte == '{' ? JSON_OBJECT : JSON_LIST;
  if (byte == '"')
    return JSON_STRING;
  if (ascii_is_digit(byte) || byte == '-' || byte == '+' || byte == '.')
    return JSON_NUMBER;
  if (looking_at(scanner, "true") || looking_at(scanner, "false"))
    return JSON_BOOLEAN;
  if (looking_at(scanner, "null"))
    return JSON_NULL;
  fail_if_foreign(scanner);
  hitloom_fail_as(scanner->report, HITLOOM_ERROR_SYNTAX,
                  "expected a value: a number, text in double quotes, true, false, [ or {");
  return JSON_NOTHING;
}

bool hitloom_json_open(JsonScanner *scanner) {
  if (scanner->depth == HITLOOM_MAX_NESTING)
    return hitloom_fail_as(scanner->report, HITLOOM_ERROR_LIMIT,
                           "this is nested deeper than the limit of %d levels",
                           HITLOOM_MAX_NESTING);
  scanner->at++;
  scanner->depth++;
  scanner->just_opened = true;
  return true;
}

/* Reads the "\uXXXX" at `at`, or returns -1. */
static long read_code_unit(const char *at, const char *end) {
  long unit = 0;

  if (end - at < 6 || at[0] != '\\' || at[1] != 'u')
    return -1;
  for (int i = 2; i < 6; i++) {
    if (ascii_hex_value(at[i]) < 0)
      return -1;
    unit = unit * 16 + ascii_hex_value(at[i]);
  }
  return unit;
}

/* Returns the length of the escape at `at`, or 0 if it names no character that we can hold. */
static size_t read_escape(const char *at, const char *end, uint32_t *character) {
  static const char letters[] = "\"\\/bfnrt";
  static const char meanings[] = "\"\\/\b\f\n\r\t";
  const char *letter = memchr(letters, at[1], sizeof letters - 1);
  long unit = letter != NULL ? meanings[letter - letters] : read_code_unit(at, end);

  if (unit >= 0xD800 && unit <= 0xDFFF) {
    long low = read_code_unit(at + 6, end);

    *character = (uint32_t)(0x10000 + (unit - 0xD800) * 0x400 + (low - 0xDC00));
    return unit <= 0xDBFF && low >= 0xDC00 && low <= 0xDFFF ? 12 : 0;
  }
  *character = (uint32_t)unit;
  return unit <= 0 ? 0 : letter != NULL ? 2 : 6;
}

static bool decode_string(JsonScanner *scanner, const char *at, const char *end, char *out) {
  while (at < end) {
    uint32_t character = 0;
    bool escaped = *at == '\\';
    size_t length = escaped ? read_escape(at, end, &character)
                            : utf8_decode(at, (size_t)(end - at), &character);

    if (length == 0 || (!escaped && character < ' ')) {
      scanner->report->at = (size_t)(at - scanner->text);
      if (escaped)
        return hitloom_fail_as(scanner->report, HITLOOM_ERROR_SYNTAX,
                               "this escape is not valid; write \\\\ for a backslash, and / in "
                               "paths");
      if (length == 0)
        return fail_encoding(scanner);
      return hitloom_fail_as(scanner->report, HITLOOM_ERROR_SYNTAX,
                             "text cannot hold a tab or other control character; write \\t for a "
                             "tab");
    }
    out += utf8_encode(character, out);
    at += length;
  }
  return true;
}

/* Passes the ASCII that stands for itself in a string. */
static const char *skip_plain_text(const char *at, const char *limit) {
  while (at < limit && (unsigned char)(*at - ' ') < 0x80 - ' ' && *at != '"' && *at != '\\')
    at++;
  return at;
}

const char *hitloom_json_string(JsonScanner *scanner) {
  const char *start = scanner->text + scanner->at + 1;
  const char *limit = scanner->text + scanner->length;
  const char *end = skip_plain_text(start, limit);
  size_t plain = (size_t)(end - start);

  while (end < limit && *end != '"' && *end != '\n')
    end += *end == '\\' && end + 1 < limit ? 2 : 1;
  if (end == limit) {
    hitloom_fail_as(scanner->report, HITLOOM_ERROR_SYNTAX,
                    "the text ends inside these quotes; it is cut short");
    return NULL;
  }
  if (*end != '"') {
    hitloom_fail_as(scanner->report, HITLOOM_ERROR_SYNTAX,
                    "these quotes are not closed on their line; add a \"");
    return NULL;
  }

  char *decoded = hitloom_arena_allocate(scanner->scratch, (size_t)(end - start) + 1);

  if (decoded == NULL) {
    hitloom_fail_memory(scanner->report);
    return NULL;
  }
  scanner->at = (size_t)(end + 1 - scanner->text);
  memcpy(decoded, start, plain);
  return decode_string(scanner, start + plain, end, decoded + plain) ? decoded : NULL;
}

double hitloom_json_number(JsonScanner *scanner) {
  double value = 0;
  size_t length =
      hitloom_number_parse(scanner->text + scanner->at, scanner->length - scanner->at, &value);
  const char *after =
      scanner->at + length < scanner->length ? &scanner->text[scanner->at + length] : "";

  if (length == 0 || *after == '.' || *after == '%' ||
      (ascii_lower(*after) >= 'a' && ascii_lower(*after) <= 'z'))
    hitloom_fail_as(scanner->report, HITLOOM_ERROR_SYNTAX,
                    "this is not a number; write one such as 12, -3 or 0.5, with no unit");
  scanner->at += length;
  return value;
}

bool hitloom_json_literal(JsonScanner *scanner) {
  char first = scanner->text[scanner->at];

  scanner->at += first == 'f' ? strlen("false") : strlen("true");
  return first == 't';
}

/* Steps over the comma before the next entry, or over `closer` and returns false. */
static bool next_entry(JsonScanner *scanner, char closer) {
  bool separated = scanner->just_opened;
  size_t after_last = scanner->at;
  int byte = next_byte(scanner);

  scanner->just_opened = false;
  if (byte == ',' && !separated) {
    scanner->at++;
    separated = true;
    byte = next_byte(scanner);
  }
  if (byte == closer) {
    scanner->at++;
    scanner->depth--;
    return false;
  }
  if (!separated) {
    fail_if_foreign(scanner);
    if (byte != ']' && byte != '}')
      scanner->report->at = after_last; /* where the comma goes */
    hitloom_fail_as(scanner->report, HITLOOM_ERROR_SYNTAX, "expected a comma or %c here", closer);
  }
  return !hitloom_failed(scanner->report);
}

bool hitloom_json_next_item(JsonScanner *scanner) {
  return next_entry(scanner, ']');
}

const char *hitloom_json_next_key(JsonScanner *scanner) {
  if (!next_entry(scanner, '}'))
    return NULL;
  if (next_byte(scanner) != '"') {
    fail_if_foreign(scanner);
    hitloom_fail_as(scanner->report, HITLOOM_ERROR_SYNTAX, "expected a key in double quotes, or }");
    return NULL;
  }

  size_t start = scanner->at;
  const char *key = hitloom_json_string(scanner);

  if (next_byte(scanner) != ':') {
    fail_if_foreign(scanner);
    hitloom_fail_as(scanner->report, HITLOOM_ERROR_SYNTAX, "expected a colon after the key");
    return NULL;
  }
  scanner->at++;
  scanner->report->at = start;
  return key;
}

bool hitloom_json_end(JsonScanner *scanner) {
  if (next_byte(scanner) != END_OF_TEXT) {
    fail_if_foreign(scanner);
    hitloom_fail_as(scanner->report, HITLOOM_ERROR_SYNTAX,
                    "more follows the closing }; remove it, or the stray } before it");
  }
  return !hitloom_failed(scanner->report);
}
