#include "formats/import/import-source.h"

#include "base/base-file.h"
#include "doc/doc-save.h"
#include "doc/doc-source.h"
#include "formats/import/import-record.h"
#include "formats/import/import-state.h"

enum {
  DIGEST_DIGITS = 16
};

static const char *const origin_words[] = {[FORMAT_ORIGIN_TOP_LEFT] = "top-left",
                                           [FORMAT_ORIGIN_CENTER] = "center",
                                           [FORMAT_ORIGIN_BOTTOM] = "bottom"};

void import_digest_bytes(GChecksum *digest, GBytes *bytes) {
  if (bytes != NULL)
    g_checksum_update(digest, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes));
  g_checksum_update(digest, (const guint8 *)"", 1);
}

void import_digest_file(GChecksum *digest, const char *path) {
  g_autoptr(GBytes) bytes = base_file_read(path, BASE_MAX_PICTURE_BYTES, NULL);

  import_digest_bytes(digest, bytes);
}

static json_t *finish_digest(GChecksum *digest) {
  return json_stringn(g_checksum_get_string(digest), DIGEST_DIGITS);
}

/* ---- Writing ---- */

/* A name that is not UTF-8 cannot be stored, so a likeness serves. */
static json_t *path_of(Import *import, const char *path) {
  g_autofree char *absolute = base_path_absolute(path);
  g_autofree char *valid = g_utf8_make_valid(import_relative(import, absolute), -1);

  return json_string(valid);
}

static void append_to(json_t *entry, const char *key, json_t *item) {
  if (json_object_get(entry, key) == NULL)
    json_object_set_new(entry, key, json_array());
  json_array_append_new(json_object_get(entry, key), item);
}

static void write_options(Import *import, const FormatSlicing *slicing, json_t *entry) {
  const ImportOptions *options = import->options;

  if (options->layer != NULL)
    json_object_set_new(entry, "layer", json_string(options->layer));
  if (options->sprites != NULL)
    json_object_set_new(entry, "sprites", path_of(import, options->sprites));
  if (options->palette != NULL)
    json_object_set_new(entry, "palette", path_of(import, options->palette));
  if (options->has_color_key)
    json_object_set_new(entry, "color_key", json_sprintf("%06x", options->color_key));
  for (const char *const *path = options->located; path != NULL && *path != NULL; path++)
    if (g_hash_table_contains(import->state->located, *path))
      append_to(entry, "located", path_of(import, *path));
  if (slicing->origin == FORMAT_ORIGIN_POINT)
    json_object_set_new(entry, "origin",
                        json_pack("[oo]", import_record_number(slicing->origin_point.x),
                                  import_record_number(slicing->origin_point.y)));
  else if (slicing->origin != FORMAT_ORIGIN_FEET)
    json_object_set_new(entry, "origin", json_string(origin_words[slicing->origin]));
}

void import_write_source(Import *import, const Importer *importer, const FormatSlicing *slicing) {
  const ImportState *state = import->state;
  Doc *doc = import->doc;
  g_autoptr(json_t) entries =
      json_pack("[{so ss}]", "file", path_of(import, import->path), "importer", importer->id);
  json_t *entry = json_array_get(entries, 0);

  write_options(import, slicing, entry);
  for (guint i = 0; i < state->files->len; i++)
    append_to(entry, "files", path_of(import, state->files->pdata[i]));
  /* A file that was missing may turn up while the others stay the same. */
  if (state->missing->len == 0 && state->notes->len == 0)
    json_object_set_new(entry, "digest", finish_digest(state->digest));
  if (doc->animations->len > 0)
    json_object_set_new(entry, "animations", import_record_animations(doc));
  if (importer->flags & IMPORTER_STATES_SETTINGS)
    json_object_set_new(entry, "settings", import_record_settings(doc));
  doc->settings.source = doc_source_text(doc, entries);
  for (guint i = 0; i < doc->frames->len; i++) {
    g_autoptr(json_t) record = import_record_measure(doc_frame(doc, i));

    import_record_set(doc, doc_modify_frame(doc, i), record);
  }
}

/* ---- Reading ---- */

static char *resolve(const Doc *doc, const json_t *file) {
  return json_is_string(file) ? doc_resolve_path(doc, json_string_value(file)) : NULL;
}

static void add_resolved(GStrvBuilder *paths, const Doc *doc, const json_t *file) {
  g_autofree char *path = resolve(doc, file);

  if (path != NULL)
    g_strv_builder_add(paths, path);
}

static GStrv resolve_all(const Doc *doc, const json_t *first, const json_t *rest) {
  g_autoptr(GStrvBuilder) paths = g_strv_builder_new();

  add_resolved(paths, doc, first);
  for (gsize i = 0; i < json_array_size(rest); i++)
    add_resolved(paths, doc, json_array_get(rest, i));
  return g_strv_builder_end(paths);
}

gboolean import_source_is_current(const Doc *doc, const json_t *entry) {
  g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_MD5);
  g_auto(GStrv) paths =
      resolve_all(doc, json_object_get(entry, "file"), json_object_get(entry, "files"));

  for (guint i = 0; paths[i] != NULL; i++)
    import_digest_file(sum, paths[i]);

  g_autoptr(json_t) digest = finish_digest(sum);

  return json_equal(digest, json_object_get(entry, "digest"));
}

static FormatSlicing read_origin(json_t *origin) {
  FormatSlicing slicing = {0};

  if (json_unpack(origin, "[FF]", &slicing.origin_point.x, &slicing.origin_point.y) == 0)
    slicing.origin = FORMAT_ORIGIN_POINT;
  for (guint i = FORMAT_ORIGIN_TOP_LEFT; i < G_N_ELEMENTS(origin_words); i++)
    if (g_strcmp0(json_string_value(origin), origin_words[i]) == 0)
      slicing.origin = i;
  return slicing;
}

gboolean import_source_repeat(const Doc *doc, const json_t *entry, FormatsImported *result,
                              GPtrArray *warnings, GError **error) {
  g_autofree char *path = resolve(doc, json_object_get(entry, "file"));
  g_autofree char *sprites = resolve(doc, json_object_get(entry, "sprites"));
  g_autofree char *palette = resolve(doc, json_object_get(entry, "palette"));
  g_auto(GStrv) located = resolve_all(doc, NULL, json_object_get(entry, "located"));
  const char *color_key = json_string_value(json_object_get(entry, "color_key"));
  FormatSlicing slicing = read_origin(json_object_get(entry, "origin"));
  ImportOptions options = {
      .layer = json_string_value(json_object_get(entry, "layer")),
      .sprites = sprites,
      .palette = palette,
      .located = (const char *const *)located,
      .has_color_key = color_key != NULL,
      .color_key = color_key != NULL ? g_ascii_strtoull(color_key, NULL, 16) & 0xFFFFFF : 0,
  };

  return formats_import(path, &options, &slicing, result, warnings, error);
}
