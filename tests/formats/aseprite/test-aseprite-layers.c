/* Listing the layers of a file, with the fuzzer's seeds as fixtures. */
#include "formats/aseprite/import-aseprite.h"

static GStrv layers_of(const char *name) {
  g_autofree char *path =
      g_build_filename(g_getenv("HITLOOM_SOURCE_DIR"), "tests/fuzz/inputs", name, NULL);

  return import_aseprite_layers(path);
}

static void test_layers(void) {
  g_auto(GStrv) layers = layers_of("aseprite/seed-rich");
  const char *const expected[] = {"Group", "Body", "Tiles", "Hit", NULL};

  g_assert_cmpstrv(layers, expected);
  g_assert_null(layers_of("aseprite-json/seed-rich"));
  g_assert_null(layers_of("image/seed-png"));
  g_assert_null(layers_of("absent"));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/aseprite/layers", test_layers);
  return g_test_run();
}
