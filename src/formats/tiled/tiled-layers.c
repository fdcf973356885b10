#include "formats/tiled/tiled-layers.h"

#include "formats/tiled/tiled-fields.h"

#include <string.h>

#define MAX_LAYERS 1024

static void clear_layer(gpointer data) {
  TiledLayer *layer = data;

  g_free(layer->name);
  g_free(layer->cells);
}

static gboolean is_named_solid(const char *name) {
  static const char *const words[] = {"solid", "collid",   "collision",
                                      "wall",  "obstacle", "platform"};
  g_autofree char *lower = g_ascii_strdown(name != NULL ? name : "", -1);

  for (gsize i = 0; i < G_N_ELEMENTS(words); i++)
    if (strstr(lower, words[i]) != NULL)
      return TRUE;
  return FALSE;
}

static TiledSolid judge(Import *import, const json_t *layer, TiledSolid of_group) {
  static const char *const keys[] = {"solid", "collides", "collision"};
  g_autoptr(json_t) properties = tiled_properties(import, layer);
  const char *key;
  json_t *value;

  json_object_foreach(properties, key, value) {
    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++)
      if (g_ascii_strcasecmp(key, keys[i]) == 0)
        return tiled_flag(properties, key, FALSE) ? TILED_SOLID_STATED : TILED_SOLID_NEVER;
  }
  if (of_group == TILED_SOLID_NEVER || of_group >= TILED_SOLID_NAMED)
    return of_group;
  if (is_named_solid(tiled_text(layer, "name")))
    return TILED_SOLID_NAMED;
  return tiled_flag(layer, "visible", TRUE) ? of_group : TILED_SOLID_HIDDEN;
}

static gboolean differs(const json_t *layer, const char *key, double usual) {
  double number;

  return tiled_as_number(json_object_get(layer, key), &number) && number != usual;
}

static void note_losses(Import *import, const TiledLayer *layer) {
  const json_t *json = layer->json;

  if (json_array_size(json_object_get(json, "objects")) > 0)
    import_warn(import, _("the object layer “%s” is left out"), layer->name);
  else if (tiled_text(json, "image") != NULL)
    import_warn(import, _("the image layer “%s” is left out"), layer->name);
  else if (differs(json, "offsetx", 0) || differs(json, "offsety", 0) ||
           differs(json, "parallaxx", 1) || differs(json, "parallaxy", 1))
    import_warn(import, _("the offset or parallax of the layer “%s” is left out"), layer->name);
}

static gboolean list_group(TiledReader *reader, const TiledLayer *group, GArray *layers,
                           GError **error) {
  const json_t *members = json_object_get(group->json, "layers");

  for (gsize i = 0; i < json_array_size(members); i++) {
    const json_t *json = json_array_get(members, i);
    const char *own = tiled_text(json, "name") != NULL ? tiled_text(json, "name") : "layer";
    g_autofree char *name =
        group->name != NULL ? g_strconcat(group->name, "/", own, NULL) : g_strdup(own);
    TiledLayer layer = {json, name, judge(reader->import, json, group->solid)};

    note_losses(reader->import, &layer);
    tiled_reader_keep(reader, "layers", name, json);
    if (g_strcmp0(tiled_text(json, "type"), "tilelayer") == 0) {
      layer.name = g_steal_pointer(&name);
      g_array_append_val(layers, layer);
    } else if (!list_group(reader, &layer, layers, error)) {
      return FALSE;
    }
    if (layers->len > MAX_LAYERS)
      return base_fail(error, _("the map has more than %d tile layers"), MAX_LAYERS);
  }
  return TRUE;
}

GArray *tiled_list_layers(TiledReader *reader, GError **error) {
  g_autoptr(GArray) layers = g_array_new(FALSE, FALSE, sizeof(TiledLayer));
  TiledLayer map = {reader->file->root, NULL, TILED_SOLID_SHOWN};

  g_array_set_clear_func(layers, clear_layer);
  return list_group(reader, &map, layers, error) ? g_steal_pointer(&layers) : NULL;
}

gboolean tiled_layer_blocks(const GArray *layers, const TiledLayer *layer) {
  for (guint i = 0; i < layers->len; i++)
    if (g_array_index(layers, TiledLayer, i).solid > layer->solid)
      return FALSE;
  return layer->solid != TILED_SOLID_NEVER;
}
