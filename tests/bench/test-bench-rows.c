/* The benchmark's own checks, on tiny workloads. Times are not looked at. */
#include "base/base-text.h"
#include "bench/scene.h"

static void test_row_gives_right_answers(gconstpointer data) {
  const BenchRow *row = data;
  g_autoptr(GError) error = NULL;
  BenchResult result = {0};
  gboolean right = row->run(row, BENCH_TINY, &result, &error);

  g_assert_no_error(error);
  g_assert_true(right);
  if (result.skipped != NULL)
    g_test_skip(result.skipped);
}

static void test_one_wrong_pixel_is_noticed(void) {
  g_autoptr(Scene) scene = scene_new(BENCH_TINY);
  g_autoptr(cairo_t) cr = cairo_create(scene->ours);
  g_autoptr(GError) error = NULL;

  scene_look(scene, 0);
  g_assert_true(scene_compare(scene, NULL));
  cairo_rectangle(cr, scene->view.width - 1, scene->view.height - 1, 1, 1);
  cairo_set_source_rgba(cr, 0, 0, 0, 0.02);
  cairo_fill(cr);
  g_assert_false(scene_compare(scene, &error));
  g_assert_error(error, BASE_ERROR, BASE_ERROR_FAILED);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  for (const BenchRow *row = BENCH_ROWS; row->name != NULL; row++) {
    g_autofree char *path = g_strconcat("/bench/right-answers/", row->name, NULL);

    g_test_add_data_func(path, row, test_row_gives_right_answers);
  }
  g_test_add_func("/bench/one-wrong-pixel-is-noticed", test_one_wrong_pixel_is_noticed);
  return g_test_run();
}
