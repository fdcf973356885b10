#include "formats/mugen/air-line.h"

#include "base/base-text.h"

#include <string.h>

enum {
  BOX_FIELDS = 4,
  NEEDED_ELEMENT_FIELDS = 5,
  ELEMENT_FIELDS = 10,
  MAX_TICKS = 1000000000
};

const char *const air_interpolate_words[] = {"offset", "blend", "scale", "angle", NULL};

typedef struct {
  const char *at, *end;
} Span;

static gboolean starts_with(const Span *span, const char *word) {
  gsize length = strlen(word);

  return (gsize)(span->end - span->at) >= length &&
         g_ascii_strncasecmp(span->at, word, length) == 0;
}

/* How many bytes of space come first. A byte-order mark, and no-break and full-width spaces count.
 */
static gsize space_length(const Span *span) {
  if (span->at == span->end)
    return 0;
  if (g_ascii_isspace(*span->at) || *span->at == '\x1a')
    return 1;
  if (starts_with(span, "\xc2\xa0"))
    return 2;
  return starts_with(span, "\xef\xbb\xbf") || starts_with(span, "\xe3\x80\x80") ? 3 : 0;
}

/* Skips spaces, and says whether anything is left. */
static gboolean has_more(Span *span) {
  for (gsize length = space_length(span); length > 0; length = space_length(span))
    span->at += length;
  return span->at < span->end;
}

static gboolean take(Span *span, const char *word) {
  if (!has_more(span) || !starts_with(span, word))
    return FALSE;
  span->at += strlen(word);
  return TRUE;
}

/* Returns what comes before `mark`, or everything, and leaves what comes after it. */
static Span take_until(Span *span, char mark) {
  const char *found = memchr(span->at, mark, span->end - span->at);
  Span before = {span->at, found != NULL ? found : span->end};

  span->at = found != NULL ? found + 1 : span->end;
  return before;
}

/* Fields that are not there come out empty. Returns how many there are. */
static int split_fields(Span span, Span *fields, int most, AirLine *line) {
  int count = 0;

  for (int i = 0; i < most; i++) {
    count += has_more(&span);
    fields[i] = take_until(&span, ',');
  }
  line->is_sloppy |= has_more(&span);
  return count;
}

/* As the engines read it: the digits that come first, or else 0. */
static int read_whole(Span field, int limit, AirLine *line) {
  gboolean negative = take(&field, "-");
  gint64 value = 0;

  if (!negative)
    take(&field, "+");
  for (; field.at < field.end && g_ascii_isdigit(*field.at); field.at++)
    value = MIN(10 * value + (*field.at - '0'), (gint64)limit + 1);
  line->is_sloppy |= has_more(&field);
  line->is_huge |= value > limit;
  return (int)MIN(value, limit) * (negative ? -1 : 1);
}

static double read_real(Span field, double otherwise, AirLine *line) {
  if (!has_more(&field))
    return otherwise;

  g_autofree char *text = g_strndup(field.at, field.end - field.at);
  double value = otherwise;

  if (base_parse_number(text, &value))
    return value;
  line->is_sloppy = TRUE;
  return otherwise;
}

static HitloomFlip read_flip(Span field, AirLine *line) {
  HitloomFlip flip = 0;

  for (; has_more(&field); field.at++) {
    char letter = g_ascii_toupper(*field.at);

    flip ^= letter == 'H' ? HITLOOM_FLIP_X : letter == 'V' ? HITLOOM_FLIP_Y : 0;
    line->is_sloppy |= letter != 'H' && letter != 'V';
  }
  return flip;
}

static void read_blend(Span field, AirLine *line) {
  gsize length = 0;

  for (; has_more(&field); field.at++)
    if (g_ascii_isalnum(*field.at) && length + 1 < sizeof line->element.blend)
      line->element.blend[length++] = g_ascii_toupper(*field.at);
    else
      line->is_sloppy = TRUE;
}

static AirLineType cut_short(AirLine *line) {
  line->is_short = TRUE;
  return AIR_LINE_UNKNOWN;
}

