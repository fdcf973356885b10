#include "formats/mugen/air-text.h"

#include "base/base-json.h"
#include "base/base-text.h"
#include "formats/import/import.h"

#include <string.h>

typedef struct {
  GString *body;           /* NULL once deleted */
  const char *end;         /* empty for a last line with none */
  GString *before, *after; /* or NULL */
} Line;

struct AirText {
  GArray *lines;
  const char *end;      /* for new lines: the file's first */
  const char *encoding; /* NULL for one that keeps ASCII */
};

static void free_string(GString *string) {
  if (string != NULL)
    g_string_free(string, TRUE);
}

static void clear_line(gpointer data) {
  Line *line = data;

  free_string(line->body);
  free_string(line->before);
  free_string(line->after);
}

static Line *line_at(const AirText *text, guint line) {
  return &g_array_index(text->lines, Line, line - 1);
}

static const char *line_end(const char *at, const char *end) {
  if (at == end)
    return "";
  if (*at == '\n')
    return "\n";
  return at + 1 < end && at[1] == '\n' ? "\r\n" : "\r";
}

static void split_lines(AirText *text, const char *at, const char *end) {
  while (at < end) {
    const char *start = at;

    while (at < end && *at != '\n' && *at != '\r')
      at++;

    Line line = {g_string_new_len(start, at - start), line_end(at, end)};

    g_array_append_val(text->lines, line);
    at += strlen(line.end);
  }
  text->end = text->lines->len > 1 ? line_at(text, 1)->end : "\n";
}

AirText *air_text_new(GBytes *bytes, GError **error) {
  gsize size = 0;
  const char *data = g_bytes_get_data(bytes, &size);
  const char *encoding = import_wide_encoding(bytes);
  g_autofree char *narrow = NULL;

  if (encoding != NULL) {
    narrow = g_convert(data, (gssize)size, "UTF-8", encoding, NULL, &size, NULL);
    data = narrow;
  }
  if (data == NULL) {
    base_fail(error, _("its text is damaged, and could not be kept as it is"));
    return NULL;
  }

  AirText *text = g_new(AirText, 1);

  *text = (AirText){g_array_new(FALSE, FALSE, sizeof(Line)), .encoding = encoding};
  g_array_set_clear_func(text->lines, clear_line);
  split_lines(text, data, data + size);
  return text;
}

void air_text_free(AirText *text) {
  g_array_unref(text->lines);
  g_free(text);
}

guint air_text_count(const AirText *text) {
  return text->lines->len;
}

AirLine air_text_read(const AirText *text, guint line) {
  const GString *body = line_at(text, line)->body;
  const char *at = body != NULL ? body->str : "";

  return air_line_read(&at, at + (body != NULL ? body->len : 0));
}

static GString *ensure(GString **string) {
  if (*string == NULL)
    *string = g_string_new(NULL);
  return *string;
}

GString *air_text_before(AirText *text, guint line) {
  return ensure(&line_at(text, line)->before);
}

GString *air_text_after(AirText *text, guint line) {
  return ensure(&line_at(text, line)->after);
}

void air_text_delete(AirText *text, guint line) {
  AirLine read = air_text_read(text, line);
  GString **body = &line_at(text, line)->body;
  const char *comment = *body != NULL ? strchr((*body)->str, ';') : NULL;

  if (comment != NULL && read.label == NULL && read.type != AIR_LINE_BOX)
    g_string_erase(*body, 0, comment - (*body)->str);
  else
    g_clear_pointer(body, free_string);
}

void air_text_set_value(AirText *text, guint line, char mark, guint index, int value) {
  GString *body = line_at(text, line)->body;
  const char *at = mark != 0 ? memchr(body->str, mark, strcspn(body->str, ";")) : body->str;

  for (; at != NULL && index > 0; index--)
    at = strchr(at + 1, ',');
  if (at == NULL)
    return;
  at++;

  gsize spaces = strspn(at, " "), length = strcspn(at, ",;]");

  while (length > spaces && g_ascii_isspace(at[length - 1]))
    length--;

  g_autofree char *digits = g_strdup_printf("%d", value);
  /* A single space is a gap to keep, and any other width may be a column's. */
  gsize width = spaces == 1 ? 1 + strlen(digits) : mark != '[' ? length : 0;
  g_autofree char *padded = g_strdup_printf("%*s", (int)width, digits);
  gssize start = at - body->str;

  g_string_insert(g_string_erase(body, start, (gssize)length), start, padded);
}

void air_append_label(GString *out, const char *word, const char *label) {
  g_autoptr(json_t) string = json_string(label);
  g_autofree char *quoted = json_dumps(string, JSON_ENCODE_ANY | JSON_ENSURE_ASCII);

  if (quoted != NULL)
    g_string_append_printf(out, " ; %s %s", word, quoted);
}

void air_text_set_label(AirText *text, guint line, const char *word, const char *label) {
  GString *body = line_at(text, line)->body;
  const char *old = air_text_read(text, line).label;
  gsize start = strcspn(body->str, ";");
  g_autoptr(GString) comment = g_string_new(NULL);

  while (start > 0 && body->str[start - 1] == ' ')
    start--;
  if (old != NULL) {
    for (old++; *old != '\0' && *old != '"'; old++)
      old += *old == '\\' && old[1] != '\0';
    g_string_erase(body, (gssize)start, old + (*old != '\0') - (body->str + start));
  }
  air_append_label(comment, word, label);
  g_string_insert(body, (gssize)start, comment->str);
}

static void append_new_lines(const AirText *text, GString *out, const GString *lines) {
  for (gsize i = 0; lines != NULL && i < lines->len; i++)
    if (lines->str[i] == '\n')
      g_string_append(out, text->end);
    else
      g_string_append_c(out, lines->str[i]);
}

GBytes *air_text_bytes(const AirText *text) {
  g_autoptr(GString) out = g_string_new(NULL);

  for (guint i = 1; i <= text->lines->len; i++) {
    const Line *line = line_at(text, i);

    append_new_lines(text, out, line->before);
    if (line->body != NULL) {
      g_string_append_len(out, line->body->str, (gssize)line->body->len);
      g_string_append(out, *line->end == '\0' && line->after != NULL ? text->end : line->end);
    }
    append_new_lines(text, out, line->after);
  }
  if (text->encoding == NULL)
    return g_string_free_to_bytes(g_steal_pointer(&out));

  gsize size = 0;
  char *wide = g_convert(out->str, (gssize)out->len, text->encoding, "UTF-8", NULL, &size, NULL);

  return g_bytes_new_take(wide, size);
}
