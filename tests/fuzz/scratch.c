#include "scratch.h"

#include "base/base-file.h"
#include "doc/doc-save.h"
#include "formats/formats.h"

#include <glib/gstdio.h>
#include <stdlib.h>

enum {
  MOST_EXPORTED_PIXELS = 1 << 16
};

gboolean fuzz_is_thorough;

static char *folder;

static void remove_tree(const char *path) { /* NOLINT(misc-no-recursion) */
  g_autoptr(GDir) entries = g_dir_open(path, 0, NULL);

  for (const char *name; entries != NULL && (name = g_dir_read_name(entries)) != NULL;) {
    g_autofree char *inner = g_build_filename(path, name, NULL);

    remove_tree(inner);
  }
  g_remove(path);
}

static void remove_folder(void) {
  remove_tree(folder);
}

/* Without the wait for the disk that GLib's and our own writers make. */
static void write_file(const char *path, const void *data, size_t size) {
  g_remove(path);

  FILE *file = g_fopen(path, "wb");

  FUZZ_REQUIRE(file != NULL && (size == 0 || fwrite(data, size, 1, file) == 1), path);
  FUZZ_REQUIRE(fclose(file) == 0, path);
}

static void copy_fixtures(void) {
  g_autofree char *from =
      g_build_filename(g_getenv("HITLOOM_SOURCE_DIR"), "tests", "fuzz", "beside", NULL);
  g_autoptr(GDir) entries = g_dir_open(from, 0, NULL);

  FUZZ_REQUIRE(entries != NULL, "HITLOOM_SOURCE_DIR must name the checkout");
  for (const char *name; (name = g_dir_read_name(entries)) != NULL;) {
    g_autofree char *source = g_build_filename(from, name, NULL);
    g_autofree char *copy = g_build_filename(folder, name, NULL);
    g_autoptr(GBytes) bytes = base_file_read(source, HITLOOM_MAX_FILE_BYTES, NULL);

    write_file(copy, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  }
}

const char *fuzz_folder(void) {
  if (folder != NULL)
    return folder;

  g_autofree char *made = g_dir_make_tmp("hitloom-fuzz-XXXXXX", NULL);

  FUZZ_REQUIRE(made != NULL, "no temporary folder");
  folder = base_path_real(made);
  copy_fixtures();
  FUZZ_REQUIRE(atexit(remove_folder) == 0 && g_chdir(folder) == 0, folder);
  g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
  return folder;
}

const char *fuzz_path(const char *name) {
  g_autofree char *path = g_build_filename(fuzz_folder(), name, NULL);

  return g_intern_string(path);
}

const char *fuzz_write(const char *name, const void *data, size_t size) {
  write_file(fuzz_path(name), data, size);
  return fuzz_path(name);
}

const Doc *fuzz_fixture(const char *name) {
  static GData *opened;
  g_autoptr(GError) error = NULL;

  if (g_datalist_get_data(&opened, name) == NULL) {
    Doc *doc = formats_open(fuzz_path(name), NULL, &error);

    FUZZ_REQUIRE(doc != NULL, error->message);
    g_datalist_set_data(&opened, name, doc);
  }
  return g_datalist_get_data(&opened, name);
}

char *fuzz_text(const uint8_t *data, size_t size) {
  g_autofree char *text = size > 0 ? g_strndup((const char *)data, size) : g_strdup("");

  return g_utf8_make_valid(text, -1);
}

bool fuzz_outcome(bool accepted, const GError *error) {
  FUZZ_REQUIRE(accepted == (error == NULL), error != NULL ? error->message : "no reason");
  FUZZ_REQUIRE(accepted || g_utf8_validate(error->message, -1, NULL), error->message);
  return accepted;
}

FormatsExportPlan *fuzz_export(const Doc *doc, const char *to, const char *name,
                               DocExportOptions options) {
  DocExport target = {to, fuzz_path(name), options};
  g_autoptr(GError) error = NULL;
  FormatsExportPlan *plan =
      formats_export_plan(doc, fuzz_path("hero.hitloom.json"), &target, &error);

  fuzz_outcome(plan != NULL, error);
  return plan;
}

/* Encoding a large sheet is slow, and finds nothing new. */
static gboolean has_little_art(const Doc *doc) {
  gint64 width = 0, height = 0;

  for (guint i = 0; i < doc->frames->len; i++) {
    const HitloomCut *cut = &doc_frame(doc, i)->desc.cut;

    width = MAX(width, MAX(cut->width, cut->region.w));
    height = MAX(height, MAX(cut->height, cut->region.h));
  }
  return width * height * doc->frames->len <= MOST_EXPORTED_PIXELS;
}

static void try_exporter(const Doc *doc, const Exporter *exporter, gboolean with_options) {
  DocExportOptions usual = {.pixels_per_unit = 1}, other = {TRUE, 16, TRUE};
  g_autofree char *name = g_strconcat("fresh", exporter->extension, NULL);
  g_autoptr(FormatsExportPlan) plan =
      fuzz_export(doc, exporter->id, name,
                  with_options && (exporter->flags & EXPORTER_TAKES_GEOMETRY) ? other : usual);

  for (guint i = 0; plan != NULL && i < plan->losses->len; i++)
    FUZZ_REQUIRE(g_utf8_validate(plan->losses->pdata[i], -1, NULL), plan->losses->pdata[i]);
}

void fuzz_use_document(const Doc *doc, size_t variant) {
  const Exporter *const *exporters = formats_exporters();
  size_t count = g_strv_length((char **)exporters);
  g_autoptr(GError) error = NULL;

  if (!fuzz_is_thorough && !has_little_art(doc))
    return;

  g_autoptr(GBytes) saved = doc_serialize(doc, fuzz_path("saved.hitloom.json"), &error);

  FUZZ_REQUIRE(saved != NULL, error->message);
  for (size_t i = 0; i < count; i++)
    if (fuzz_is_thorough || i == variant % count)
      try_exporter(doc, exporters[i], variant / count % 2 == 1);
}
