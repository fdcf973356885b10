/* Loading a large hitbox file from memory, beside jansson parsing the same bytes. */
#include "roster.h"

#include <malloc.h>
#include <math.h>

enum {
  FULL_ROUNDS = 7
};

#define MEMORY_TARGET 0.5

typedef struct {
  const GString *text;
  const HitloomOptions *options;
  HitloomSheet *sheet;
  json_t *root;
} Load;

static void load_ours(gpointer data) {
  Load *load = data;

  hitloom_sheet_load(load->text->str, load->text->len, load->options, &load->sheet, NULL);
}

static void load_theirs(gpointer data) {
  Load *load = data;

  load->root = json_loadb(load->text->str, load->text->len, 0, NULL);
}

/* Also tidies the heap, so that neither side pays for the other's freed blocks or reuses them. */
static void unload(Load *load) {
  g_clear_pointer(&load->sheet, hitloom_sheet_free);
  g_clear_pointer(&load->root, json_decref);
#ifdef __GLIBC__
  malloc_trim(0);
#endif
}

/* Unlike bench_race(), this leaves the freeing out of the times. */
static BenchTimes race_loads(Load *load, BenchSize size) {
  BenchTimes best = {INFINITY, INFINITY};

  for (int i = 0; i < (size == BENCH_FULL ? FULL_ROUNDS : 1); i++) {
    unload(load);
    best.ours = fmin(best.ours, bench_time((BenchJob){load_ours, load}));
    unload(load);
    best.peer = fmin(best.peer, bench_time((BenchJob){load_theirs, load}));
  }
  return best;
}

/* Bytes in live blocks. A global, since jansson's allocator takes no pointer of ours. */
static struct { size_t now, peak; } heap;

static void *counted_malloc(size_t bytes) {
  void *block = malloc(bytes);

  heap.now += malloc_usable_size(block);
  heap.peak = MAX(heap.peak, heap.now);
  return block;
}

static void counted_free(void *block) {
  heap.now -= malloc_usable_size(block);
  free(block);
}

static void *counted_allocate(void *user, size_t bytes) {
  return counted_malloc(bytes);
}

static void counted_release(void *user, void *block) {
  counted_free(block);
}

static double peak_megabytes(BenchJob job) {
  heap.now = heap.peak = 0;
  job.run(job.data);
  return (double)heap.peak / 1e6;
}

/* Leaves both loaded. */
static void note_memory(Load *load, BenchResult *result) {
  static const HitloomOptions counted = {sizeof counted, .allocate = counted_allocate,
                                         .release = counted_release};

  unload(load);
  load->options = &counted;
  json_set_alloc_funcs(counted_malloc, counted_free);

  double ours = peak_megabytes((BenchJob){load_ours, load});
  double theirs = peak_megabytes((BenchJob){load_theirs, load});

  json_set_alloc_funcs(malloc, free);
  g_snprintf(
      result->note, sizeof result->note,
      "%.1f MB of text; peak memory %.1f MB to jansson's %.1f MB is %.2f of it, target %g: %s",
      (double)load->text->len / 1e6, ours, theirs, ours / theirs, MEMORY_TARGET,
      ours <= MEMORY_TARGET * theirs ? "met" : "MISSED");
}

gboolean bench_load(const BenchRow *row, BenchSize size, BenchResult *result, GError **error) {
  g_autoptr(GString) text = roster_text(size, error);
  Load load = {text};

  if (text == NULL)
    return FALSE;
  result->times = race_loads(&load, size);
  note_memory(&load, result);

  gboolean agree = roster_agrees(load.sheet, load.root, error);

  unload(&load);
  return agree;
}
