#include "json-text.h"

#include "number.h"

#include <stdio.h>
#include <string.h>

void hitloom_json_write_string(Buffer *out, const char *text) {
  hitloom_buffer_add_text(out, "\"");
  while (*text != '\0') {
    size_t plain = 0;
    char escape[8];

    while ((unsigned char)text[plain] >= ' ' && text[plain] != '"' && text[plain] != '\\')
      plain++;
    hitloom_buffer_add(out, text, plain);
    text += plain;
    if (*text == '\0')
      break;
    if (*text == '\n' || *text == '\t')
      snprintf(escape, sizeof escape, "\\%c", *text == '\n' ? 'n' : 't');
    else if (*text < ' ')
      snprintf(escape, sizeof escape, "\\u%04x", (unsigned char)*text);
    else
      snprintf(escape, sizeof escape, "\\%c", *text);
    hitloom_buffer_add_text(out, escape);
    text++;
  }
  hitloom_buffer_add_text(out, "\"");
}

void hitloom_json_write_number(Buffer *out, double value) {
  char text[NUMBER_TEXT_BYTES];

  hitloom_buffer_add(out, text, hitloom_number_format(value, text));
}

bool hitloom_json_fail_duplicate(Report *report, const char *key) {
  return hitloom_fail(report, "the key “%.80s” appears twice; keep one", key);
}

static void emit(Buffer *out, const char *text) {
  if (out != NULL)
    hitloom_buffer_add_text(out, text);
}

bool hitloom_json_copy_member(JsonScanner *scanner, const char *key, NameTable *seen, Buffer *out) {
  if (hitloom_names_find(seen, key) != NULL)
    return hitloom_json_fail_duplicate(scanner->report, key);
  emit(out, seen->count > 0 ? ", " : "");
  if (!hitloom_names_add(seen, scanner->scratch, key, scanner))
    return hitloom_fail_memory(scanner->report);
  if (out != NULL)
    hitloom_json_write_string(out, key);
  emit(out, ": ");
  return hitloom_json_copy_value(scanner, out);
}

/* The scanner's limit on nesting bounds this recursion. */
static void copy_container(JsonScanner *scanner, JsonType type, Buffer *out) {
  NameTable seen = {0};

  if (!hitloom_json_open(scanner))
    return;
  emit(out, type == SCAN_OBJECT ? "{" : "[");
  if (type == SCAN_OBJECT) {
    for (const char *key; (key = hitloom_json_next_key(scanner)) != NULL;)
      hitloom_json_copy_member(scanner, key, &seen, out);
  } else {
    for (const char *comma = ""; hitloom_json_next_item(scanner); comma = ", ") {
      emit(out, comma);
      hitloom_json_copy_value(scanner, out);
    }
  }
  emit(out, type == SCAN_OBJECT ? "}" : "]");
}

bool hitloom_json_copy_value(JsonScanner *scanner, Buffer *out) {
  JsonType type = hitloom_json_peek(scanner);
  size_t start = scanner->at;

  if (type == SCAN_OBJECT || type == SCAN_LIST) {
    copy_container(scanner, type, out);
  } else if (type == SCAN_STRING) {
    const char *text = hitloom_json_string(scanner);

    if (text != NULL && out != NULL)
      hitloom_json_write_string(out, text);
  } else if (type != SCAN_NOTHING) {
    if (type == SCAN_NUMBER)
      hitloom_json_number(scanner);
    else
      hitloom_json_literal(scanner);
    if (out != NULL)
      hitloom_buffer_add(out, scanner->text + start, scanner->at - start);
  }
  if (out != NULL && out->failed)
    hitloom_fail_memory(scanner->report);
  return !hitloom_failed(scanner->report);
}
