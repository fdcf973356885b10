#include "json-scan.h"

#include "number.h"
#include "utf8.h"

#include <string.h>

enum {
  END_OF_TEXT = -1
};

static bool skip_comment(JsonScanner *scanner) {
  size_t start = scanner->at;

  if (json_looking_at(scanner, "//")) {
    while (scanner->at < scanner->length && !json_looking_at(scanner, "\n") &&
           !json_looking_at(scanner, "\r"))
      scanner->at++;
  } else if (json_looking_at(scanner, "/*")) {
    for (scanner->at += 2; !json_looking_at(scanner, "*/"); scanner->at++)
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
  while (json_looking_at(scanner, "/") && skip_comment(scanner));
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

static bool fail_quotes(Report *report) {
  return hitloom_fail_as(report, HITLOOM_ERROR_SYNTAX, "text needs straight double quotes (\")");
}

bool hitloom_json_fail_conflict(Report *report) {
  return hitloom_fail_as(report, HITLOOM_ERROR_SYNTAX,
                         "this is a merge conflict marker; resolve the conflict first");
}

/* As Python, Lua and spreadsheets write them. */
static bool is_at_foreign_literal(const JsonScanner *scanner) {
  static const char *const words[] = {"True", "TRUE", "False", "FALSE", "None",
                                      "Null", "NULL", "nil",   NULL};

  for (const char *const *word = words; *word != NULL; word++)
    if (json_looking_at(scanner, *word))
      return true;
  return false;
}

/* Names the faults that can stand anywhere. The caller's own message then serves for the
 * rest, since the first failure sticks. */
static void fail_if_foreign(JsonScanner *scanner) {
  Report *report = scanner->report;
  uint32_t character = 0;

  if (scanner->at == scanner->length)
    hitloom_fail_as(report, HITLOOM_ERROR_SYNTAX,
                    "the text ends too early; it is cut short, or lacks a closing ] or }");
  else if (json_looking_at(scanner, "<<<<<<<") || json_looking_at(scanner, "=======") ||
           json_looking_at(scanner, ">>>>>>>") || json_looking_at(scanner, "|||||||"))
    hitloom_json_fail_conflict(report);
  else if (json_looking_at(scanner, ",") && scanner->depth > 0)
    hitloom_fail_as(report, HITLOOM_ERROR_SYNTAX,
                    "this comma is one too many, or something is missing before it");
  else if (json_looking_at(scanner, "'") || json_looking_at(scanner, "“") ||
           json_looking_at(scanner, "”") || json_looking_at(scanner, "‘") ||
           json_looking_at(scanner, "„"))
    fail_quotes(report);
  else if (json_looking_at(scanner, "#"))
    hitloom_fail_as(report, HITLOOM_ERROR_SYNTAX, "a comment begins with //, not #");
  else if (!utf8_decode(scanner->text + scanner->at, scanner->length - scanner->at, &character))
    fail_encoding(scanner);
  else if (character == 0xA0 || character == 0x202F)
    hitloom_fail_as(report, HITLOOM_ERROR_SYNTAX,
                    "this is a non-breaking space (U+%04X); type a plain one", (unsigned)character);
  else if (character < ' ' || character > '~')
    hitloom_fail_as(report, HITLOOM_ERROR_SYNTAX,
                    "the character U+%04X does not belong here; delete it, or type it again",
                    (unsigned)character);
}

JsonType hitloom_json_peek(JsonScanner *scanner) {
  int byte = next_byte(scanner);

  if (hitloom_failed(scanner->report))
    return SCAN_NOTHING;
  if (byte == '{' || byte == '[')
    return byte == '{' ? SCAN_OBJECT : SCAN_LIST;
  if (byte == '"')
    return SCAN_STRING;
  if (ascii_is_digit(byte) || byte == '-' || byte == '+' || byte == '.')
    return SCAN_NUMBER;
  if (json_looking_at(scanner, "true") || json_looking_at(scanner, "false"))
    return SCAN_BOOLEAN;
  if (json_looking_at(scanner, "null"))
    return SCAN_NULL;
  fail_if_foreign(scanner);
  if (is_at_foreign_literal(scanner))
    hitloom_fail_as(scanner->report, HITLOOM_ERROR_SYNTAX,
                    "write true, false or null, in lower case; text needs double quotes");
  hitloom_fail_as(scanner->report, HITLOOM_ERROR_SYNTAX,
                  "expected a value: a number, text in double quotes, true, false, [ or {");
  return SCAN_NOTHING;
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

/* The closing quote, or else the end of the line. */
static const char *find_closing_quote(const char *at, const char *limit) {
  while (at < limit && *at != '"' && *at != '\n')
    at += *at == '\\' && at + 1 < limit ? 2 : 1;
  return at;
}

/* Text that was closed with a curly quote runs on to the end of the line, or to a straight quote
 * that opens the next word. */
static void fail_if_closed_curly(const JsonScanner *scanner, const char *at, const char *end) {
  JsonScanner probe = *scanner;
  int after = end + 1 < scanner->text + scanner->length ? ascii_lower(end[1]) : 0;

  if (*end == '"' && (after < 'a' || after > 'z'))
    return;
  for (probe.at = (size_t)(at - probe.text); probe.text + probe.at < end; probe.at++)
    if (json_looking_at(&probe, "”") || json_looking_at(&probe, "“")) {
      probe.report->at = probe.at;
      fail_quotes(probe.report);
      return;
    }
}

const char *hitloom_json_string(JsonScanner *scanner) {
  const char *start = scanner->text + scanner->at + 1;
  const char *limit = scanner->text + scanner->length;
  size_t plain = (size_t)(skip_plain_text(start, limit) - start);
  const char *end = find_closing_quote(start + plain, limit);

  if (end < limit && end > start + plain)
    fail_if_closed_curly(scanner, start + plain, end);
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

static bool is_at_key(const JsonScanner *scanner) {
  const char *limit = scanner->text + scanner->length;
  const char *end = find_closing_quote(scanner->text + scanner->at + 1, limit);

  return limit - end >= 2 && end[0] == '"' && end[1] == ':';
}

bool hitloom_json_next_item(JsonScanner *scanner) {
  if (!next_entry(scanner, ']'))
    return false;
  return !json_looking_at(scanner, "\"") || !is_at_key(scanner) ||
         hitloom_fail_as(scanner->report, HITLOOM_ERROR_SYNTAX,
                         "this key stands in a list; a ] or { is missing before it");
}

/* After the 12 and the comma of 12,5 or 12,500. */
static bool is_inside_number(const JsonScanner *scanner) {
  const char *at = scanner->text + scanner->at;

  return scanner->at >= 2 && scanner->at < scanner->length && ascii_is_digit(at[0]) &&
         at[-1] == ',' && ascii_is_digit(at[-2]);
}

const char *hitloom_json_next_key(JsonScanner *scanner) {
  if (!next_entry(scanner, '}'))
    return NULL;
  if (next_byte(scanner) != '"') {
    fail_if_foreign(scanner);
    if (is_inside_number(scanner))
      hitloom_fail_as(scanner->report, HITLOOM_ERROR_SYNTAX,
                      "a number cannot hold a comma; write 1.5 or 1500");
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
