/* target-replays.c: scenes and traces, read, run and explained. */
#include "formats/scene/format-scene.h"
#include "scratch.h"
#include "stage/explain/stage-explain.h"
#include "stage/trace/stage-trace.h"

enum {
  MOST_TICKS = 12
};

static StageCast *open_cast(const char *const *files) {
  static StageCast *usual;

  if (usual == NULL)
    usual = format_cast_open(NULL, (const char *[]){fuzz_path("hero.hitloom.json"), NULL}, NULL);
  return format_cast_open(usual, files, NULL);
}

static void check_scene_round_trip(const StageScene *scene) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) first = format_scene_write(scene, fuzz_folder());
  g_autoptr(StageScene) again = format_scene_parse(first, "written", fuzz_folder(), NULL, &error);

  FUZZ_REQUIRE(again != NULL, error->message);

  g_autoptr(GBytes) second = format_scene_write(again, fuzz_folder());

  FUZZ_REQUIRE(g_bytes_equal(first, second), g_bytes_get_data(first, NULL));
}

static void run_scene(const StageScene *scene) {
  g_auto(GStrv) files = format_scene_files(scene);
  g_autoptr(StageCast) cast = open_cast((const char *const *)files);
  g_autoptr(GError) error = NULL;
  g_autoptr(StageRun) run = stage_run_scene(scene, cast, NULL, &error);

  if (!fuzz_outcome(run != NULL, error))
    return;
  for (guint i = 0; i < scene->expectations->len; i++) {
    g_autofree char *why = NULL;

    stage_run_meets(run, &g_array_index(scene->expectations, StageExpectation, i), &why);
  }
}

bool fuzz_scene(const uint8_t *data, size_t size) {
  g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GBytes) text = g_bytes_new_static(data, size);
  g_autoptr(GError) error = NULL;
  g_autoptr(StageScene) scene = format_scene_parse(text, "input", fuzz_folder(), warnings, &error);

  FUZZ_REQUIRE(size > 0 || !format_scene_sniff(text), "");
  fuzz_outcome(scene != NULL, error);
  if (scene == NULL)
    return false;
  check_scene_round_trip(scene);
  scene->ticks = MIN(scene->ticks, MOST_TICKS);
  run_scene(scene);
  return true;
}

static void run_trace(const StageTrace *trace, GPtrArray *warnings) {
  g_autoptr(StageCast) cast = open_cast(stage_trace_files(trace));
  const char *const *actors = stage_trace_actors(trace);
  StageSource source = stage_trace_source(trace);
  g_autoptr(GError) error = NULL;

  source.last = MIN(source.last, source.first + MOST_TICKS);
  stage_trace_check_frames(trace, cast, warnings);

  g_autoptr(StageRun) run = stage_run_source(source, cast, NULL, NULL, &error);

  if (fuzz_outcome(run != NULL, error) && actors[0] != NULL && actors[1] != NULL)
    stage_explanation_free(stage_explain_tick(run, source.last, actors[0], actors[1]));
}

/* A trace that is read in two goes, as it grows, is the one that is read at once. */
bool fuzz_trace(const uint8_t *data, size_t size) {
  g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GError) error = NULL;
  const char *path = fuzz_write("input", data, size / 2);
  g_autoptr(StageTrace) half = stage_trace_open(path, NULL, NULL, NULL);
  FILE *file = fopen(path, "ab");

  FUZZ_REQUIRE(file != NULL, path);
  FUZZ_REQUIRE(size == 0 || fwrite(data + size / 2, size - size / 2, 1, file) == 1, path);
  FUZZ_REQUIRE(fclose(file) == 0, path);

  g_autoptr(StageTrace) grown = stage_trace_open(path, half, NULL, NULL);
  g_autoptr(StageTrace) trace = stage_trace_open(path, NULL, warnings, &error);

  if (!fuzz_outcome(trace != NULL, error))
    return false;
  FUZZ_REQUIRE(grown != NULL && stage_trace_recorded(grown) == stage_trace_recorded(trace), "");
  run_trace(trace, warnings);
  return true;
}
