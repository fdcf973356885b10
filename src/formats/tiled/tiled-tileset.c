#include "formats/tiled/tiled-tileset.h"

#include "base/base-file.h"
#include "formats/tiled/tiled-animations.h"
#include "formats/tiled/tiled-fields.h"
#include "formats/tiled/tiled-grid.h"
#include "formats/tiled/tiled-notes.h"
#include "formats/tiled/tiled-objects.h"
#include "formats/tiled/tiled-settings.h"

typedef struct {
  TiledReader *reader;
  const TiledFile *file;
  const json_t *json, *notes;
  const char *name, *sprite;
  HitloomVec2 offset; /* by which Tiled shifts the tiles when it draws them */
  TiledView view;
  GTree *entries;    /* what the file says of each tile, by id */
  GHashTable *tiles; /* TiledTile by id */
} Tileset;

char *tiled_tileset_name(const TiledFile *file, const json_t *tileset) {
  const char *name = tiled_text(tileset, "name");

  return name != NULL ? g_strdup(name) : base_path_stem(file->path);
}

char *tiled_frame_name(const char *tileset, int id, const json_t *notes) {
  const char *name = tiled_text(notes, TILED_NOTE_NAME);

  return name != NULL ? g_strdup(name) : g_strdup_printf("%s_%d", tileset, id);
}

static const TiledTile *find_tile(const Tileset *set, int id) {
  return g_hash_table_lookup(set->tiles, GINT_TO_POINTER(id));
}

static int compare_ids(gconstpointer a, gconstpointer b) {
  return GPOINTER_TO_INT(a) - GPOINTER_TO_INT(b);
}

static gboolean add_entry(Tileset *set, const json_t *with_id, json_t *entry, GError **error) {
  int id;

  if (!tiled_need_whole(with_id, "id", 0, &id, error))
    return FALSE;
  if (g_tree_lookup(set->entries, GINT_TO_POINTER(id)) != NULL)
    return base_fail(error, _("tile %d is listed twice"), id);
  g_tree_insert(set->entries, GINT_TO_POINTER(id), entry);
  return TRUE;
}

