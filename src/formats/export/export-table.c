/* export-table.c: the list of exporters. */
#include "base/base-file.h"
#include "formats/export/formats-export.h"

const Exporter *const *formats_exporters(void) {
  static const Exporter *const exporters[] = {
      &exporter_json, &exporter_c,      &exporter_tiled,    &exporter_godot3, &exporter_godot4,
      &exporter_love, &exporter_phaser, &exporter_aseprite, &exporter_air,    NULL,
  };

  return exporters;
}

const Exporter *formats_find_exporter(const char *id, GError **error) {
  g_autoptr(GString) ids = g_string_new(NULL);

  for (const Exporter *const *each = formats_exporters(); *each != NULL; each++) {
    if (g_ascii_strcasecmp((*each)->id, id) == 0)
      return *each;
    g_string_append_printf(ids, "%s%s", ids->len > 0 ? ", " : "", (*each)->id);
  }
  base_fail(error, _("“%1$s” is not a format to export to. The formats are: %2$s"), id, ids->str);
  return NULL;
}

char *formats_export_default_path(const Exporter *exporter, const char *home, const char *folder) {
  g_autofree char *stem = base_path_stem(home);
  g_autofree char *name = g_strconcat(stem, exporter->extension, NULL);

  return g_build_filename(folder, name, NULL);
}
