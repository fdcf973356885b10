/* makecode-tilemap.c: a tile map, as a solid layer of its walls over a layer of the rest. */
#include "formats/makecode/makecode.h"

#include <string.h>

enum {
  HEADER = 5,
  WALL = 2,
  STAND_IN_COLOR = 11
};

typedef struct {
  const Makecode *makecode;
  const json_t *tileset;
  GHashTable *frames;
  int side;           /* of a tile, in pixels */
  guint32 cells[256]; /* by place in the tileset; 0 until it is needed */
} Tiles;

/* "transparency16" is the editor's empty cell. */
static gboolean is_empty(const char *id) {
  const char *dot = strrchr(id, '.');
  const char *name = dot != NULL ? dot + 1 : id;

  return g_str_has_prefix(name, "transparency") && g_ascii_isdigit(name[strlen("transparency")]);
}

/* For a tile of the built-in gallery, or of another file. Returns its cell, or 0. */
static guint32 add_stand_in(Tiles *tiles, const char *id, GError **error) {
  Import *import = tiles->makecode->import;
  g_autoptr(BasePicture) picture = import_picture(import, tiles->side, tiles->side, error);

  if (picture == NULL)
    return 0;
  if (!is_empty(id)) {
    import_warn(import, _("tile “%s” is not in this file, so a plain square stands for it"), id);
    for (int i = 0; i < tiles->side * tiles->side; i++)
      makecode_paint(tiles->makecode, picture, i % tiles->side, i / tiles->side, STAND_IN_COLOR);
  }

  int frame = import_packed_frame(import, &(HitloomFrameDesc){.name = id, .sprite = MAKECODE_TILES},
                                  picture, IMPORT_NAMED, error);

  g_hash_table_insert(tiles->frames, g_strdup(id), GINT_TO_POINTER(frame + 1));
  return (guint32)(frame + 1);
}

/* A wall needs a frame even where nothing is drawn. */
static gboolean find_cell(Tiles *tiles, guint8 place, gboolean is_wall, guint32 *cell,
                          GError **error) {
  const char *id = json_string_value(json_array_get(tiles->tileset, place));

  if (id == NULL)
    return base_fail(error, _("it uses tile %d, which its “tileset” does not list"), place);
  if (!is_wall && is_empty(id))
    return TRUE;
  if (tiles->cells[place] == 0)
    tiles->cells[place] = GPOINTER_TO_UINT(g_hash_table_lookup(tiles->frames, id));
  if (tiles->cells[place] == 0)
    tiles->cells[place] = add_stand_in(tiles, id, error);
  *cell = tiles->cells[place];
  return *cell != 0;
}

gboolean makecode_add_tilemap(const Makecode *makecode, const char *name, const GByteArray *data,
                              const json_t *tileset, GHashTable *frames, GError **error) {
  if (data->len < HEADER)
    return base_fail(error, _("its data is cut short"));

  Tiles tiles = {makecode, tileset, frames, data->data[0]};
  int columns = makecode_u16(data->data + 1), rows = makecode_u16(data->data + 3);
  gsize count = (gsize)columns * rows;

  if (MAX(columns, rows) > STAGE_MAX_MAP_SIDE || count > STAGE_MAX_CELLS)
    return base_fail(error,
                     _("a map of %d×%d cells is over the limit of 16,384 a side and "
                       "4,194,304 in all"),
                     columns, rows);
  if (count == 0 || tiles.side == 0)
    return base_fail(error, _("the map or its tiles have no size"));
  if (data->len < HEADER + count + (count + 1) / 2)
    return base_fail(error, _("its data is too short for %d×%d cells"), columns, rows);

  const guint8 *places = data->data + HEADER;
  g_autofree guint32 *open = g_new0(guint32, count), *walls = g_new0(guint32, count);
  HitloomVec2 size = {tiles.side, tiles.side};

  for (gsize i = 0; i < count; i++) {
    gboolean is_wall = makecode_nibble(places + count, i) == WALL;

    if (!find_cell(&tiles, places[i], is_wall, is_wall ? &walls[i] : &open[i], error))
      return FALSE;
  }
  return import_tiles(makecode->import, name, "tiles", &(StageTiles){size, columns, rows, open},
                      FALSE, error) &&
         import_tiles(makecode->import, name, "walls", &(StageTiles){size, columns, rows, walls},
                      TRUE, error);
}
