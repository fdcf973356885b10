/* tiled-cells.h: decoding the cells of a layer. */
#pragma once

#include "formats/import/import.h"

/* Reads exactly `count` cells, with their flips, from the `data` of a layer or of one of its
 * chunks. `layer` gives the encoding. */
gboolean tiled_read_cells(const json_t *layer, const json_t *data, guint32 *cells, gsize count,
                          GError **error);
