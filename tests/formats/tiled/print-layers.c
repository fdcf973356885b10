/* print-layers.c: prints as JSON the tile layers that a file gives the stage, for the tests. */
#include "formats/import/formats-import.h"

static json_t *describe(const FormatsTileLayer *layer) {
  const StageTiles *tiles = &layer->tiles;
  json_t *rows = json_array();

  for (int y = 0; y < tiles->rows; y++) {
    json_t *row = json_array();

    for (int x = 0; x < tiles->columns; x++)
      json_array_append_new(row, json_integer(tiles->cells[y * tiles->columns + x]));
    json_array_append_new(rows, row);
  }
  return json_pack("{sssbs[ff]so}", "name", layer->layer, "solid", layer->solid, "size",
                   tiles->size.x, tiles->size.y, "rows", rows);
}

int main(int argc, char **argv) {
  g_auto(FormatsImported) imported = {0};
  g_autoptr(GError) error = NULL;
  g_autoptr(json_t) layers = json_array();

  if (argc != 2 || !formats_import(argv[1], NULL, NULL, &imported, NULL, &error)) {
    g_printerr("%s\n", error != NULL ? error->message : "Usage: print-layers FILE");
    return 2;
  }
  for (guint i = 0; i < imported.layers->len; i++)
    json_array_append_new(layers, describe(&g_array_index(imported.layers, FormatsTileLayer, i)));
  return json_dumpf(layers, stdout, JSON_COMPACT) != 0;
}
