#include "formats/import/import.h"

const Importer importer_gif = {"gif"};
