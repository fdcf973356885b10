#include "formats/export/export.h"

static gboolean write_export(Export *export, GError **error) {
  return base_fail(error, "not written yet");
}

const Exporter exporter_aseprite = {"aseprite", "aseprite", "", ".txt", 0, write_export};
