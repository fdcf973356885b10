/* export-tiled.c: a Tiled tileset, new or merged into the one that is there. */
#include "doc/doc-query.h"
#include "doc/doc-source.h"
#include "formats/tiled/tiled-changes.h"
#include "formats/tiled/tiled-fields.h"
#include "formats/tiled/tiled-notes.h"
#include "formats/tiled/tiled-objects.h"
#include "formats/tiled/tiled-settings.h"
#include "formats/tiled/tiled-source.h"
#include "formats/tiled/tiled-write.h"

#define MARK_ADVICE "The next export replaces the shapes, animations and properties that it wrote."

/* A source lists only the parts that its own objects would not give back as they are. */
static gboolean needs_note(const TiledTarget *target, const HitloomPartDesc *part) {
  return !target->is_source || part->priority != 0 || part->has_color || part->properties != NULL ||
         part->unknown != NULL || doc_find_part(target->reader.noted, part->name) >= 0 ||
         g_hash_table_contains(target->written_parts, part->name);
}

static gboolean write_settings(TiledTarget *target, GError **error) {
  const Doc *doc = target->export->doc;
  g_autoptr(json_t) settings = tiled_describe_settings(doc, error);
  g_autoptr(json_t) parts = json_array();

  if (settings == NULL)
    return FALSE;
  for (guint i = 0; i < doc->parts->len; i++)
    if (needs_note(target, doc_part(doc, i)))
      json_array_append(parts, json_array_get(json_object_get(settings, "parts"), i));
  json_object_del(settings, "parts");
  tiled_write_json_note(target, target->edit.root, TILED_NOTE_PARTS, parts);
  tiled_write_json_note(target, target->edit.root, TILED_NOTE_SETTINGS, settings);
  return TRUE;
}

/* A sync does not bring back the tileset's own properties, so a source keeps its values. */
static void keep_source_values(TiledTarget *target, json_t *wanted) {
  g_autoptr(json_t) written = tiled_note_json(target->notes, TILED_NOTE_WRITTEN);
  const char *name;
  json_t *value;

  json_object_foreach(target->reader.properties, name, value) {
    const json_t *ours = json_object_get(wanted, name);

    if (ours == NULL || tiled_names_have(written, name))
      continue;
    if (!tiled_same_value(ours, value))
      export_loss(target->export, name,
                  _("A property of the tileset itself keeps the value that it has there"));
    json_object_set(wanted, name, value);
  }
}

static void write_properties(TiledTarget *target) {
  const Doc *doc = target->export->doc;
  xmlNode *root = target->edit.root;
  g_autoptr(json_t) sources = target->is_source ? doc_source_entries(doc) : NULL;
  g_autoptr(json_t) wanted = tiled_parse_properties(target, doc->settings.properties, NULL);
  /* Before version 1.9, Tiled drops a tileset's class. */
  TiledOwner owner = {root, target->reader.properties, target->notes,
                      tiled_edit_get(root, "class") != NULL ? "class" : NULL};

  /* Those of a document that was made from a map are the map's. */
  if (g_strcmp0(tiled_text(doc_source_imported(sources), "importer"), importer_tiled_map.id) == 0)
    return;
  if (target->is_source)
    keep_source_values(target, wanted);
  tiled_write_properties(target, &owner, wanted);
}

static void remove_emptied_tiles(TiledTarget *target) {
  for (GTreeNode *at = g_tree_node_first(target->slots); at != NULL; at = g_tree_node_next(at)) {
    TiledSlot *slot = g_tree_node_value(at);
    const xmlNode *tile = slot->element;

    if (tile != NULL && tiled_source(tile)->changed && tile->children == NULL &&
        tile->properties->next == NULL)
      tiled_edit_remove(&target->edit, g_steal_pointer(&slot->element));
  }
}

/* A source is known by the document's `source`, and needs no mark. */
static GBytes *finish(TiledTarget *target) {
  g_autofree char *mark = g_strconcat(target->export->mark, ". " MARK_ADVICE, NULL);

  if (!target->is_source)
    tiled_write_note(target, target->edit.root, TILED_NOTE_MARK, mark);
  return tiled_edit_result(&target->edit);
}

static void report(const TiledTarget *target) {
  if (target->yielded)
    export_loss(target->export, NULL,
                _("What was changed in the tileset alone is left as it is; sync to take it in"));
  if (target->edit.unwritable)
    export_loss(target->export, NULL, _("Control characters that XML cannot hold are replaced"));
}

static gboolean write_tileset(TiledTarget *target, GError **error) {
  if (!tiled_write_tiles(target, error) || !write_settings(target, error))
    return FALSE;
  tiled_write_animations(target);
  write_properties(target);
  remove_emptied_tiles(target);

  g_autoptr(GBytes) result = finish(target);

  export_bytes(target->export, NULL, result);
  report(target);
  return TRUE;
}

static gboolean write_export(Export *export, GError **error) {
  Export heeding = *export;
  g_auto(TiledTarget) target = {0};
  g_autofree char *name = g_filename_display_name(export->path);
  g_autoptr(Doc) doc =
      tiled_target_open(&target, &heeding, error) ? tiled_heed_changes(&target) : NULL;

  heeding.doc = doc;
  if (doc != NULL && write_tileset(&target, error))
    return TRUE;
  if (export->existing != NULL)
    g_prefix_error(error, _("Cannot export into “%s”: "), name);
  return FALSE;
}

static gboolean owns(Export *export) {
  return tiled_is_source(export);
}

const Exporter exporter_tiled = {"tiled",
                                 N_("Tiled tileset"),
                                 N_("A tileset with collision objects, animations and properties. "
                                    "An existing one keeps all else."),
                                 ".tsx",
                                 EXPORTER_MERGES | EXPORTER_HOLDS_ANY_TEST |
                                     EXPORTER_HOLDS_PART_KEYS,
                                 write_export,
                                 owns};
