#include "formats/export/export.h"

static gboolean write_export(Export *export, GError **error) {
  return base_fail(error, "not written yet");
}

const Exporter exporter_phaser = {"phaser", "phaser", "", ".txt", 0, write_export};