static gboolean list_entries(Tileset *set, GError **error) {
  json_t *listed = json_object_get(set->json, "tiles"), *entry;
  const char *key;

  for (gsize i = 0; i < json_array_size(listed); i++)
    if (!add_entry(set, json_array_get(listed, i), json_array_get(listed, i), error))
      return FALSE;
  /* Before Tiled 1.2, they were keyed by id. */
  json_object_foreach(listed, key, entry) {
    g_autoptr(json_t) with_id = json_pack("{ss}", "id", key);

    if (!add_entry(set, with_id, entry, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean read_placing(Tileset *set, GError **error) {
  return tiled_view_read(set->json, &set->view, error) &&
         tiled_position(json_object_get(set->json, "tileoffset"), &set->offset, error);
}

/* ---- Frames ---- */

/* `owner` is the tileset, or a tile of a collection. */
static gboolean open_image(const Tileset *set, const json_t *owner, ImportImage *image,
                           GError **error) {
  const char *reference = tiled_text(owner, "image");
  const char *color = tiled_text(owner, "transparentcolor");
  guint64 number = 0;

  if (reference == NULL || g_str_has_prefix(reference, "data:")) {
    base_fail(error, _("the image is not a file of its own, which Hitloom needs"));
    return FALSE;
  }
  if (color != NULL &&
      !g_ascii_string_to_unsigned(color + (*color == '#'), 16, 0, G_MAXUINT32, &number, NULL)) {
    base_fail(error, _("the transparent colour “%s” is not in the form RRGGBB"), color);
    return FALSE;
  }

  guint32 key = number & 0xFFFFFF;
  g_autofree char *path = import_find(set->reader->import, set->file->path, reference, error);

  return path != NULL &&
         import_image(set->reader->import, path, color != NULL ? &key : NULL, image, error);
}

/* An alignment that was chosen after the origins were noted wins over them. */
static gboolean find_origin(const Tileset *set, const json_t *notes, HitloomArea region,
                            HitloomVec2 *origin) {
  gboolean aligned = tiled_aligned_origin(set->json, region, origin);
  double noted[2];

  if (aligned && g_strcmp0(tiled_text(set->json, "objectalignment"),
                           tiled_text(set->notes, TILED_NOTE_ALIGNMENT)) != 0)
    return TRUE;
  if (!tiled_note_numbers(notes, TILED_NOTE_ORIGIN, noted, 2) &&
      !tiled_note_numbers(set->notes, TILED_NOTE_ORIGIN, noted, 2))
    return aligned;
  *origin = (HitloomVec2){noted[0], noted[1]};
  return TRUE;
}

static json_t *tile_properties(const Tileset *set, int id) {
  Import *import = set->reader->import;
  const json_t *entry = g_tree_lookup(set->entries, GINT_TO_POINTER(id));
  json_t *properties = tiled_properties(import, entry);
  g_autofree char *key = g_strdup_printf("%d", id);

  /* Before Tiled 1.2, they were listed apart. */
  json_object_update(properties,
                     json_object_get(json_object_get(set->json, "tileproperties"), key));
  tiled_add_class(import, properties, tiled_class(entry));
  return properties;
}

static gboolean add_tile(Tileset *set, int id, const ImportImage *image, HitloomArea region,
                         GError **error) {
  g_autoptr(json_t) properties = tile_properties(set, id);
  g_autoptr(json_t) notes = tiled_take_notes(properties);
  g_autofree char *name = tiled_frame_name(set->name, id, notes);
  const char *sprite = tiled_text(notes, TILED_NOTE_SPRITE);
  HitloomFrameDesc desc = {.struct_size = sizeof desc,
                           .name = name,
                           .image = image->file,
                           .sprite = sprite != NULL ? sprite : set->sprite,
                           .cut.region = tiled_frame_region(notes, region),
                           .properties = import_properties(set->reader->import, properties)};
  gboolean has_origin = find_origin(set, notes, region, &desc.origin);
  int frame = import_frame(set->reader->import, &desc,
                           IMPORT_NAMED | (has_origin ? IMPORT_HAS_ORIGIN : 0), error);
  TiledTile tile = {id, frame, region.w, region.h, set->offset.x != 0 || set->offset.y != 0};

  if (frame >= 0)
    g_hash_table_insert(set->tiles, GINT_TO_POINTER(id), g_memdup2(&tile, sizeof tile));
  return frame >= 0;
}

/* The ids that were no frames when the tileset was exported, and have come to no use since. A map
 * may show any tile. */
static GHashTable *list_unused(const Tileset *set) {
  gboolean alone = set->json == set->reader->file->root;
  GHashTable *unused = tiled_note_ids(alone ? set->notes : NULL, TILED_NOTE_UNUSED);

  for (GTreeNode *node = g_tree_node_first(set->entries); node != NULL;
       node = g_tree_node_next(node)) {
    const json_t *steps = json_object_get(g_tree_node_value(node), "animation");

    g_hash_table_remove(unused, g_tree_node_key(node));
    for (gsize i = 0; i < json_array_size(steps); i++) {
      int id = -1;

      tiled_whole(json_array_get(steps, i), "tileid", 0, &id, NULL);
      g_hash_table_remove(unused, GINT_TO_POINTER(id));
    }
  }
  return unused;
}

static gboolean cut_image(Tileset *set, GError **error) {
  g_autoptr(GHashTable) unused = list_unused(set);
  TiledGrid grid;
  ImportImage image;

  if (!tiled_grid_read(set->json, &grid, error) || !open_image(set, set->json, &image, error) ||
      !tiled_grid_fit(&grid, image.picture->width, image.picture->height, image.file, error))
    return FALSE;
  if (grid.stride != grid.columns)
    import_warn(set->reader->import,
                _("the tileset “%s” has %d columns and its image has %d; the tileset is followed"),
                set->name, grid.stride, grid.columns);
  for (int row = 0; row < grid.rows; row++)
    for (int column = 0; column < MIN(grid.columns, grid.stride); column++) {
      int id = row * grid.stride + column;

      if (!g_hash_table_contains(unused, GINT_TO_POINTER(id)) &&
          !add_tile(set, id, &image, tiled_grid_region(&grid, column, row), error))
        return FALSE;
    }
  return TRUE;
}

static gboolean collect_tile(Tileset *set, int id, const json_t *entry, GError **error) {
  ImportImage image;

  if (json_object_get(entry, "image") == NULL)
    return TRUE;
  if (!open_image(set, entry, &image, error))
    return FALSE;

  HitloomArea region = {0, 0, image.picture->width, image.picture->height};

  if (!tiled_read_region(entry, &region, error))
    return FALSE;
  if (region.x + region.w > image.picture->width || region.y + region.h > image.picture->height)
    return base_fail(error, _("it does not lie inside %s"), image.file);
  return add_tile(set, id, &image, region, error);
}

/* ---- Shapes ---- */

static gboolean finish_tile(Tileset *set, int id, const json_t *entry, GError **error) {
  const TiledTile *tile = find_tile(set, id);

  if (tile == NULL) {
    import_warn(set->reader->import, _("tile %d of “%s” is left out: it has no art"), id,
                set->name);
    return TRUE;
  }
  set->view.tile_height = tile->height;
  return tiled_add_objects(set->reader, set->file, json_object_get(entry, "objectgroup"),
                           &set->view, tile->frame, error);
}

static gboolean visit_entries(Tileset *set,
                              gboolean (*visit)(Tileset *, int, const json_t *, GError **),
                              GError **error) {
  for (GTreeNode *node = g_tree_node_first(set->entries); node != NULL;
       node = g_tree_node_next(node)) {
    int id = GPOINTER_TO_INT(g_tree_node_key(node));

    if (!visit(set, id, g_tree_node_value(node), error)) {
      g_prefix_error(error, _("tile %d: "), id);
      return FALSE;
    }
  }
  return TRUE;
}

GHashTable *tiled_add_tileset(TiledReader *reader, const TiledFile *file, const json_t *tileset,
                              const char *name, gboolean among_others, GError **error) {
  g_autoptr(GTree) entries = g_tree_new(compare_ids);
  g_autoptr(GHashTable) tiles = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  g_autoptr(json_t) properties = tiled_properties(NULL, tileset);
  g_autoptr(json_t) notes = tiled_take_notes(properties);
  Tileset set = {
      reader,        file, tileset, notes, name, among_others ? name : NULL, .entries = entries,
      .tiles = tiles};
  gboolean one_image = json_object_get(tileset, "image") != NULL;

  tiled_read_settings(reader, notes);
  if (list_entries(&set, error) && read_placing(&set, error) &&
      (one_image ? cut_image(&set, error) : visit_entries(&set, collect_tile, error)) &&
      visit_entries(&set, finish_tile, error) &&
      tiled_add_animations(reader->import, tiles, entries, notes, error))
    return g_steal_pointer(&tiles);
  return NULL;
}
