/* import-sync-animations.c: animations following the source, except those that were edited. */
#include "formats/import/import-record.h"
#include "formats/import/import-sync.h"

/* `names` leads from the fresh frames' names to the draft's. */
static DocAnimation translate(const Doc *draft, const DocAnimation *fresh, GHashTable *names) {
  DocAnimation copy = {fresh->desc, g_array_copy(fresh->steps)};

  copy.desc.name = doc_intern(draft, copy.desc.name);
  doc_intern_user_data(draft, &copy.desc.properties, &copy.desc.unknown);
  for (guint i = 0; i < copy.steps->len; i++) {
    HitloomStepDesc *step = &g_array_index(copy.steps, HitloomStepDesc, i);

    step->frame = g_hash_table_lookup(names, step->frame);
    doc_intern_user_data(draft, &step->properties, &step->unknown);
  }
  return copy;
}

/* A draft whose animations are the source's, in the document's own names. */
static Doc *translate_all(const ImportSync *sync) {
  g_autoptr(GHashTable) names = g_hash_table_new(NULL, NULL);
  Doc *theirs = doc_draft(sync->draft);

  for (guint i = 0; i < sync->fresh->frames->len; i++)
    g_hash_table_insert(names, (gpointer)doc_frame(sync->fresh, i)->desc.name,
                        sync->names->pdata[i]);
  g_array_set_size(theirs->animations, 0);
  for (guint i = 0; i < sync->fresh->animations->len; i++) {
    DocAnimation copy = translate(sync->draft, doc_animation(sync->fresh, i), names);

    g_array_append_val(theirs->animations, copy);
  }
  return theirs;
}

static void append(Doc *draft, const DocAnimation *animation, const char *unknown) {
  DocAnimation copy = {animation->desc, g_array_ref(animation->steps)};

  copy.desc.unknown = unknown;
  g_array_append_val(draft->animations, copy);
}

json_t *import_sync_animations(ImportSync *sync, const json_t *given) {
  g_autoptr(Doc) before = doc_draft(sync->draft);
  g_autoptr(Doc) source = translate_all(sync);
  g_autoptr(GHashTable) by_name = g_hash_table_new(NULL, NULL);
  g_autoptr(json_t) ours = import_record_animations(before);
  json_t *theirs = import_record_animations(source);

  for (guint i = 0; i < source->animations->len; i++)
    g_hash_table_insert(by_name, (gpointer)doc_animation(source, i)->desc.name,
                        (gpointer)doc_animation(source, i));
  g_array_set_size(sync->draft->animations, 0);
  for (guint i = 0; i < before->animations->len; i++) {
    const DocAnimation *kept = doc_animation(before, i);
    const char *name = kept->desc.name;
    const json_t *was = json_object_get(given, name), *now = json_object_get(theirs, name);
    gboolean changed = was != now && !json_equal(was, now);

    if (changed && json_equal(was, json_object_get(ours, name))) {
      kept = g_hash_table_lookup(by_name, name);
      g_ptr_array_add(sync->report->animations, g_strdup(name));
    } else if (changed && !json_equal(now, json_object_get(ours, name))) {
      g_ptr_array_add(sync->clashes, (gpointer)name);
    }
    if (kept != NULL)
      append(sync->draft, kept, doc_animation(before, i)->desc.unknown);
  }
  /* One that was given before and is not here was deleted or renamed, and stays away. */
  for (guint i = 0; i < source->animations->len; i++) {
    const DocAnimation *added = doc_animation(source, i);

    if (json_object_get(given, added->desc.name) != NULL ||
        json_object_get(ours, added->desc.name) != NULL)
      continue;
    append(sync->draft, added, added->desc.unknown);
    g_ptr_array_add(sync->report->animations, g_strdup(added->desc.name));
  }
  return theirs;
}
