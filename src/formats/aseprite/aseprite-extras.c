#include "formats/aseprite/aseprite-extras.h"

#include "doc/doc-query.h"

#include <string.h>

static const char *string_of(const json_t *object, const char *key) {
  return json_string_value(json_object_get(object, key));
}

static void read_rules(Import *import, const json_t *extras) {
  const json_t *list = json_object_get(extras, "pairs");
  g_autofree HitloomKindPair *pairs = g_new0(HitloomKindPair, json_array_size(list) + 1);
  HitloomRules rules = {.struct_size = sizeof rules,
                        .touching = json_is_true(json_object_get(extras, "touching")),
                        .pairs = json_is_array(list) ? pairs : NULL};

  for (gsize i = 0; i < json_array_size(list); i++) {
    HitloomKindPair *pair = &pairs[rules.pair_count];

    rules.pair_count += json_unpack(json_array_get(list, i), "[ss]", &pair->a, &pair->b) == 0 &&
                        *pair->a && *pair->b;
  }
  if (rules.touching || rules.pairs != NULL)
    doc_set_rules(import->doc, &rules);
}

gboolean ase_extras_read(Import *import, json_t *extras, const json_t *list, GArray *frames,
                         AseTimeline *timeline, GError **error) {
  g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);
  double tick_rate = json_number_value(json_object_get(extras, "tick_rate"));

  if (json_integer_value(json_object_get(extras, "version")) > ASE_EXTRAS_VERSION)
    return base_fail(error, _("it was exported by a newer Hitloom"));
  timeline->is_ours = TRUE;
  import->doc->settings.tick_rate = MAX(tick_rate, 0);
  import->doc->settings.properties =
      import_properties(import, json_object_get(extras, "properties"));
  read_rules(import, extras);
  for (guint i = 0; i < frames->len; i++) {
    HitloomFrameDesc *desc = &g_array_index(frames, HitloomFrameDesc, i);
    const json_t *own = json_object_get(json_is_array(list) ? json_array_get(list, i)
                                                            : json_object_get(list, desc->name),
                                        ASE_EXTRAS);
    const char *repeated = string_of(own, "repeats");
    guint number = repeated != NULL ? GPOINTER_TO_UINT(g_hash_table_lookup(by_name, repeated)) : 0;
    AseMoment *moment = ase_moment(timeline, (int)i);

    desc->sprite = string_of(own, "sprite");
    if (moment->properties == NULL)
      moment->properties = json_incref(json_object_get(own, "properties"));
    if (number > 0 && memcmp(&desc->cut, &g_array_index(frames, HitloomFrameDesc, number - 1).cut,
                             sizeof desc->cut) == 0)
      moment->repeats = (int)number;
    else if (repeated == NULL)
      g_hash_table_insert(by_name, (gpointer)desc->name, GUINT_TO_POINTER(i + 1));
  }
  return TRUE;
}

static void describe_part(Import *import, HitloomPartDesc *part, const json_t *entry) {
  const char *kind = string_of(entry, "kind"), *color = string_of(entry, "color");
  g_autofree char *lower = g_ascii_strdown(kind != NULL && *kind != '\0' ? kind : part->kind, -1);
  json_int_t priority = json_integer_value(json_object_get(entry, "priority"));

  part->kind = doc_intern(import->doc, lower);
  part->priority = (int)CLAMP(priority, G_MININT32, G_MAXINT32);
  part->has_color = color != NULL && *color == '#';
  part->color = part->has_color ? g_ascii_strtoull(color + 1, NULL, 16) & 0xFFFFFF : 0;
  part->properties = import_properties(import, json_object_get(entry, "properties"));
}

void ase_extras_describe_parts(Import *import, const json_t *extras) {
  const json_t *list = json_object_get(extras, "parts");
  GArray *parts = import->doc->parts;
  guint placed = 0;

  for (gsize i = 0; i < json_array_size(list); i++) {
    const char *name = string_of(json_array_get(list, i), "name");

    if (name == NULL || *name == '\0')
      continue;
    import_part(import, &(HitloomPartDesc){.name = name, .kind = "hurt"});

    guint index = (guint)doc_find_part(import->doc, name);
    HitloomPartDesc part = *doc_part(import->doc, index);

    if (index < placed)
      continue;
    describe_part(import, &part, json_array_get(list, i));
    g_array_insert_val(g_array_remove_index(parts, index), placed++, part);
  }
}
