/* measure-trace.c: records an hour of 20 fighters at 60 Hz, then times opening, judging and
 * seeking. Arguments: the samples' folder, in full, and the trace to write. */
#include "formats/scene/format-scene.h"
#include "stage/trace/stage-trace.h"

#include <math.h>
#include <stdio.h>
#include <sys/resource.h>
#include <time.h>

enum {
  TICKS = 60 * 60 * 60,
  ACTORS = 20,
  SEEKS = 2000
};

/* Processor time, which other programs disturb less than they do the clock. */
static double lap_ms(void) {
  static clock_t last;
  clock_t before = last;

  last = clock();
  return (double)(last - before) * 1000 / CLOCKS_PER_SEC;
}

/* They wander over one screen, at positions that need every digit of a double. */
static void record_tick(HitloomTrace *trace, int tick) {
  for (int i = 0; i < ACTORS; i++) {
    char name[16], frame[16];
    HitloomPose pose = {.x = 640 + 600 * sin(tick * (0.002 + i * 0.0002) + i),
                        .y = 360 + 320 * cos(tick * (0.004 - i * 0.0001) + 2 * i),
                        .flip = i % 2};

    g_snprintf(name, sizeof name, "fighter%d", i);
    g_snprintf(frame, sizeof frame, "punch_%d", (tick / 6 + i) % 6);
    hitloom_trace_add_actor(trace,
                            &(HitloomTraceActor){sizeof(HitloomTraceActor), name,
                                                 "fighter.hitloom.json", frame, "punch", pose});
  }
  hitloom_trace_add_verdict(trace, "fighter0", "fighter1", false);
  hitloom_trace_end_tick(trace, tick);
}

static gboolean record(const char *samples, const char *path) {
  HitloomTraceDesc desc = {.struct_size = sizeof desc, .folder = samples};
  HitloomTrace *trace = NULL;

  if (hitloom_trace_open(path, &desc, NULL, &trace) != HITLOOM_OK)
    return FALSE;
  for (int tick = 0; tick < TICKS; tick++)
    record_tick(trace, tick);
  return hitloom_trace_close(trace) == HITLOOM_OK;
}

static gboolean replay(const char *path, GError **error) {
  g_autoptr(StageTrace) trace = stage_trace_open(path, NULL, NULL, error);
  struct rusage usage;

  if (trace == NULL)
    return FALSE;
  printf("open: %.0f ms\n", lap_ms());
  stage_trace_unref(stage_trace_open(path, trace, NULL, NULL));
  printf("look for new ticks: %.2f ms\n", lap_ms());

  g_autoptr(StageCast) cast = format_cast_open(NULL, stage_trace_files(trace), NULL);
  g_autoptr(StageRun) run = stage_run_source(stage_trace_source(trace), cast, NULL, NULL, error);

  if (run == NULL)
    return FALSE;
  printf("judge: %.0f ms, for %u contacts\n", lap_ms(), run->contacts->len);
  for (gint64 i = 0; i < SEEKS; i++)
    stage_moment_free(stage_run_moment(run, i * 104729 % TICKS));
  printf("seek: %.3f ms\n", lap_ms() / SEEKS);
  getrusage(RUSAGE_SELF, &usage);
  printf("peak memory: %ld MB\n", usage.ru_maxrss / 1024);
  return TRUE;
}

int main(int count, char **arguments) {
  g_autoptr(GError) error = NULL;

  lap_ms();
  if (count != 3 || !record(arguments[1], arguments[2])) {
    g_printerr("Usage: measure-trace SAMPLES_FOLDER TRACE_TO_WRITE\n");
    return 2;
  }
  printf("record: %.3f ms a tick\n", lap_ms() / TICKS);
  if (!replay(arguments[2], &error))
    g_printerr("%s\n", error->message);
  return error != NULL;
}
