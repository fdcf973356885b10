/* import-sync-settings.c: kinds and settings following the source, except those that were edited.
 */
#include "doc/doc-query.h"
#include "formats/import/import-record.h"
#include "formats/import/import-sync.h"

/* Three objects of digests. */
typedef struct {
  const json_t *given, *ours, *theirs;
} Digests;

static gboolean should_take(ImportSync *sync, Digests digests, const char *key) {
  const json_t *given = json_object_get(digests.given, key);
  const json_t *ours = json_object_get(digests.ours, key);
  const json_t *theirs = json_object_get(digests.theirs, key);

  if (given == NULL || theirs == NULL || json_equal(given, theirs) || json_equal(ours, theirs))
    return FALSE;
  if (!json_equal(given, ours))
    g_ptr_array_add(sync->clashes, (gpointer)key);
  return json_equal(given, ours);
}

static void take_part(ImportSync *sync, HitloomPartDesc *part) {
  const HitloomPartDesc *fresh = doc_part_named(sync->fresh, part->name);

  part->kind = doc_intern(sync->draft, fresh->kind);
  part->priority = fresh->priority;
  part->has_color = fresh->has_color;
  part->color = fresh->color;
  part->properties = doc_intern(sync->draft, fresh->properties);
  part->unlisted = false;
}

void import_copy_settings(Doc *draft, const Doc *from) {
  draft->settings.alpha = from->settings.alpha;
  draft->settings.masks = from->settings.masks;
  draft->settings.tick_rate = from->settings.tick_rate;
  doc_set_rules(draft, from->settings.rules);
}

void import_sync_settings(ImportSync *sync, const json_t *given) {
  g_autoptr(json_t) ours = import_record_settings(sync->draft);
  g_autoptr(json_t) theirs = import_record_settings(sync->fresh);
  Digests parts = {json_object_get(given, "parts"), json_object_get(ours, "parts"),
                   json_object_get(theirs, "parts")};

  if (should_take(sync, (Digests){given, ours, theirs}, "rules"))
    import_copy_settings(sync->draft, sync->fresh);
  for (guint i = 0; i < sync->draft->parts->len; i++)
    if (should_take(sync, parts, doc_part(sync->draft, i)->name))
      take_part(sync, &g_array_index(sync->draft->parts, HitloomPartDesc, i));
}
