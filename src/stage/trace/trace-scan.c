#include "stage/trace/trace-scan.h"

#include "base/base-text.h"

#include <math.h>

enum {
  EXACT_DIGITS = 15, /* a double holds any number of so many, and that power of ten */
  WHOLE_DIGITS = 19  /* the same for 64 bits */
};

gboolean trace_scan_fail(TraceScan *scan, const char *format, ...) {
  static char nothing[] = "";
  va_list arguments;

  if (scan->failure == NULL) {
    va_start(arguments, format);
    scan->failure = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    scan->failed_at = scan->at;
  }
  scan->at = nothing;
  return FALSE;
}

static gboolean take_word(TraceScan *scan, const char *word) {
  if (trace_scan_peek(scan) != *word || strncmp(scan->at, word, strlen(word)) != 0)
    return FALSE;
  scan->at += strlen(word);
  return TRUE;
}

/* Names the cause when the line has run out; otherwise the caller's own message follows. */
static void fail_if_ended(TraceScan *scan) {
  if (*scan->at == '\0')
    trace_scan_fail(scan, _("the line ends too early; each tick is one whole line"));
}

static gboolean enter(TraceScan *scan) {
  if (++scan->depth > HITLOOM_MAX_NESTING)
    return trace_scan_fail(scan, _("this is nested deeper than the limit of %d levels"),
                           HITLOOM_MAX_NESTING);
  scan->at++;
  scan->just_opened = TRUE;
  return TRUE;
}

gboolean trace_scan_object(TraceScan *scan, const char *key) {
  if (trace_scan_peek(scan) == '{')
    return enter(scan);
  fail_if_ended(scan);
  return key != NULL ? trace_scan_fail(scan, _("each of “%s” must be an object in { }"), key)
                     : trace_scan_fail(scan, _("each line must be a JSON object in { }"));
}

gboolean trace_scan_list(TraceScan *scan, const char *key) {
  if (trace_scan_peek(scan) == '[')
    return enter(scan);
  fail_if_ended(scan);
  /* Lua writes an empty list as {}. */
  return !take_word(scan, "{}") && trace_scan_fail(scan, _("“%s” must be a list in [ ]"), key);
}

/* Reads the "\uXXXX" at `at`, or returns 0. */
static gunichar read_code_unit(const char *at) {
  gunichar unit = 0;

  if (at[0] != '\\' || at[1] != 'u')
    return 0;
  for (int i = 2; i < 6; i++) {
    if (!g_ascii_isxdigit(at[i]))
      return 0;
    unit = unit * 16 + g_ascii_xdigit_value(at[i]);
  }
  return unit;
}

/* Steps over the escape at `*at`. One that no name can hold gives U+FFFD, and a bad one 0. */
static gunichar read_escape(char **at) {
  static const char letters[] = "\"\\/bfnrt", meanings[] = "\"\\/\b\f\n\r\t";
  const char *letter = memchr(letters, (*at)[1], sizeof letters - 1);
  gunichar unit = letter != NULL ? (gunichar)meanings[letter - letters] : read_code_unit(*at);

  if (unit == 0 && strncmp(*at, "\\u0000", 6) != 0)
    return 0;
  *at += letter != NULL ? 2 : 6;

  gunichar low = unit >= 0xD800 && unit < 0xDC00 ? read_code_unit(*at) : 0;

  if (low < 0xDC00 || low > 0xDFFF)
    return unit != 0 && g_unichar_validate(unit) ? unit : 0xFFFD;
  *at += 6;
  return 0x10000 + (unit - 0xD800) * 0x400 + (low - 0xDC00);
}

/* Decodes the rest of a string that is not plain ASCII, and returns its end. */
static char *decode_text(TraceScan *scan) {
  char *out = scan->at;

  while (*scan->at != '"') {
    gboolean escaped = *scan->at == '\\';
    gunichar character = escaped ? read_escape(&scan->at) : g_utf8_get_char_validated(scan->at, -1);

    if (!escaped)
      fail_if_ended(scan);
    if (escaped && character == 0)
      trace_scan_fail(scan, _("this escape is not valid; write \\\\ for a backslash"));
    else if (!g_unichar_validate(character))
      trace_scan_fail(scan, _("this is not UTF-8 text"));
    else if (!escaped && character < ' ')
      trace_scan_fail(scan, _("text cannot hold a control character; escape it"));
    if (scan->failure != NULL)
      return NULL;
    if (!escaped)
      scan->at = g_utf8_next_char(scan->at);
    out += g_unichar_to_utf8(character, out);
  }
  return out;
}

static const char *read_text(TraceScan *scan) {
  char *start = scan->at + 1, *end = start;

  while ((guchar)(*end - ' ') < 0x60 && *end != '"' && *end != '\\')
    end++;
  scan->at = end;
  if (*end != '"')
    end = decode_text(scan);
  if (end == NULL)
    return NULL;
  *end = '\0';
  scan->at++;
  return start;
}

