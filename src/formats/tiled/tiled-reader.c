#include "formats/tiled/tiled-reader.h"

#include "formats/tiled/tiled-fields.h"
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

static const TiledFile *add_file(TiledReader *reader, const char *path, GBytes *bytes,
                                 GError **error) {
  json_t *root = parse(bytes, error);

  if (root == NULL)
    return NULL;

  TiledFile *file = g_new(TiledFile, 1);

  *file = (TiledFile){g_strdup(path), root};
  g_hash_table_insert(reader->files, file->path, file);
  return file;
}

gboolean tiled_reader_init(TiledReader *reader, Import *import, GError **error) {
  reader->import = import;
  reader->files = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, free_file);
  reader->file = add_file(reader, import->path, import->bytes, error);
  if (reader->file == NULL)
    return FALSE;
  reader->properties = tiled_properties(import, reader->file->root);
  tiled_add_class(import, reader->properties, tiled_text(reader->file->root, "class"));
  return TRUE;
}

void tiled_reader_clear(TiledReader *reader) {
  g_clear_pointer(&reader->files, g_hash_table_unref);
  g_clear_pointer(&reader->properties, json_decref);
}

const TiledFile *tiled_reader_open(TiledReader *reader, const TiledFile *from,
                                   const char *reference, GError **error) {
  g_autofree char *path = import_find(reader->import, from->path, reference, error);

  if (path == NULL)
    return NULL;

  const TiledFile *file = g_hash_table_lookup(reader->files, path);

  if (file != NULL)
    return file;

  g_autoptr(GBytes) bytes = import_read(reader->import, path, error);

  if (bytes == NULL)
    return NULL;
  file = add_file(reader, path, bytes, error);
  if (file == NULL)
    g_prefix_error(error, "%s: ", reference);
  return file;
}

void tiled_reader_keep(TiledReader *reader, const char *group, const char *name,
                       const json_t *object) {
  g_autoptr(json_t) properties = tiled_properties(reader->import, object);

  tiled_add_class(reader->import, properties, tiled_text(object, "class"));
  if (json_object_size(properties) == 0)
    return;
  if (json_object_get(reader->properties, group) == NULL)
    json_object_set_new(reader->properties, group, json_object());

  json_t *kept = json_object_get(reader->properties, group);

  if (json_object_get(kept, name) != NULL || json_object_set(kept, name, properties) != 0)
    import_warn(reader->import, _("the properties of “%s” are left out, since its name is taken"),
                name);
}
