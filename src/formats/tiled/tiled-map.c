#include "formats/tiled/tiled-map.h"

#include "base/base-file.h"
#include "formats/tiled/tiled-cells.h"
#include "formats/tiled/tiled-fields.h"
#include "formats/tiled/tiled-layers.h"
#include "formats/tiled/tiled-tileset.h"

#include <string.h>

#define MAX_TILESETS 1024
#define MAX_TOTAL_CELLS (8 * STAGE_MAX_CELLS) /* in all layers, and again in all chunks */
#define CELL_FLIPS (HITLOOM_CELL_FLIP_X | HITLOOM_CELL_FLIP_Y | HITLOOM_CELL_FLIP_DIAGONAL)

typedef struct {
  int first_id;
  char *name;
  GHashTable *tiles; /* TiledTile by its own id */
  gboolean noted;    /* that its tiles do not sit on the cells */
} MapTileset;

typedef struct {
  TiledReader *reader;
  int cell_width, cell_height;
  gboolean infinite;
  HitloomArea extent; /* in cells */
  GArray *tilesets;   /* MapTileset, by first id */
  GArray *layers;     /* TiledLayer */
} Map;

/* ---- Tilesets ---- */

static void clear_tileset(gpointer data) {
  MapTileset *set = data;

  g_free(set->name);
  g_hash_table_unref(set->tiles);
}

static int compare_tilesets(gconstpointer a, gconstpointer b) {
  return ((const MapTileset *)a)->first_id - ((const MapTileset *)b)->first_id;
}

/* Frames end in their ids, so it is the tileset that gets a number when names clash. */
static char *free_name(const Map *map, const char *wanted) {
  for (guint i = 0; i < map->tilesets->len; i++)
    if (g_str_equal(g_array_index(map->tilesets, MapTileset, i).name, wanted)) {
      g_autofree char *numbered = g_strdup_printf("%s-%u", wanted, map->tilesets->len + 1);

      return free_name(map, numbered);
    }
  return g_strdup(wanted);
}

static gboolean add_tileset(Map *map, const json_t *json, gboolean among_others, GError **error) {
  const TiledFile *file = map->reader->file;
  const char *source = tiled_text(json, "source");
  MapTileset set = {0};

  if (!tiled_need_whole(json, "firstgid", 1, &set.first_id, error))
    return FALSE;
  if (source != NULL) {
    file = tiled_reader_open(map->reader, file, source, error);
    if (file == NULL)
      return FALSE;
    json = file->root;
    if (json_object_get(json, "tilewidth") == NULL || json_object_get(json, "orientation") != NULL)
      return base_fail(error, _("%s is not a Tiled tileset"), source);
  }

  g_autofree char *wanted = tiled_tileset_name(file, json);
  g_autofree char *name = free_name(map, wanted);

  set.tiles = tiled_add_tileset(map->reader, file, json, name, among_others, error);
  if (set.tiles == NULL) {
    g_prefix_error(error, _("tileset “%s”: "), source != NULL ? source : name);
    return FALSE;
  }
  tiled_reader_keep(map->reader, "tilesets", name, json);
  set.name = g_steal_pointer(&name);
  g_array_append_val(map->tilesets, set);
  return TRUE;
}

static gboolean add_tilesets(Map *map, GError **error) {
  const json_t *listed = json_object_get(map->reader->file->root, "tilesets");
  gsize count = json_array_size(listed);

  if (count == 0)
    return base_fail(error, _("the map has no tilesets"));
  if (count > MAX_TILESETS)
    return base_fail(error, _("the map has more than %d tilesets"), MAX_TILESETS);
  for (gsize i = 0; i < count; i++)
    if (!add_tileset(map, json_array_get(listed, i), count > 1, error))
      return FALSE;
  g_array_sort(map->tilesets, compare_tilesets);
  return TRUE;
}