static AirLineType read_element(Span span, AirLine *line) {
  AirElement *element = &line->element;
  Span fields[ELEMENT_FIELDS];

  if (split_fields(span, fields, ELEMENT_FIELDS, line) < NEEDED_ELEMENT_FIELDS)
    return cut_short(line);
  element->group = read_whole(fields[0], G_MAXINT, line);
  element->number = read_whole(fields[1], G_MAXINT, line);
  element->x = read_whole(fields[2], HITLOOM_MAX_COORDINATE, line);
  element->y = read_whole(fields[3], HITLOOM_MAX_COORDINATE, line);
  element->ticks = read_whole(fields[4], MAX_TICKS, line);
  element->flip = read_flip(fields[5], line);
  read_blend(fields[6], line);
  element->scale_x = read_real(fields[7], 1, line);
  element->scale_y = read_real(fields[8], 1, line);
  element->angle = read_real(fields[9], 0, line);
  return AIR_LINE_ELEMENT;
}

/* The digit and the index before the "=" mean nothing: the list's header decides the kind. */
static AirLineType read_box(Span span, AirLine *line) {
  int *values[BOX_FIELDS] = {&line->box.x1, &line->box.y1, &line->box.x2, &line->box.y2};
  Span fields[BOX_FIELDS];

  take_until(&span, '=');
  if (split_fields(span, fields, BOX_FIELDS, line) < BOX_FIELDS)
    return cut_short(line);
  for (int i = 0; i < BOX_FIELDS; i++)
    *values[i] = read_whole(fields[i], HITLOOM_MAX_COORDINATE, line);
  return AIR_LINE_BOX;
}

static AirLineType read_clsn(Span span, AirLine *line) {
  Span rest = span;

  if (take(&rest, "2"))
    line->kind = AIR_CLSN2;
  else if (!take(&rest, "1"))
    return read_box(span, line);
  line->is_default = take(&rest, "default");
  if (!take(&rest, ":") || !has_more(&rest))
    return read_box(span, line);
  line->number = read_whole(rest, G_MAXINT, line);
  return line->number >= 0 ? AIR_LINE_LIST : AIR_LINE_UNKNOWN;
}

static AirLineType read_section(Span span, AirLine *line) {
  Span name = take_until(&span, ']');

  if (name.end == span.end)
    return cut_short(line);
  if (!take(&name, "begin") || !take(&name, "action") || !has_more(&name))
    return AIR_LINE_SECTION;
  line->number = read_whole(name, G_MAXINT, line);
  return AIR_LINE_ACTION;
}

static AirLineType read_interpolate(Span span, AirLine *line) {
  for (int bit = 0; air_interpolate_words[bit] != NULL; bit++)
    if (take(&span, air_interpolate_words[bit])) {
      line->number = 1 << bit;
      return AIR_LINE_INTERPOLATE;
    }
  return cut_short(line);
}

static AirLineType read_statement(Span span, AirLine *line) {
  if (!has_more(&span))
    return AIR_LINE_BLANK;
  if (g_ascii_isdigit(*span.at) || *span.at == '-')
    return read_element(span, line);
  if (take(&span, "["))
    return read_section(span, line);
  if (take(&span, "clsn"))
    return read_clsn(span, line);
  if (take(&span, "interpolate"))
    return read_interpolate(span, line);
  return take(&span, "loopstart") ? AIR_LINE_LOOP_START : AIR_LINE_UNKNOWN;
}

static void read_label(Span comment, AirLine *line) {
  const char *word = line->type == AIR_LINE_ACTION ? "animation"
                     : line->type == AIR_LINE_BOX  ? "part"
                                                   : "frame";

  if (take(&comment, word) && has_more(&comment) && *comment.at == '"') {
    line->label = comment.at;
    line->label_length = comment.end - comment.at;
  }
}

AirLine air_line_read(const char **text, const char *end) {
  Span rest = {*text, end};
  Span whole = take_until(&rest, '\n');
  AirLine line = {0};

  line.type = read_statement(take_until(&whole, ';'), &line);
  read_label(whole, &line);
  *text = rest.at;
  return line;
}
