/* target-formats.c: whatever opens as a document, and the files that exporters merge into. */
#include "art/art-fingerprint.h"
#include "art/art-image.h"
#include "base/base-file.h"
#include "doc/doc-source.h"
#include "formats/aseprite/import-aseprite.h"
#include "formats/formats.h"
#include "formats/images/format-image-folder.h"
#include "formats/import/formats-import.h"
#include "scratch.h"

#include <string.h>

enum {
  MOST_IMAGE_BYTES = 1 << 20
};

static size_t variant_of(const uint8_t *data, size_t size) {
  g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);

  return g_bytes_hash(bytes) / 33;
}

static gboolean stays_in_folder(const Doc *doc) {
  g_auto(GStrv) folders = format_image_folders(doc);

  for (char **each = folders; *each != NULL; each++)
    if (!base_path_is_within(*each, fuzz_folder()))
      return FALSE;
  return TRUE;
}

static bool sync_and_use(const Doc *doc, size_t variant) {
  g_auto(FormatsSyncReport) report = {0};
  g_autoptr(GError) error = NULL;
  g_autoptr(Doc) synced = stays_in_folder(doc) ? format_image_folder_sync(doc, &report, &error)
                                               : formats_sync(doc, &report, &error);

  fuzz_use_document(synced != NULL && variant % 5 > 0 ? synced : doc, variant);
  return fuzz_outcome(synced != NULL, error);
}

bool fuzz_document(const uint8_t *data, size_t size) {
  g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GError) error = NULL;
  g_autoptr(Doc) doc = formats_open(fuzz_write("input", data, size), warnings, &error);

  if (!fuzz_outcome(doc != NULL, error))
    return false;

  g_autoptr(GArray) exports = doc_exports(doc, &error);
  g_auto(GStrv) watched G_GNUC_UNUSED = formats_watched_files(doc);

  fuzz_outcome(exports != NULL, error);
  sync_and_use(doc, variant_of(data, size));
  return true;
}

/* Syncs a document of two frames, which has this `source` and this first fingerprint. */
static bool sync_with(const char *source, const char *fingerprint, size_t variant) {
  g_autofree char *text = g_strdup_printf(
      "{\"hitloom\": 1, \"images\": [{\"file\": \"page.png\"}], \"masks\": true, \"frames\": ["
      "{\"name\": \"page_0\", \"region\": [0, 0, 8, 8], \"fingerprint\": \"%s\", \"shapes\": "
      "[{\"rect\": [1, 1, 4, 4]}]}, {\"name\": \"page_1\", \"region\": [8, 0, 8, 8]}], "
      "\"source\": %s}",
      fingerprint, source);
  g_autoptr(Doc) doc = format_hitloom_open(fuzz_write("input", text, strlen(text)), NULL, NULL);

  return doc != NULL && sync_and_use(doc, variant);
}

bool fuzz_source(const uint8_t *data, size_t size) {
  g_autofree char *source = fuzz_text(data, size);

  return sync_with(source, "0x0", variant_of(data, size));
}

bool fuzz_fingerprint(const uint8_t *data, size_t size) {
  g_autofree char *text = fuzz_text(data, size);
  ArtPrint print = art_print_parse(text);
  g_autofree char *written = art_print_text(&print);
  ArtPrint again = art_print_parse(written);

  FUZZ_REQUIRE(art_print_same(&print, &again), written);
  sync_with("[{\"file\": \"page.png\", \"grid\": [8, 8]}]", text, 1);
  return print.box.w > 0;
}

bool fuzz_image(const uint8_t *data, size_t size) {
  const char *path = fuzz_write("input", data, size);
  g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
  g_autoptr(GError) error = NULL;
  g_autoptr(BasePicture) picture = art_image_load(path, MOST_IMAGE_BYTES, &error);
  int width = 0, height = 0;
  gboolean is_png = FALSE;

  art_image_measure(path, &width, &height, &is_png);
  art_image_gif_frames(bytes);
  FUZZ_REQUIRE(art_image_sniff(bytes) || picture == NULL, "");
  FUZZ_REQUIRE(picture == NULL || (picture->width == width && picture->height == height), "");
  return fuzz_outcome(picture != NULL, error);
}

static void check_layers(const FormatsImported *imported) {
  for (guint i = 0; i < imported->layers->len; i++) {
    const FormatsTileLayer *layer = &g_array_index(imported->layers, FormatsTileLayer, i);

    for (int k = 0; k < layer->tiles.columns * layer->tiles.rows; k++)
      FUZZ_REQUIRE((layer->tiles.cells[k] & HITLOOM_CELL_ID) <= imported->doc->frames->len, "");
  }

  g_autoptr(GError) error = NULL;
  g_autoptr(StageScene) scene =
      formats_imported_scene(imported, NULL, fuzz_path("saved.hitloom.json"), NULL, &error);

  fuzz_outcome(scene != NULL, error);
}

static bool import_and_use(const char *path, const ImportOptions *options, size_t variant) {
  g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
  g_auto(FormatsImported) imported = {0};
  g_autoptr(GError) error = NULL;
  gboolean read = formats_import(path, options, NULL, &imported, warnings, &error);

  if (!fuzz_outcome(read, error))
    return false;
  FUZZ_REQUIRE(imported.doc->frames->len > 0, "");
  check_layers(&imported);
  if (variant % 7 == 0)
    sync_and_use(imported.doc, variant);
  else
    fuzz_use_document(imported.doc, variant);
  return true;
}

/* Importers are chosen by content, so the targets differ only in their seeds. An AIR finds
 * hero.sff by its name. */
bool fuzz_import(const uint8_t *data, size_t size) {
  const char *path = fuzz_write("hero.input", data, size);
  size_t variant = variant_of(data, size);
  g_auto(GStrv) layers = variant % 4 == 0 ? import_aseprite_layers(path) : NULL;
  guint count = layers != NULL ? g_strv_length(layers) : 0;

  return import_and_use(path, &(ImportOptions){.layer = count > 0 ? layers[count - 1] : NULL},
                        variant);
}

bool fuzz_palette(const uint8_t *data, size_t size) {
  ImportOptions options = {.palette = fuzz_write("input", data, size)};

  return import_and_use(fuzz_path("old.sff"), &options, variant_of(data, size));
}

/* What a merge writes, another can read. */
static bool merge(const char *fixture, const char *to, const char *name, const uint8_t *data,
                  size_t size) {
  const Doc *doc = fuzz_fixture(fixture);
  DocExportOptions options = {.pixels_per_unit = 1};

  fuzz_write(name, data, size);

  g_autoptr(FormatsExportPlan) first = fuzz_export(doc, to, name, options);

  if (first == NULL)
    return false;

  GBytes *merged = formats_export_file(first, 0)->contents;

  fuzz_write(name, g_bytes_get_data(merged, NULL), g_bytes_get_size(merged));

  g_autoptr(FormatsExportPlan) second = fuzz_export(doc, to, name, options);

  FUZZ_REQUIRE(second != NULL, to);
  return true;
}

bool fuzz_merge_tiled(const uint8_t *data, size_t size) {
  return merge("hero.hitloom.json", "tiled", "merged.tsx", data, size);
}

bool fuzz_merge_air(const uint8_t *data, size_t size) {
  /* The second was imported from an AIR. */
  return merge(size % 2 ? "hero.hitloom.json" : "moves.hitloom.json", "air", "merged.air", data,
               size);
}

bool fuzz_merge_aseprite(const uint8_t *data, size_t size) {
  return merge("hero.hitloom.json", "aseprite", "merged.json", data, size);
}
