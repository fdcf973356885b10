/* row-world.h: the variants of bench_world(). */
#pragma once

#include "bench/bench.h"

enum {
  BENCH_WORLD_1K,
  BENCH_WORLD_10K,
  BENCH_WORLD_100K,
  BENCH_WORLD_MIXED,
  BENCH_WORLD_CLUSTERED,
  BENCH_WORLD_STATIC
};

gboolean bench_world(const BenchRow *row, BenchSize size, BenchResult *result, GError **error);
