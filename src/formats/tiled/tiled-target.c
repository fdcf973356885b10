#include "formats/tiled/tiled-target.h"

#include "base/base-file.h"
#include "doc/doc-source.h"
#include "formats/tiled/tiled-art.h"
#include "formats/tiled/tiled-fields.h"
#include "formats/tiled/tiled-notes.h"
#include "formats/tiled/tiled-settings.h"
#include "formats/tiled/tiled-tileset.h"
#include "formats/tiled/tiled-xml.h"

#include <string.h>

static const char blank[] = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                            "<tileset version=\"1.8\">\n <image/>\n</tileset>\n";

static int compare_ids(gconstpointer a, gconstpointer b, gpointer unused) {
  return GPOINTER_TO_INT(a) - GPOINTER_TO_INT(b);
}

static void free_slot(gpointer data) {
  TiledSlot *slot = data;

  json_decref(slot->properties);
  json_decref(slot->notes);
  g_free(slot);
}

TiledSlot *tiled_target_slot(TiledTarget *target, int id) {
  TiledSlot *slot = g_tree_lookup(target->slots, GINT_TO_POINTER(id));

  if (slot == NULL) {
    slot = g_new(TiledSlot, 1);
    *slot = (TiledSlot){id, -1};
    g_tree_insert(target->slots, GINT_TO_POINTER(id), slot);
  }
  return slot;
}

gboolean tiled_is_source(const Export *export) {
  g_auto(GStrv) sources = doc_source_files(export->doc);

  for (char **source = sources; *source != NULL; source++)
    if (base_path_same_file(*source, export->path))
      return TRUE;
  return FALSE;
}

static gboolean same(const json_t *a, const json_t *b) {
  return a == b || json_equal(a, b);
}

gboolean tiled_target_yield(TiledTarget *target, const json_t *given, const json_t *ours,
                            const json_t *theirs) {
  gboolean yields = target->is_source && same(given, ours) && !same(given, theirs);

  target->yielded |= yields;
  return yields;
}

static gboolean parse(TiledTarget *target, GError **error) {
  GBytes *existing = target->export->existing;
  g_autoptr(GBytes) fresh = g_bytes_new_static(blank, strlen(blank));
  g_autofree char *text = import_text(existing != NULL ? existing : fresh);

  if (*g_strchug(text) != '<')
    return base_fail(error, _("it is not a tileset in Tiled’s XML form (TSX)"));
  if (!tiled_edit_init(&target->edit, existing != NULL ? existing : fresh, error))
    return FALSE;
  if (!g_str_equal(target->edit.root->name, "tileset"))
    return base_fail(error, _("it holds a “%s”, and not a tileset"), target->edit.root->name);
  if (existing == NULL)
    tiled_begin_art(target);
  return TRUE;
}

static gboolean list_tiles(TiledTarget *target, GError **error) {
  const json_t *entries = json_object_get(target->reader.file->root, "tiles");
  xmlNode *element = tiled_edit_child(target->edit.root, "tile");

  for (gsize i = 0; element != NULL; i++, element = tiled_edit_next(element, "tile")) {
    const json_t *entry = json_array_get(entries, i);
    int id;

    if (!tiled_need_whole(entry, "id", 0, &id, error))
      return FALSE;

    TiledSlot *slot = tiled_target_slot(target, id);

    if (slot->element != NULL)
      return base_fail(error, _("tile %d is listed twice"), id);
    slot->element = element;
    slot->properties = tiled_properties(NULL, entry);
    slot->notes = tiled_take_notes(slot->properties);
    tiled_add_class(NULL, slot->properties, tiled_class(entry));
  }
  return TRUE;
}

static gboolean is_marked(const TiledTarget *target) {
  const char *note = tiled_text(target->notes, TILED_NOTE_MARK);

  return note != NULL && g_str_has_prefix(note, target->export->mark);
}

gboolean tiled_target_open(TiledTarget *target, Export *export, GError **error) {
  *target = (TiledTarget){export, .slots = g_tree_new_full(compare_ids, NULL, NULL, free_slot),
                          .showing = g_hash_table_new(g_str_hash, g_str_equal),
                          .written_parts = g_hash_table_new(g_str_hash, g_str_equal),
                          .is_source = export->existing != NULL && tiled_is_source(export)};
  if (!parse(target, error))
    return FALSE;

  json_t *root = tiled_from_xml(target->edit.root);
  g_autoptr(json_t) properties = tiled_properties(NULL, root);

  tiled_reader_init_parsed(&target->reader, export->path, root);
  target->notes = tiled_take_notes(properties);
  target->name = tiled_tileset_name(target->reader.file, root);
  target->is_marked = is_marked(target);
  tiled_read_settings(&target->reader, target->notes);
  return tiled_view_read(root, &target->view, error) && list_tiles(target, error) &&
         tiled_match_art(target, error);
}

void tiled_target_clear(TiledTarget *target) {
  tiled_edit_clear(&target->edit);
  tiled_reader_clear(&target->reader);
  g_clear_pointer(&target->notes, json_decref);
  g_clear_pointer(&target->name, g_free);
  g_clear_pointer(&target->slots, g_tree_unref);
  g_clear_pointer(&target->showing, g_hash_table_unref);
  g_clear_pointer(&target->written_parts, g_hash_table_unref);
}