/* The last whose first id is not above `id`, or else the first. */
static MapTileset *find_tileset(const Map *map, int id) {
  guint low = 0, high = map->tilesets->len;

  while (high - low > 1) {
    guint middle = (low + high) / 2;

    if (g_array_index(map->tilesets, MapTileset, middle).first_id <= id)
      low = middle;
    else
      high = middle;
  }
  return &g_array_index(map->tilesets, MapTileset, low);
}

/* ---- Pieces: the chunks of a layer, or else the layer itself ---- */

static gsize count_pieces(const Map *map, const TiledLayer *layer) {
  const json_t *chunks = json_object_get(layer->json, "chunks");

  return chunks != NULL || map->infinite ? json_array_size(chunks) : 1;
}

static const json_t *read_piece(const TiledLayer *layer, gsize index, HitloomArea *area,
                                GError **error) {
  const json_t *chunk = json_array_get(json_object_get(layer->json, "chunks"), index);
  const json_t *piece = chunk != NULL ? chunk : layer->json;

  *area = (HitloomArea){0};
  if (tiled_whole(piece, "x", -(int)HITLOOM_CELL_ID, &area->x, error) &&
      tiled_whole(piece, "y", -(int)HITLOOM_CELL_ID, &area->y, error) &&
      tiled_need_whole(piece, "width", 1, &area->w, error) &&
      tiled_need_whole(piece, "height", 1, &area->h, error))
    return piece;
  return NULL;
}

static gboolean blame_layer(const TiledLayer *layer, GError **error) {
  g_prefix_error(error, _("layer “%s”: "), layer->name);
  return FALSE;
}

static void extend(HitloomArea *extent, HitloomArea area) {
  int left = MIN(extent->x, area.x), right = MAX(extent->x + extent->w, area.x + area.w);
  int top = MIN(extent->y, area.y), bottom = MAX(extent->y + extent->h, area.y + area.h);

  *extent = (HitloomArea){left, top, right - left, bottom - top};
}

/* Finds the extent, and refuses a map that is too large before anything is decoded. */
static gboolean measure(Map *map, GError **error) {
  double stored = 0;

  for (guint i = 0; i < map->layers->len; i++) {
    const TiledLayer *layer = &g_array_index(map->layers, TiledLayer, i);

    for (gsize j = 0; j < count_pieces(map, layer); j++) {
      HitloomArea area;

      if (read_piece(layer, j, &area, error) == NULL)
        return blame_layer(layer, error);
      extend(&map->extent, area);
      stored += (double)area.w * area.h;
    }
  }

  double cells = (double)map->extent.w * map->extent.h;

  if (MAX(map->extent.w, map->extent.h) > STAGE_MAX_MAP_SIDE || cells > STAGE_MAX_CELLS)
    return base_fail(error, _("the map is %d×%d cells; the limit is %d a side and %d in all"),
                     map->extent.w, map->extent.h, STAGE_MAX_MAP_SIDE, STAGE_MAX_CELLS);
  if (MAX(stored, cells * map->layers->len) > MAX_TOTAL_CELLS)
    return base_fail(error, _("the layers have more than %d cells between them"), MAX_TOTAL_CELLS);
  return TRUE;
}

static gboolean lay_piece(const Map *map, TiledLayer *layer, gsize index, GError **error) {
  HitloomArea area, extent = map->extent;
  const json_t *piece = read_piece(layer, index, &area, error);

  if (piece == NULL)
    return FALSE;

  gsize count = (gsize)area.w * area.h;
  g_autofree guint32 *cells = g_new0(guint32, count);

  if (!tiled_read_cells(layer->json, json_object_get(piece, "data"), cells, count, error))
    return FALSE;
  for (gsize row = 0; row < (gsize)area.h; row++)
    memcpy(layer->cells + (row + (area.y - extent.y)) * extent.w + (area.x - extent.x),
           cells + row * area.w, area.w * sizeof *cells);
  return TRUE;
}

/* ---- Cells ---- */

