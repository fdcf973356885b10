/* formats-import-scene.c: a scene of an imported tile map. */
#include "base/base-file.h"
#include "formats/import/formats-import.h"

static const FormatsTileLayer *layer_at(const GArray *layers, guint index) {
  return &g_array_index(layers, FormatsTileLayer, index);
}

static void append_name(GString *list, const char *name) {
  g_string_append_printf(list, "%s“%s”", list->len > 0 ? C_("list", ", ") : "", name);
}

/* Its solid layers, or all of them when none is solid. */
static void choose_map(const GArray *layers, const char *map, GPtrArray *chosen) {
  for (int any = FALSE; any <= TRUE && chosen->len == 0; any++)
    for (guint i = 0; i < layers->len; i++)
      if (g_str_equal(layer_at(layers, i)->map, map) && (any || layer_at(layers, i)->solid))
        g_ptr_array_add(chosen, (gpointer)layer_at(layers, i));
}

static void choose_named(const GArray *layers, const char *name, GPtrArray *chosen) {
  choose_map(layers, name, chosen);
  for (guint i = 0; i < layers->len && chosen->len == 0; i++)
    if (g_str_equal(layer_at(layers, i)->layer, name))
      g_ptr_array_add(chosen, (gpointer)layer_at(layers, i));
}

static gboolean has_several_maps(const GArray *layers) {
  return !g_str_equal(layer_at(layers, 0)->map, layer_at(layers, layers->len - 1)->map);
}

/* The maps if there are several, and otherwise the layers that are not in `chosen`. */
static char *list_others(const GArray *layers, GPtrArray *chosen) {
  GString *list = g_string_new(NULL);
  const char *last = chosen->len > 0 ? ((FormatsTileLayer *)chosen->pdata[0])->map : NULL;

  for (guint i = 0; i < layers->len; i++) {
    const FormatsTileLayer *layer = layer_at(layers, i);

    if (has_several_maps(layers) && g_strcmp0(layer->map, last) != 0)
      append_name(list, layer->map);
    else if (!has_several_maps(layers) && !g_ptr_array_find(chosen, layer, NULL))
      append_name(list, layer->layer);
    last = layer->map;
  }
  return g_string_free(list, FALSE);
}

/* Copies a layer into the cells that are still empty. Returns how many of its tiles are hidden. */
static guint slide_under(StageTiles *merged, const StageTiles *layer) {
  guint hidden = 0;

  for (int row = 0; row < layer->rows; row++)
    for (int column = 0; column < layer->columns; column++) {
      guint32 cell = layer->cells[(gsize)row * layer->columns + column];
      guint32 *target = &merged->cells[(gsize)row * merged->columns + column];

      if (*target == 0)
        *target = cell;
      else
        hidden += cell != 0 && cell != *target;
    }
  return hidden;
}

static gboolean merge(const GPtrArray *chosen, StageTiles *merged, GPtrArray *warnings,
                      GError **error) {
  int columns = 0, rows = 0;

  for (guint i = 0; i < chosen->len; i++) {
    const StageTiles *tiles = &((const FormatsTileLayer *)chosen->pdata[i])->tiles;

    columns = MAX(columns, tiles->columns);
    rows = MAX(rows, tiles->rows);
    merged->size = tiles->size;
  }
  if ((gsize)columns * rows > STAGE_MAX_CELLS)
    return base_fail(error, _("The layers together have more cells than the limit of 4,194,304"));
  merged->columns = columns;
  merged->rows = rows;
  merged->cells = g_new0(guint32, (gsize)columns * rows + 1);
  for (guint i = chosen->len; i-- > 0;) {
    const FormatsTileLayer *layer = chosen->pdata[i];
    guint hidden = slide_under(merged, &layer->tiles);

    if (hidden > 0)
      base_warn(warnings,
                ngettext("A scene has one layer, so %u tile of “%s” is hidden by those above",
                         "A scene has one layer, so %u tiles of “%s” are hidden by those above",
                         hidden),
                hidden, layer->layer);
  }
  return TRUE;
}

StageScene *formats_imported_scene(const FormatsImported *imported, const char *layer,
                                   const char *tileset, GPtrArray *warnings, GError **error) {
  const GArray *layers = imported->layers;
  g_autoptr(GPtrArray) chosen = g_ptr_array_new();
  g_autoptr(StageScene) scene = stage_scene_new();

  if (layers == NULL || layers->len == 0) {
    base_fail(error, _("There is no tile map to make a scene of"));
    return NULL;
  }
  if (layer != NULL)
    choose_named(layers, layer, chosen);
  else
    choose_map(layers, layer_at(layers, 0)->map, chosen);

  g_autofree char *others = list_others(layers, chosen);

  if (chosen->len == 0) {
    base_fail(error, _("There is no layer or map “%s”; there are: %s"), layer, others);
    return NULL;
  }
  if (layer == NULL && *others != '\0')
    base_warn(warnings,
              has_several_maps(layers) ? _("The scene has the first map, and leaves out: %s")
                                       : _("The scene leaves out what is not solid: %s"),
              others);
  if (!merge(chosen, &scene->tiles, warnings, error))
    return NULL;
  scene->tiles.tileset = base_path_absolute(tileset);
  return g_steal_pointer(&scene);
}
