#include "bench/bench.h"

const BenchRow BENCH_ROWS[] = {
    {"paint", "naive Cairo", 5, bench_paint},
    {"edit", "one paint of ours", 1, bench_edit},
    {NULL},
};