static void note_misfit(const Map *map, MapTileset *set, const TiledTile *tile) {
  if (set->noted ||
      (tile->width == map->cell_width && tile->height == map->cell_height && !tile->shifted))
    return;
  set->noted = TRUE;
  import_warn(map->reader->import,
              _("tiles of “%s”, such as tile %d, are offset or not the size of a cell; the stage "
                "puts their top-left corners on their cells’"),
              set->name, tile->id);
}

/* Turns the map's ids into the document's. */
static void renumber(const Map *map, TiledLayer *layer) {
  Import *import = map->reader->import;
  int unknown = 0;

  for (gsize i = 0; i < (gsize)map->extent.w * map->extent.h; i++) {
    int id = (int)(layer->cells[i] & HITLOOM_CELL_ID);
    MapTileset *set = find_tileset(map, id);
    const TiledTile *tile = g_hash_table_lookup(set->tiles, GINT_TO_POINTER(id - set->first_id));

    layer->cells[i] = tile != NULL ? (layer->cells[i] & CELL_FLIPS) | (tile->frame + 1) : 0;
    if (tile == NULL) {
      unknown = unknown != 0 ? unknown : id;
      continue;
    }
    note_misfit(map, set, tile);
    if (layer->solid != TILED_SOLID_NEVER && doc_frame(import->doc, tile->frame)->boxes->len > 0)
      layer->solid = MAX(layer->solid, TILED_SOLID_SHAPED);
  }
  if (unknown != 0)
    import_warn(import,
                _("the layer “%s” has tiles that are in no tileset, such as %d; their cells "
                  "are left empty"),
                layer->name, unknown);
}

static gboolean read_layer(const Map *map, TiledLayer *layer, GError **error) {
  layer->cells = g_new0(guint32, (gsize)map->extent.w * map->extent.h);
  for (gsize i = 0; i < count_pieces(map, layer); i++)
    if (!lay_piece(map, layer, i, error))
      return blame_layer(layer, error);
  renumber(map, layer);
  return TRUE;
}

static gboolean add_layers(const Map *map, GError **error) {
  Import *import = map->reader->import;
  g_autofree char *name = base_path_stem(import->path);

  for (guint i = 0; i < map->layers->len; i++)
    if (!read_layer(map, &g_array_index(map->layers, TiledLayer, i), error))
      return FALSE;
  if (map->extent.x < 0 || map->extent.y < 0)
    import_warn(import, _("the map is moved %d cells right and %d down, to start at 0, 0"),
                -map->extent.x, -map->extent.y);
  for (guint i = 0; i < map->layers->len; i++) {
    const TiledLayer *layer = &g_array_index(map->layers, TiledLayer, i);
    StageTiles tiles = {
        {map->cell_width, map->cell_height}, map->extent.w, map->extent.h, layer->cells};

    if (!import_tiles(import, name, layer->name, &tiles, tiled_layer_blocks(map->layers, layer),
                      error))
      return FALSE;
  }
  return TRUE;
}

gboolean tiled_add_map(TiledReader *reader, GError **error) {
  const json_t *root = reader->file->root;
  const char *orientation = tiled_text(root, "orientation");

  if (orientation != NULL && !g_str_equal(orientation, "orthogonal"))
    return base_fail(error,
                     _("the map is %s, and only orthogonal maps can be opened. Its tilesets can "
                       "be opened as files of their own."),
                     orientation);

  g_autoptr(GArray) tilesets = g_array_new(FALSE, FALSE, sizeof(MapTileset));
  g_autoptr(GArray) layers = tiled_list_layers(reader, error);
  Map map = {reader, .infinite = tiled_flag(root, "infinite", FALSE), .extent = {0, 0, 1, 1},
             .tilesets = tilesets, .layers = layers};

  g_array_set_clear_func(tilesets, clear_tileset);
  return layers != NULL && tiled_need_whole(root, "tilewidth", 1, &map.cell_width, error) &&
         tiled_need_whole(root, "tileheight", 1, &map.cell_height, error) && measure(&map, error) &&
         add_tilesets(&map, error) && add_layers(&map, error);
}