const char *trace_scan_text(TraceScan *scan, const char *key) {
  if (trace_scan_peek(scan) == '"')
    return read_text(scan);
  fail_if_ended(scan);
  trace_scan_fail(scan, _("“%s” must be text in double quotes"), key);
  return NULL;
}

/* The double nearest to `whole` / `power`. Games print positions with 17 digits, for which strtod()
 * would take most of the time. False when it is needed all the same. */
static gboolean divide_exactly(guint64 whole, guint64 power, int digits, double *value) {
  *value = (double)whole / (double)power;
#ifdef __SIZEOF_INT128__
  if (digits > EXACT_DIGITS && digits <= WHOLE_DIGITS && whole > 0) {
    /* A quotient of 62 or 63 bits, made odd if it is inexact, rounds as the true one does. */
    int shift = 62 + __builtin_clzll(whole) - __builtin_clzll(power);
    __uint128_t scaled = shift >= 0 ? (__uint128_t)whole << shift : 0;
    guint64 quotient = (guint64)(scaled / power);

    *value = ldexp((double)(gint64)(quotient | ((__uint128_t)quotient * power != scaled)), -shift);
    return shift >= 0;
  }
#endif
  return digits <= EXACT_DIGITS;
}

double trace_scan_number(TraceScan *scan, const char *key) {
  gboolean negative = trace_scan_peek(scan) == '-';
  char *at = scan->at + negative;
  guint64 whole = 0, power = 1;
  double value = 0;
  int digits = 0;

  if (!g_ascii_isdigit(*at)) {
    fail_if_ended(scan);
    return trace_scan_fail(scan, _("“%s” needs a finite number here"), key);
  }
  for (; g_ascii_isdigit(*at); at++, digits++)
    whole = whole * 10 + (*at - '0');
  if (*at == '.' && g_ascii_isdigit(at[1]))
    for (at++; g_ascii_isdigit(*at); at++, digits++) {
      whole = whole * 10 + (*at - '0');
      power *= 10;
    }
  if (digits > WHOLE_DIGITS || *at == 'e' || *at == 'E' ||
      !divide_exactly(whole, power, digits, &value))
    return g_ascii_strtod(scan->at, &scan->at);
  scan->at = at;
  return negative ? -value : value;
}

gboolean trace_scan_boolean(TraceScan *scan, const char *key) {
  if (take_word(scan, "true"))
    return TRUE;
  if (take_word(scan, "false"))
    return FALSE;
  fail_if_ended(scan);
  return trace_scan_fail(scan, _("“%s” must be true or false"), key);
}

void trace_scan_skip(TraceScan *scan) {
  char first = trace_scan_peek(scan);

  if (first == '{' || first == '[') {
    enter(scan);
    while (first == '{' ? trace_scan_key(scan) != NULL : trace_scan_item(scan))
      trace_scan_skip(scan);
  } else if (first == '"') {
    read_text(scan);
  } else if (g_ascii_isdigit(scan->at[first == '-'])) {
    trace_scan_number(scan, "");
  } else if (!take_word(scan, "true") && !take_word(scan, "false") && !take_word(scan, "null") &&
             !take_word(scan, "NaN") && !take_word(scan, "Infinity") &&
             !take_word(scan, "-Infinity")) { /* Python writes those three */
    fail_if_ended(scan);
    trace_scan_fail(scan, _("expected a value: a number, text, true, false, [ or {"));
  }
}

/* Steps over the comma before the next entry, or over `closer` and returns FALSE. A comma before
 * that is allowed, as print statements leave one. */
static gboolean next_entry(TraceScan *scan, char closer) {
  gboolean separated = scan->just_opened;

  scan->just_opened = FALSE;
  if (trace_scan_peek(scan) == ',' && !separated) {
    scan->at++;
    separated = TRUE;
  }
  if (trace_scan_peek(scan) == closer) {
    scan->at++;
    scan->depth--;
    return FALSE;
  }
  fail_if_ended(scan);
  if (!separated)
    trace_scan_fail(scan, _("expected a comma or %c here"), closer);
  return scan->failure == NULL;
}

gboolean trace_scan_item(TraceScan *scan) {
  return next_entry(scan, ']');
}

const char *trace_scan_key(TraceScan *scan) {
  while (next_entry(scan, '}')) {
    const char *key = *scan->at == '"' ? read_text(scan) : NULL;

    if (key == NULL || trace_scan_peek(scan) != ':') {
      fail_if_ended(scan);
      trace_scan_fail(scan, _("expected a key in double quotes, and a colon"));
      break;
    }
    scan->at++;
    if (!take_word(scan, "null"))
      return key;
  }
  return NULL;
}
