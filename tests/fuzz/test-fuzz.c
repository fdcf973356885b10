/* Replays each target's seeds and kept inputs, and then a fixed run of mutants of the seeds. */
#include "base/base-file.h"
#include "scratch.h"

#include <string.h>

enum {
  ROOM = 1024, /* bytes that a mutant may grow by */
  CUTS = 40    /* of a seed */
};

static int compare_names(gconstpointer a, gconstpointer b) {
  return strcmp(*(char *const *)a, *(char *const *)b);
}

/* GBytes, in order of name. */
static GPtrArray *read_inputs(const FuzzTarget *target, const char *prefix) {
  g_autofree char *folder =
      g_build_filename(g_getenv("HITLOOM_SOURCE_DIR"), "tests/fuzz/inputs", target->name, NULL);
  g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
  g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
  GPtrArray *inputs = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);

  for (const char *name; (name = g_dir_read_name(entries)) != NULL;)
    if (g_str_has_prefix(name, prefix))
      g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
  g_ptr_array_sort(paths, compare_names);
  for (guint i = 0; i < paths->len; i++)
    g_ptr_array_add(inputs, base_file_read(paths->pdata[i], HITLOOM_MAX_FILE_BYTES, NULL));
  return inputs;
}

/* Runs a copy of exactly this size, so that a sanitizer sees any step past it. */
static bool accepts(const FuzzTarget *target, const void *data, size_t size) {
  g_autofree uint8_t *copy = g_malloc(MAX(size, 1));

  if (size > 0)
    memcpy(copy, data, size);
  fuzz_write("last-input", copy, size);
  return target->run(copy, size);
}

static void replay(const FuzzTarget *target, const GPtrArray *seeds) {
  g_autoptr(GPtrArray) kept = read_inputs(target, "kept-");

  fuzz_is_thorough = TRUE;
  for (guint i = 0; i < seeds->len; i++)
    g_assert_true(accepts(target, g_bytes_get_data(seeds->pdata[i], NULL),
                          g_bytes_get_size(seeds->pdata[i])));
  for (guint i = 0; i < kept->len; i++)
    accepts(target, g_bytes_get_data(kept->pdata[i], NULL), g_bytes_get_size(kept->pdata[i]));
  fuzz_is_thorough = FALSE;
}

/* The last byte may be a newline, which nothing needs. */
static void cut_short(const FuzzTarget *target, GBytes *seed) {
  size_t size = g_bytes_get_size(seed);

  for (size_t length = 0; length + 1 < size; length += 1 + size / CUTS) {
    bool accepted = accepts(target, g_bytes_get_data(seed, NULL), length);

    g_assert_false(accepted && target->needs_whole_file);
  }
}

static bool accepts_mutant(const FuzzTarget *target, GBytes *seed, guint32 number) {
  size_t size = g_bytes_get_size(seed);
  g_autofree uint8_t *mutant = g_malloc(size + ROOM);

  memcpy(mutant, g_bytes_get_data(seed, NULL), size);
  return accepts(target, mutant, fuzz_mutate(mutant, size, size + ROOM, number));
}

static void test_target(gconstpointer data) {
  const FuzzTarget *target = data;
  g_autoptr(GPtrArray) seeds = read_inputs(target, "seed-");
  int accepted = 0;

  g_test_message("a failure leaves its input as %s", fuzz_path("last-input"));
  g_assert_cmpuint(seeds->len, >, 0);
  replay(target, seeds);
  for (guint i = 0; i < seeds->len; i++)
    cut_short(target, seeds->pdata[i]);
  for (int i = 0; i < target->mutants; i++)
    accepted += accepts_mutant(target, seeds->pdata[i % seeds->len], i);
  g_test_message("%d of %d mutants accepted", accepted, target->mutants);
  g_assert_cmpint(accepted, >, target->mutants / 20);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  for (const FuzzTarget *target = fuzz_targets; target->name != NULL; target++) {
    g_autofree char *path = g_strconcat("/fuzz/", target->name, NULL);

    g_test_add_data_func(path, target, test_target);
  }
  return g_test_run();
}
