/* The canvas's painting against naive painting, at the zoom where it gains least. */
#include "bench/scene.h"

#include <string.h>

gboolean bench_paint(const BenchRow *row, BenchSize size, BenchResult *result, GError **error) {
  g_autoptr(Scene) scene = scene_new(size);

  for (int i = 0; i < SCENE_ZOOMS; i++) {
    scene_look(scene, i);

    double first = bench_time((BenchJob){scene_paint_ours, scene});
    BenchTimes times = bench_race(size, (BenchJob){scene_paint_ours, scene},
                                  (BenchJob){scene_paint_naively, scene});
    gsize used = strlen(result->note);

    if (!scene_compare(scene, error))
      return FALSE;
    if (i == 0 || bench_ratio(times) < bench_ratio(result->times))
      result->times = times;
    g_snprintf(result->note + used, sizeof result->note - used,
               "%szoom %g: %.2f (first %.1f) / %.2f", i > 0 ? "; " : "", scene->view.zoom,
               1000 * times.ours, 1000 * first, 1000 * times.peer);
  }
  return TRUE;
}
