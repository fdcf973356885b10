#include "formats/export/export.h"

static gboolean write_export(Export *export, GError **error) {
  return base_fail(error, "not written yet");
}

const Exporter exporter_godot3 = {"godot3", "godot3", "", ".txt", 0, write_export};

const Exporter exporter_godot4 = {"godot4", "godot4", "", ".txt", 0, write_export};
