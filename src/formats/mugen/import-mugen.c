#include "formats/import/import.h"

const Importer importer_air = {"air"};
const Importer importer_sff = {"sff"};
