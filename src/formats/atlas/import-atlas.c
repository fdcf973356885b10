#include "formats/import/import.h"

const Importer importer_texture_packer = {"texture-packer"};
const Importer importer_starling = {"starling"};
const Importer importer_libgdx = {"libgdx"};
