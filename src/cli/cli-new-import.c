#include "cli/cli-new-import.h"

#include "base/base-file.h"
#include "cli/cli-json.h"
#include "cli/cli-message.h"
#include "doc/doc-packed.h"
#include "doc/doc-save.h"
#include "doc/doc-source.h"
#include "formats/scene/format-scene.h"

#include <stdio.h>

static guint count_shapes(const Doc *doc) {
  guint count = 0;

  for (guint i = 0; i < doc->frames->len; i++)
    count += doc_frame(doc, i)->boxes->len;
  return count;
}

/* As the user gave the hitbox file's folder. */
static char *packed_name(const char *output) {
  g_autofree char *path = doc_packed_path(output);
  g_autofree char *last = g_path_get_basename(path);
  g_autofree char *folder = g_path_get_dirname(output);
  g_autofree char *beside = g_build_filename(folder, last, NULL);

  return g_filename_display_name(g_str_equal(folder, ".") ? last : beside);
}

static void print_json(const CliNewImport *job, const FormatsImported *imported) {
  const Doc *doc = imported->doc;
  g_autofree char *packed = packed_name(job->output);
  json_t *layers = json_array();

  for (guint i = 0; i < imported->layers->len; i++) {
    const FormatsTileLayer *layer = &g_array_index(imported->layers, FormatsTileLayer, i);

    json_array_append_new(layers, json_pack("{ss ss si si sb}", "map", layer->map, "layer",
                                            layer->layer, "columns", layer->tiles.columns, "rows",
                                            layer->tiles.rows, "solid", layer->solid));
  }
  cli_json_print(json_pack("{so ss si si si so so? so?}", "file", cli_json_text(job->output),
                           "importer", imported->importer->id, "frames", doc->frames->len,
                           "animations", doc->animations->len, "shapes", count_shapes(doc),
                           "layers", layers, "packed",
                           doc->packed != NULL ? cli_json_text(packed) : NULL, "scene",
                           job->scene != NULL ? cli_json_text(job->scene) : NULL));
}

static void print_words(const CliNewImport *job, const FormatsImported *imported) {
  const Doc *doc = imported->doc;
  guint frames = doc->frames->len, animations = doc->animations->len, shapes = count_shapes(doc);
  g_autofree char *source = g_filename_display_name(job->source);
  g_autofree char *output = g_filename_display_name(job->output);
  g_autofree char *packed = packed_name(job->output);
  g_autofree char *scene = job->scene != NULL ? g_filename_display_name(job->scene) : NULL;
  const char *comma = C_("list", ", ");

  printf("%s: %s%s", source, _(imported->importer->title), comma);
  printf(ngettext("%u animation", "%u animations", animations), animations);
  printf("%s", comma);
  printf(ngettext("%u shape", "%u shapes", shapes), shapes);
  printf("\n");
  printf(ngettext("Made %u frame; wrote %s\n", "Made %u frames; wrote %s\n", frames), frames,
         output);
  if (doc->packed != NULL)
    printf(_("Packed the art into %s\n"), packed);
  if (scene != NULL)
    printf(_("Wrote the tile map to %s\n"), scene);
  else if (imported->layers->len > 0)
    printf(_("It has a tile map too; --scene NAME.scene.json writes that\n"));
}

static gboolean check_scene_path(const CliNewImport *job, const Doc *doc, GError **error) {
  g_auto(GStrv) sources = doc_source_files(doc);
  g_autofree char *name = g_filename_display_name(job->scene);
  g_autofree char *scene = base_path_absolute(job->scene);
  g_autofree char *output = base_path_absolute(job->output);

  for (guint i = 0; sources[i] != NULL; i++)
    if (base_path_same_file(sources[i], job->scene))
      return base_fail(error, _("Cannot write “%s”: it is the art itself"), name);
  return !g_str_equal(scene, output) ||
         cli_fail_usage(error, _("--scene and -o need different files"));
}

/* A flag that the source has no use for is a mistake, and is not passed over. */
static gboolean check_flags(const CliNewImport *job, const FormatsImported *imported,
                            GError **error) {
  const Importer *importer = imported->importer;

  if ((job->options.sprites != NULL && importer != &importer_air) ||
      (job->options.palette != NULL && importer != &importer_air && importer != &importer_sff))
    return cli_fail_usage(error, _("--sprites and --palette are for MUGEN’s files"));
  if (job->options.layer != NULL && job->scene == NULL && importer != &importer_aseprite &&
      importer != &importer_aseprite_json)
    return cli_fail_usage(error, _("--layer is for Aseprite’s files, and for a map with --scene"));
  return job->scene == NULL || check_scene_path(job, imported->doc, error);
}

static gboolean write_files(const CliNewImport *job, const FormatsImported *imported,
                            GPtrArray *warnings, GError **error) {
  if (job->scene == NULL)
    return doc_save(imported->doc, job->output, error);

  g_autoptr(StageScene) scene =
      formats_imported_scene(imported, job->options.layer, job->output, warnings, error);

  return scene != NULL && doc_save(imported->doc, job->output, error) &&
         format_scene_save(scene, job->scene, error);
}

gboolean cli_new_import(const CliNewImport *job, GError **error) {
  g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
  g_auto(FormatsImported) imported = {0};
  ImportOptions options = job->options;

  if (job->scene != NULL)
    options.layer = NULL; /* it chooses among the map's */

  gboolean done = formats_import(job->source, &options, job->slicing, &imported, warnings, error) &&
                  check_flags(job, &imported, error) &&
                  write_files(job, &imported, warnings, error);

  for (guint i = 0; i < warnings->len; i++)
    cli_warn("%s", (const char *)warnings->pdata[i]);
  if (done && job->json)
    print_json(job, &imported);
  else if (done)
    print_words(job, &imported);
  return done;
}
