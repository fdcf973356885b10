#include "formats/import/import.h"

const Importer importer_makecode_jres = {"makecode-jres"};
const Importer importer_makecode_literal = {"makecode-literal"};
