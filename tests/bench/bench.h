/* bench.h: a row times one job beside a peer, and checks that the answers are right.
 *
 * To add a row, write its BenchRowFunc and give it a line in bench-rows.c. */
#pragma once

#include <glib.h>

typedef enum {
  BENCH_FULL,
  BENCH_TINY /* for the tests: the same checks, and times that mean nothing */
} BenchSize;

/* CPU seconds for one run of each. */
typedef struct {
  double ours, peer;
} BenchTimes;

typedef struct {
  BenchTimes times;
  char note[200];      /* what else a reader of the figure should know; may be empty */
  const char *skipped; /* why the row cannot run here, or NULL */
} BenchResult;

typedef struct BenchRow BenchRow;

/* Fails when an answer is wrong. */
typedef gboolean (*BenchRowFunc)(const BenchRow *row, BenchSize size, BenchResult *result,
                                 GError **error);

struct BenchRow {
  const char *name;
  const char *peer;
  double target; /* the least ratio */
  BenchRowFunc run;
  int variant; /* tells apart the rows that share a function */
};

/* Ends with a row that has no name. */
extern const BenchRow BENCH_ROWS[];

typedef struct {
  void (*run)(gpointer data);
  gpointer data;
} BenchJob;

/* CPU seconds for one run. */
double bench_time(BenchJob job);

/* Runs the two by turns, and keeps the best time of each. */
BenchTimes bench_race(BenchSize size, BenchJob ours, BenchJob peer);

static inline double bench_ratio(BenchTimes times) {
  return times.peer / times.ours;
}

gboolean bench_mask_hit(const BenchRow *row, BenchSize size, BenchResult *result, GError **error);
gboolean bench_mask_count(const BenchRow *row, BenchSize size, BenchResult *result, GError **error);
gboolean bench_mask_map(const BenchRow *row, BenchSize size, BenchResult *result, GError **error);
gboolean bench_pair(const BenchRow *row, BenchSize size, BenchResult *result, GError **error);
gboolean bench_load(const BenchRow *row, BenchSize size, BenchResult *result, GError **error);
gboolean bench_fairness(const BenchRow *row, BenchSize size, BenchResult *result, GError **error);
gboolean bench_paint(const BenchRow *row, BenchSize size, BenchResult *result, GError **error);
gboolean bench_edit(const BenchRow *row, BenchSize size, BenchResult *result, GError **error);
