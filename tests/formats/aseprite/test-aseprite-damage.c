/* Listing layers, and reading truncated and mutated files. */
#include "formats/aseprite/import-aseprite.h"
#include "formats/import/formats-import.h"

#include <glib/gstdio.h>

#define MUTANTS 450

static char *fixture_path(const char *name) {
  return g_test_build_filename(G_TEST_BUILT, name, NULL);
}

/* Whether these bytes import. Either way there is a document or a reason. */
static gboolean imports(const char *bytes, gsize size, const char *layer) {
  g_autofree char *path = fixture_path("damaged");
  g_unlink(path); /* GLib 2.74 does not truncate a file that it writes in place */
  g_assert_true(
      g_file_set_contents_full(path, bytes, (gssize)size, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  g_auto(FormatsImported) result = {0};
  g_autoptr(GError) error = NULL;
  gboolean read =
      formats_import(path, &(ImportOptions){.layer = layer}, NULL, &result, NULL, &error);
  if (read) {
    g_assert_no_error(error);
    g_assert_cmpuint(result.doc->frames->len, >, 0);
  } else {
    g_assert_nonnull(error);
    g_assert_true(g_utf8_validate(error->message, -1, NULL));
  }
  g_unlink(path);
  return read;
}

static void test_damage(gconstpointer name) {
  gboolean text = g_str_has_suffix(name, ".json");
  g_autofree char *path = fixture_path(name);
  g_autofree char *bytes = NULL;
  gsize size = 0;
  g_assert_true(g_file_get_contents(path, &bytes, &size, NULL));
  g_assert_true(imports(bytes, size, NULL));
  for (gsize length = 0; length < size; length += 7)
    g_assert_false(imports(bytes, length, NULL));

  g_autoptr(GRand) random = g_rand_new_with_seed(7);
  int survivors = 0;
  for (int i = 0; i < MUTANTS; i++) {
    g_autofree char *mutant = g_memdup2(bytes, size);
    for (int changes = 1 + i % 3; changes; changes--) {
      int any = g_rand_int_range(random, 0, 256);
      int value = text ? "0123456789-e ax#"[any % 16] : (int[]){any, any % 4, 255}[i / 3 % 3];
      mutant[g_rand_int_range(random, 0, (int)size)] = (char)value;
    }
    survivors += imports(mutant, size, !text && i % 2 ? "Hit" : NULL);
  }
  g_assert_cmpint(survivors, >, MUTANTS / 20);
  g_assert_cmpint(survivors, <, MUTANTS);
}

static void test_layers(void) {
  g_autofree char *native = fixture_path("rich.aseprite");
  g_auto(GStrv) layers = import_aseprite_layers(native);
  const char *const expected[] = {"Group", "Body", "Tiles", "Hit", NULL};
  g_assert_cmpstrv(layers, expected);

  const char *const others[] = {"rich.json", "rich.png", "absent.aseprite"};
  for (gsize i = 0; i < G_N_ELEMENTS(others); i++) {
    g_autofree char *other = fixture_path(others[i]);
    g_assert_null(import_aseprite_layers(other));
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/aseprite/layers", test_layers);
  g_test_add_data_func("/aseprite/damage/native", "rich.aseprite", test_damage);
  g_test_add_data_func("/aseprite/damage/json", "rich.json", test_damage);
  return g_test_run();
}
