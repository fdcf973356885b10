#include "bench/bench.h"

#include <math.h>
#include <time.h>

enum {
  FULL_ROUNDS = 15,
  TINY_ROUNDS = 2
};

double bench_time(BenchJob job) {
  clock_t start = clock();

  job.run(job.data);
  return (double)(clock() - start) / CLOCKS_PER_SEC;
}

BenchTimes bench_race(BenchSize size, BenchJob ours, BenchJob peer) {
  BenchTimes best = {INFINITY, INFINITY};

  for (int i = 0; i < (size == BENCH_FULL ? FULL_ROUNDS : TINY_ROUNDS); i++) {
    best.ours = fmin(best.ours, bench_time(ours));
    best.peer = fmin(best.peer, bench_time(peer));
  }
  return best;
}
