#include "formats/import/import.h"

const Importer importer_aseprite = {"aseprite"};
const Importer importer_aseprite_json = {"aseprite-json"};
