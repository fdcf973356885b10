#include "formats/tiled/tiled-reader.h"

#include "base/base-file.h"
#include "formats/tiled/tiled-fields.h"
#include "formats/tiled/tiled-notes.h"
#include "formats/tiled/tiled-xml.h"

static void free_file(gpointer data) {
  TiledFile *file = data;

  g_free(file->path);
  json_decref(file->root);
  g_free(file);
}

static json_t *parse(GBytes *bytes, GError **error) {
  g_autofree char *text = import_text(bytes);

  if (*g_strchug(text) != '<')
    return import_json(bytes, error);

  g_autoptr(xmlDoc) xml = import_xml(bytes, error);

  return xml != NULL ? tiled_from_xml(xmlDocGetRootElement(xml)) : NULL;
}

/* Takes over `root`. */
static const TiledFile *add_file(TiledReader *reader, const char *path, json_t *root) {
  TiledFile *file = g_new(TiledFile, 1);

  *file = (TiledFile){g_strdup(path), root};
  g_hash_table_insert(reader->files, file->path, file);
  return file;
}

/* The user's own, with its class. */
static json_t *own_properties(const TiledReader *reader, const json_t *object) {
  json_t *properties = tiled_properties(reader->import, object);

  json_decref(tiled_take_notes(properties));
  tiled_add_class(reader->import, properties, tiled_text(object, "class"));
  return properties;
}

void tiled_reader_init_parsed(TiledReader *reader, const char *path, json_t *root) {
  reader->files = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, free_file);
  reader->file = add_file(reader, path, root);
  reader->properties = own_properties(reader, root);
  reader->noted = doc_new("/");
  reader->kinds = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

gboolean tiled_reader_init(TiledReader *reader, Import *import, GError **error) {
  json_t *root = parse(import->bytes, error);

  reader->import = import;
  if (root != NULL)
    tiled_reader_init_parsed(reader, import->path, root);
  return root != NULL;
}

void tiled_reader_clear(TiledReader *reader) {
  g_clear_pointer(&reader->files, g_hash_table_unref);
  g_clear_pointer(&reader->properties, json_decref);
  g_clear_pointer(&reader->noted, doc_unref);
  g_clear_pointer(&reader->kinds, g_hash_table_unref);
}

char *tiled_file_resolve(const TiledFile *from, const char *reference) {
  g_autofree char *folder = g_path_get_dirname(from->path);
  g_autofree char *slashed = g_strdelimit(g_strdup(reference), "\\", '/');

  return g_canonicalize_filename(slashed, folder);
}

const TiledFile *tiled_reader_open(TiledReader *reader, const TiledFile *from,
                                   const char *reference, GError **error) {
  Import *import = reader->import;
  g_autofree char *path = import != NULL ? import_find(import, from->path, reference, error)
                                         : tiled_file_resolve(from, reference);

  if (path == NULL)
    return NULL;

  const TiledFile *file = g_hash_table_lookup(reader->files, path);

  if (file != NULL)
    return file;

  g_autoptr(GBytes) bytes = import != NULL ? import_read(import, path, error)
                                           : base_file_read(path, HITLOOM_MAX_FILE_BYTES, error);

  if (bytes == NULL)
    return NULL;

  json_t *root = parse(bytes, error);

  if (root != NULL)
    return add_file(reader, path, root);
  g_prefix_error(error, "%s: ", reference);
  return NULL;
}

void tiled_reader_keep(TiledReader *reader, const char *group, const char *name,
                       const json_t *object) {
  g_autoptr(json_t) properties = own_properties(reader, object);

  if (json_object_size(properties) == 0)
    return;
  if (json_object_get(reader->properties, group) == NULL)
    json_object_set_new(reader->properties, group, json_object());

  json_t *kept = json_object_get(reader->properties, group);

  if (json_object_get(kept, name) != NULL || json_object_set(kept, name, properties) != 0)
    import_warn(reader->import, _("the properties of “%s” are left out, since its name is taken"),
                name);
}
