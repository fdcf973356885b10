#include "bench/bench.h"

#include <math.h>
#include <time.h>

enum {
  FULL_ROUNDS = 15,
  TINY_ROUNDS = 2,
  FULL_SECONDS = 2 /* a shorter race can fall wholly within another program's burst of work */
};

double bench_time(BenchJob job) {
  clock_t start = clock();

  job.run(job.data);
  return (double)(clock() - start) / CLOCKS_PER_SEC;
}

BenchTimes bench_race(BenchSize size, BenchJob ours, BenchJob peer) {
  BenchTimes best = {INFINITY, INFINITY};
  int rounds = size == BENCH_FULL ? FULL_ROUNDS : TINY_ROUNDS;
  clock_t end = clock() + (size == BENCH_FULL ? FULL_SECONDS * CLOCKS_PER_SEC : 0);

  for (int i = 0; i < rounds || clock() < end; i++) {
    best.ours = fmin(best.ours, bench_time(ours));
    best.peer = fmin(best.peer, bench_time(peer));
  }
  return best;
}
