#include "formats/import/import.h"

const Importer importer_tiled_tileset = {"tiled-tileset"};
const Importer importer_tiled_map = {"tiled-map"};
