#include "formats/tiled/tiled-tileset.h"

#include "base/base-file.h"
#include "formats/tiled/tiled-fields.h"
#include "formats/tiled/tiled-objects.h"

typedef struct {
  TiledReader *reader;
  const TiledFile *file;
  const json_t *json;
  const char *name, *sprite;
  HitloomVec2 offset; /* by which Tiled shifts the tiles when it draws them */
  TiledView view;
  GTree *entries;    /* what the file says of each tile, by id */
  GHashTable *tiles; /* TiledTile by id */
} Tileset;

/* Columns or rows. */
typedef struct {
  int side, margin, spacing;
} Axis;

char *tiled_tileset_name(const TiledFile *file, const json_t *tileset) {
  const char *name = tiled_text(tileset, "name");

  return name != NULL ? g_strdup(name) : base_path_stem(file->path);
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
  const json_t *grid = json_object_get(set->json, "grid");
  int width, height;

  if (g_strcmp0(tiled_text(grid, "orientation"), "isometric") == 0) {
    if (!tiled_need_whole(grid, "width", 1, &width, error) ||
        !tiled_need_whole(grid, "height", 1, &height, error))
      return FALSE;
    set->view = (TiledView){TRUE, {width, height}};
  }
  return tiled_position(json_object_get(set->json, "tileoffset"), &set->offset, error);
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

/* The point by which Tiled places the tile as an object, if the tileset chooses one. */
static gboolean find_origin(const Tileset *set, HitloomArea region, HitloomVec2 *origin) {
  static const char *const alignments[3][3] = {{"topleft", "top", "topright"},
                                               {"left", "center", "right"},
                                               {"bottomleft", "bottom", "bottomright"}};

  for (int row = 0; row < 3; row++)
    for (int column = 0; column < 3; column++)
      if (g_strcmp0(tiled_text(set->json, "objectalignment"), alignments[row][column]) == 0) {
        *origin = (HitloomVec2){column / 2.0 * region.w - set->offset.x,
                                row / 2.0 * region.h - set->offset.y};
        return TRUE;
      }
  return FALSE;
}

static const char *tile_properties(const Tileset *set, int id) {
  Import *import = set->reader->import;
  const json_t *entry = g_tree_lookup(set->entries, GINT_TO_POINTER(id));
  g_autoptr(json_t) properties = tiled_properties(import, entry);
  g_autofree char *key = g_strdup_printf("%d", id);

  /* Before Tiled 1.2, they were listed apart. */
  json_object_update(properties,
                     json_object_get(json_object_get(set->json, "tileproperties"), key));
  tiled_add_class(import, properties, tiled_class(entry));
  return import_properties(import, properties);
}

static gboolean add_tile(Tileset *set, int id, const ImportImage *image, HitloomArea region,
                         GError **error) {
  g_autofree char *name = g_strdup_printf("%s_%d", set->name, id);
  HitloomFrameDesc desc = {.struct_size = sizeof desc,
                           .name = name,
                           .image = image->file,
                           .sprite = set->sprite,
                           .cut.region = region,
                           .properties = tile_properties(set, id)};
  gboolean has_origin = find_origin(set, region, &desc.origin);
  int frame = import_frame(set->reader->import, &desc,
                           IMPORT_NAMED | (has_origin ? IMPORT_HAS_ORIGIN : 0), error);
  TiledTile tile = {id, frame, region.w, region.h, set->offset.x != 0 || set->offset.y != 0};

  if (frame >= 0)
    g_hash_table_insert(set->tiles, GINT_TO_POINTER(id), g_memdup2(&tile, sizeof tile));
  return frame >= 0;
}

static gboolean read_axis(const Tileset *set, const char *side, Axis *axis, GError **error) {
  *axis = (Axis){0};
  return tiled_need_whole(set->json, side, 1, &axis->side, error) &&
         tiled_whole(set->json, "margin", 0, &axis->margin, error) &&
         tiled_whole(set->json, "spacing", 0, &axis->spacing, error);
}

static int count_along(Axis axis, int pixels) {
  return MAX(0, (pixels - axis.margin + axis.spacing) / (axis.side + axis.spacing));
}

static int start_along(Axis axis, int index) {
  return axis.margin + index * (axis.side + axis.spacing);
}

static gboolean cut_image(Tileset *set, GError **error) {
  Axis across, down;
  ImportImage image;
  int stated = 0;

  if (!read_axis(set, "tilewidth", &across, error) || !read_axis(set, "tileheight", &down, error) ||
      !tiled_whole(set->json, "columns", 0, &stated, error) ||
      !open_image(set, set->json, &image, error))
    return FALSE;

  int columns = count_along(across, image.picture->width);
  int rows = count_along(down, image.picture->height);
  /* The ids in the file were counted with its own columns, whatever the image is now. */
  int stride = stated > 0 && stated <= HITLOOM_MAX_SIDE ? stated : columns;

  if (columns == 0 || rows == 0)
    return base_fail(error, _("no tile of %d×%d fits in %s"), across.side, down.side, image.file);
  if (columns * rows > HITLOOM_MAX_FRAMES)
    return base_fail(error, _("it has more than %d tiles"), HITLOOM_MAX_FRAMES);
  if (stride != columns)
    import_warn(set->reader->import,
                _("the tileset “%s” has %d columns and its image has %d; the tileset is followed"),
                set->name, stride, columns);
  for (int row = 0; row < rows; row++)
    for (int column = 0; column < MIN(columns, stride); column++) {
      HitloomArea region = {start_along(across, column), start_along(down, row), across.side,
                            down.side};

      if (!add_tile(set, row * stride + column, &image, region, error))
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

  if (!tiled_whole(entry, "x", 0, &region.x, error) ||
      !tiled_whole(entry, "y", 0, &region.y, error) ||
      !tiled_whole(entry, "width", 1, &region.w, error) ||
      !tiled_whole(entry, "height", 1, &region.h, error))
    return FALSE;
  if (region.x + region.w > image.picture->width || region.y + region.h > image.picture->height)
    return base_fail(error, _("it does not lie inside %s"), image.file);
  return add_tile(set, id, &image, region, error);
}

/* ---- Shapes and animations ---- */

static gboolean add_animation(Tileset *set, const TiledTile *owner, const json_t *steps,
                              GError **error) {
  Import *import = set->reader->import;
  HitloomAnimationDesc desc = {.struct_size = sizeof desc,
                               .name = doc_frame(import->doc, owner->frame)->desc.name,
                               .loop = true};

  if (json_array_size(steps) > 0)
    import_animation(import, &desc);
  for (gsize i = 0; i < json_array_size(steps); i++) {
    int id, ms;

    if (!tiled_need_whole(json_array_get(steps, i), "tileid", 0, &id, error) ||
        !tiled_need_whole(json_array_get(steps, i), "duration", 0, &ms, error))
      return FALSE;

    const TiledTile *tile = find_tile(set, id);
    /* Tiled stops for good at a frame that has no duration. */
    HitloomStepDesc step = {
        .struct_size = sizeof step, .duration = ms > 0 ? ms : HITLOOM_FOREVER, .in_ticks = ms == 0};

    if (tile != NULL)
      import_step(import, tile->frame, &step);
    else
      import_warn(import, _("a step of “%s” is left out: there is no tile %d"), desc.name, id);
  }
  return TRUE;
}

static gboolean finish_tile(Tileset *set, int id, const json_t *entry, GError **error) {
  const TiledTile *tile = find_tile(set, id);

  if (tile == NULL) {
    import_warn(set->reader->import, _("tile %d of “%s” is left out: it has no art"), id,
                set->name);
    return TRUE;
  }
  set->view.tile_height = tile->height;
  return tiled_add_objects(set->reader, set->file, json_object_get(entry, "objectgroup"),
                           &set->view, tile->frame, error) &&
         add_animation(set, tile, json_object_get(entry, "animation"), error);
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
  Tileset set = {reader,        file, tileset, name, among_others ? name : NULL, .entries = entries,
                 .tiles = tiles};
  gboolean one_image = json_object_get(tileset, "image") != NULL;

  if (list_entries(&set, error) && read_placing(&set, error) &&
      (one_image ? cut_image(&set, error) : visit_entries(&set, collect_tile, error)) &&
      visit_entries(&set, finish_tile, error))
    return g_steal_pointer(&tiles);
  return NULL;
}
