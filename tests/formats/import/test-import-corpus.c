/* Opens every art and data file of the corpus, and reads each imported one again. */
#include "base/base-file.h"
#include "doc/doc-save.h"
#include "doc/doc-sheet.h"
#include "doc/doc-source.h"
#include "formats/formats.h"
#include "formats/import/import-record.h"
#include "formats/sync/formats-sync.h"

#include <string.h>

typedef struct {
  const char *files; /* a glob */
  const char *reason;
  const char *message; /* a part of the error */
} Exception;

static const Exception exceptions[] = {
    {"*.tx", "a template is part of a tileset or a map", "Open the tileset or the map"},
    {"*/tiled_object_capsule.tmx", "it has objects, but no art", "the map has no tilesets"},
    {"*.act", "a palette is given with --palette", "looks like a palette"},
    {"*.pcx", "PCX is read only within an SFF", "PCX, is not supported; export it as PNG"},
    {"*/atlas-test.atlas.txt", "its image is not in the corpus", "atlas-test-spine.png"},
};

typedef struct {
  const char *root;
  guint opened, imported;
  guint refused[G_N_ELEMENTS(exceptions)];
} Tally;

static gboolean is_prose(const char *file) {
  return g_regex_match_simple("_licence/|\\.(md|tsv|license)$|/(readme|license)\\.txt$", file,
                              G_REGEX_CASELESS, 0);
}

/* As if saved and loaded, and with no digest, so that a sync has to compare everything. */
static Doc *reload(const Doc *doc, const char *path) {
  g_autoptr(GBytes) text = doc_serialize(doc, path, NULL);
  g_autoptr(HitloomSheet) sheet = NULL;

  g_assert_nonnull(text);
  g_assert_cmpint(
      hitloom_sheet_load(g_bytes_get_data(text, NULL), g_bytes_get_size(text), NULL, &sheet, NULL),
      ==, HITLOOM_OK);

  Doc *loaded = doc_from_sheet(sheet, doc->folder);
  g_autoptr(json_t) entries = doc_source_entries(loaded);

  json_object_del(doc_source_imported(entries), "digest");
  loaded->settings.source = doc_source_text(loaded, entries);
  return loaded;
}

static gboolean looks_unedited(const Doc *doc) {
  g_autoptr(json_t) entries = doc_source_entries(doc);
  g_autoptr(json_t) animations = import_record_animations(doc);

  for (guint i = 0; i < doc->frames->len; i++) {
    g_autoptr(json_t) given = import_record_get(doc_frame(doc, i));
    g_autoptr(json_t) measured = import_record_measure(doc_frame(doc, i));

    if (!json_equal(given, measured))
      return FALSE;
  }
  return doc->animations->len == 0 ||
         json_equal(animations, json_object_get(doc_source_imported(entries), "animations"));
}

static void check_sync(const Doc *doc, const char *path) {
  g_autoptr(Doc) loaded = reload(doc, path);
  g_auto(FormatsSyncReport) report = {0};
  g_autoptr(Doc) synced = formats_sync(loaded, &report, NULL);

  if (!looks_unedited(loaded))
    g_test_fail_printf("%s: saving made it look edited", path);
  else if (synced == NULL || report.names[FORMATS_SYNC_KEPT]->len != doc->frames->len ||
           synced->settings.source != loaded->settings.source)
    g_test_fail_printf("%s: a sync found a change", path);
}

static void check_file(Tally *tally, const char *path) {
  const char *file = path + strlen(tally->root) + 1;
  g_autoptr(GError) error = NULL;
  g_autoptr(Doc) doc = formats_open(path, NULL, &error);
  g_autofree char *name = g_path_get_basename(path);

  for (gsize i = 0; i < G_N_ELEMENTS(exceptions); i++) {
    if (!g_pattern_match_simple(exceptions[i].files, file))
      continue;
    if (doc != NULL || !strstr(error->message, name) ||
        !strstr(error->message, exceptions[i].message))
      g_test_fail_printf("%s (%s): %s", file, exceptions[i].reason,
                         doc != NULL ? "it opens" : error->message);
    tally->refused[i]++;
    return;
  }
  if (doc == NULL || doc->frames->len == 0) {
    g_test_message("%s: %s", file, doc == NULL ? error->message : "no frames");
    g_test_fail();
    return;
  }
  tally->opened++;
  if (formats_sniff(path, NULL) == FORMATS_IMPORTED) {
    tally->imported++;
    check_sync(doc, path);
  }
}

static void check_folder(Tally *tally, const char *folder, GQueue *folders) {
  g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
  const char *entry = NULL;

  while ((entry = g_dir_read_name(entries)) != NULL) {
    g_autofree char *path = g_build_filename(folder, entry, NULL);

    if (g_file_test(path, G_FILE_TEST_IS_DIR))
      g_queue_push_tail(folders, g_steal_pointer(&path));
    else if (!is_prose(path))
      check_file(tally, path);
  }
}

static void test_every_file(void) {
  g_autofree char *root =
      g_canonicalize_filename("../shared/corpus", g_getenv("HITLOOM_SOURCE_DIR"));
  GQueue folders = G_QUEUE_INIT;
  Tally tally = {root};

  if (!g_file_test(root, G_FILE_TEST_IS_DIR)) {
    g_test_skip("the corpus is not beside the checkout");
    return;
  }
  for (char *folder = g_strdup(root); folder != NULL; folder = g_queue_pop_head(&folders)) {
    check_folder(&tally, folder, &folders);
    g_free(folder);
  }
  g_test_message("%u files open, %u of them by an importer", tally.opened, tally.imported);
  g_assert_cmpuint(tally.imported, >, 0);
  for (gsize i = 0; i < G_N_ELEMENTS(exceptions); i++) {
    g_test_message("%u of %s: %s", tally.refused[i], exceptions[i].files, exceptions[i].reason);
    g_assert_cmpuint(tally.refused[i], >, 0);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/import/every-file", test_every_file);
  return g_test_run();
}
