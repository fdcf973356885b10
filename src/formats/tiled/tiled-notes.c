#include "formats/tiled/tiled-notes.h"

#include "formats/tiled/tiled-fields.h"

#include <math.h>

static void decode_values(json_t *properties, const json_t *notes) {
  g_autoptr(json_t) names = tiled_note_json(notes, TILED_NOTE_JSON);

  for (gsize i = 0; i < json_array_size(names); i++) {
    const char *name = json_string_value(json_array_get(names, i));
    json_t *value = name != NULL ? tiled_note_json(properties, name) : NULL;

    if (value != NULL)
      json_object_set_new(properties, name, value);
  }
}

json_t *tiled_take_notes(json_t *properties) {
  json_t *notes = json_object(), *value;
  const char *name;
  void *next;

  json_object_foreach_safe(properties, next, name, value) {
    if (g_str_has_prefix(name, TILED_NOTE_PREFIX)) {
      json_object_set(notes, name, value);
      json_object_del(properties, name);
    }
  }
  decode_values(properties, notes);
  return notes;
}

json_t *tiled_note_json(const json_t *notes, const char *name) {
  const char *text = tiled_text(notes, name);

  return text != NULL ? json_loads(text, JSON_DECODE_ANY, NULL) : NULL;
}

gboolean tiled_note_numbers(const json_t *notes, const char *name, double *numbers, guint count) {
  const char *text = tiled_text(notes, name);
  g_auto(GStrv) items = base_split_list(text != NULL ? text : "");

  if (g_strv_length(items) != count)
    return FALSE;
  for (guint i = 0; i < count; i++)
    if (!base_parse_number(items[i], &numbers[i]) || fabs(numbers[i]) > 2 * HITLOOM_MAX_COORDINATE)
      return FALSE;
  return TRUE;
}

GHashTable *tiled_note_ids(const json_t *notes, const char *name) {
  const char *text = tiled_text(notes, name);
  g_auto(GStrv) ranges = base_split_list(text != NULL ? text : "");
  GHashTable *ids = g_hash_table_new(NULL, NULL);
  int room = HITLOOM_MAX_FRAMES;

  for (char **range = ranges; *range != NULL; range++) {
    char *end;
    guint64 first = g_ascii_strtoull(*range, &end, 10);
    guint64 last = *end == '-' ? g_ascii_strtoull(end + 1, NULL, 10) : first;

    for (guint64 id = first; end != *range && id <= MIN(last, HITLOOM_CELL_ID) && room > 0;
         id++, room--)
      g_hash_table_add(ids, GINT_TO_POINTER((int)id));
  }
  return ids;
}

gboolean tiled_names_have(const json_t *names, const char *name) {
  for (gsize i = 0; i < json_array_size(names); i++)
    if (g_strcmp0(json_string_value(json_array_get(names, i)), name) == 0)
      return TRUE;
  return FALSE;
}
