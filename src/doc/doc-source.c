#include "doc/doc-source.h"

#include "doc/doc-packed.h"

json_t *doc_source_entries(const Doc *doc) {
  return doc->settings.source != NULL ? json_loads(doc->settings.source, 0, NULL) : NULL;
}

const char *doc_source_text(const Doc *doc, const json_t *entries) {
  g_autofree char *text = json_dumps(entries, JSON_REAL_PRECISION(15));

  return doc_intern(doc, text);
}

/* `value` is a path or a list of them. */
static void add_paths(GPtrArray *paths, json_t *value) {
  if (json_is_string(value))
    g_ptr_array_add(paths, value);
  for (gsize i = 0; i < json_array_size(value); i++)
    if (json_is_string(json_array_get(value, i)))
      g_ptr_array_add(paths, json_array_get(value, i));
}

GPtrArray *doc_source_paths(const json_t *entries) {
  static const char *const keys[] = {"file", "sprites", "palette", "located", "files"};
  GPtrArray *paths = g_ptr_array_new();

  for (gsize i = 0; i < json_array_size(entries); i++)
    for (gsize key = 0; key < G_N_ELEMENTS(keys); key++)
      add_paths(paths, json_object_get(json_array_get(entries, i), keys[key]));
  return paths;
}

json_t *doc_source_imported(const json_t *entries) {
  for (gsize i = 0; i < json_array_size(entries); i++) {
    json_t *entry = json_array_get(entries, i);

    if (json_is_string(json_object_get(entry, "importer")) &&
        json_is_string(json_object_get(entry, "file")))
      return entry;
  }
  return NULL;
}

static void add_once(GStrvBuilder *files, GHashTable *seen, const Doc *doc, const char *file) {
  char *path = g_canonicalize_filename(file, doc->folder);

  if (g_hash_table_add(seen, path))
    g_strv_builder_add(files, path);
}

GStrv doc_source_files(const Doc *doc) {
  g_autoptr(GStrvBuilder) files = g_strv_builder_new();
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(json_t) entries = doc_source_entries(doc);
  g_autoptr(GPtrArray) paths = doc_source_paths(doc_source_imported(entries) ? entries : NULL);
  int packed = doc_find_packed_image(doc);

  for (guint i = 0; i < paths->len; i++)
    add_once(files, seen, doc, json_string_value(paths->pdata[i]));
  for (guint i = 0; i < doc->images->len; i++)
    if ((int)i != packed)
      add_once(files, seen, doc, g_array_index(doc->images, HitloomImageDesc, i).file);
  return g_strv_builder_end(files);
}
