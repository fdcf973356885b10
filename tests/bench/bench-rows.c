#include "bench/bench.h"
#include "bench/cast.h"
#include "bench/world/row-world.h"

const BenchRow BENCH_ROWS[] = {
    {"mask-hit-16", "pygame overlap", 2, bench_mask_hit, 16},
    {"mask-hit-64", "pygame overlap", 1.1, bench_mask_hit, 64},
    {"mask-hit-256", "pygame overlap", 2, bench_mask_hit, 256},
    {"mask-hit-1024", "pygame overlap", 8, bench_mask_hit, 1024},
    {"mask-count-16", "pygame overlap_area", 2.5, bench_mask_count, 16},
    {"mask-count-64", "pygame overlap_area", 2.5, bench_mask_count, 64},
    {"mask-count-256", "pygame overlap_area", 3, bench_mask_count, 256},
    {"mask-count-1024", "pygame overlap_area", 15, bench_mask_count, 1024},
    {"mask-map-64", "pygame convolve", 10, bench_mask_map, 64},
    {"mask-map-256", "pygame convolve", 100, bench_mask_map, 256},
    {"mask-map-noise", "pygame convolve", 1, bench_mask_map, CAST_NOISE},
    {"world-1k", "Chipmunk", 2.5, bench_world, BENCH_WORLD_1K},
    {"world-10k", "Chipmunk", 3, bench_world, BENCH_WORLD_10K},
    {"world-100k", "Chipmunk", 6, bench_world, BENCH_WORLD_100K},
    {"world-mixed", "Chipmunk, Box2D", 2.5, bench_world, BENCH_WORLD_MIXED},
    {"world-clustered", "Chipmunk, Box2D", 2.5, bench_world, BENCH_WORLD_CLUSTERED},
    {"world-static", "Chipmunk, Box2D", 1.5, bench_world, BENCH_WORLD_STATIC},
    {"pair-rect", "Box2D", 15, bench_pair, HITLOOM_RECT},
    {"pair-circle", "Box2D", 6, bench_pair, HITLOOM_CIRCLE},
    {"pair-capsule", "Box2D", 5, bench_pair, HITLOOM_CAPSULE},
    {"pair-polygon", "Box2D", 2.5, bench_pair, HITLOOM_POLYGON},
    {"fairness-64", "pygame convolve", 5, bench_fairness, 64},
    {"fairness-256", "pygame convolve", 60, bench_fairness, 256},
    {"load", "jansson", 3, bench_load},
    {"paint", "naive Cairo", 5, bench_paint},
    {"edit", "one paint of ours", 1, bench_edit},
    {NULL},
};
