/* builder-keep.c: checking a caller's strings and copying them into the sheet. */
#include "builder.h"

#include "json-text.h"
#include "utf8.h"

#include <string.h>

void *hitloom_keep_bytes(HitloomBuilder *builder, const void *bytes, size_t length) {
  void *copy = hitloom_arena_allocate(&builder->sheet->arena, length);

  if (copy == NULL)
    hitloom_fail_memory(&builder->report);
  return copy != NULL && length > 0 ? memcpy(copy, bytes, length) : copy;
}

const char *hitloom_keep_text(HitloomBuilder *builder, const char *text) {
  if (text == NULL)
    return NULL;

  size_t length = strlen(text);

  if (builder->report.text == NULL && !utf8_valid(text, length))
    hitloom_fail(&builder->report, "the text “%.80s” is not UTF-8", text);
  return hitloom_keep_bytes(builder, text, length + 1);
}

const char *hitloom_keep_kind(HitloomBuilder *builder, const char *kind) {
  char *kept = (char *)hitloom_keep_text(builder, kind);

  if (kind == NULL || *kind == '\0')
    hitloom_fail(&builder->report, "a kind cannot be empty; use one such as “hurt” or “hit”");
  for (char *letter = kept; letter != NULL && *letter != '\0'; letter++)
    *letter = ascii_lower(*letter);
  return kept;
}

static const char *make_canonical(HitloomBuilder *builder, const char *json) {
  JsonScanner scanner = {.text = json,
                         .length = strlen(json),
                         .report = &builder->report,
                         .scratch = &builder->scratch};

  builder->json.length = 0;
  hitloom_arena_reset(&builder->scratch);
  if (!hitloom_json_copy_value(&scanner, &builder->json) || !hitloom_json_end(&scanner))
    return NULL;
  if (!hitloom_buffer_add(&builder->json, "", 1))
    hitloom_fail_memory(&builder->report);
  return hitloom_failed(&builder->report) ? NULL : builder->json.bytes;
}

const char *hitloom_keep_json(HitloomBuilder *builder, const char *json) {
  if (json != NULL && builder->report.text == NULL)
    json = make_canonical(builder, json);
  return json != NULL && strcmp(json, "{}") != 0 ? hitloom_keep_text(builder, json) : NULL;
}

void hitloom_keep_user_data(HitloomBuilder *builder, const char **properties,
                            const char **unknown) {
  *properties = hitloom_keep_json(builder, *properties);
  *unknown = hitloom_keep_json(builder, *unknown);
  if ((*properties != NULL && **properties != '{') || (*unknown != NULL && **unknown != '{'))
    hitloom_fail(&builder->report, "“properties” and unknown keys must be an object, in { }");
}
