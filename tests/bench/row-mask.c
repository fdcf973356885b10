/* Hits, counts and maps of offsets, beside pygame's. */
#include "base/base-text.h"
#include "bench/cast.h"

enum {
  FULL_QUERIES = 20000,
  TINY_QUERIES = 200
};

typedef struct {
  const HitloomMask *a, *b;
  const PygameMask *their_a, *their_b;
  int x, y;
  int ours, theirs; /* the answers */
} Query;

typedef struct {
  const Pygame *pygame;
  Query *first, *end;
} Queries;

static void hit_ours(gpointer data) {
  Queries all = *(Queries *)data;

  for (Query *query = all.first; query < all.end; query++)
    query->ours = hitloom_masks_hit(query->a, query->b, query->x, query->y);
}

static void hit_theirs(gpointer data) {
  Queries all = *(Queries *)data;

  for (Query *query = all.first; query < all.end; query++)
    query->theirs = all.pygame->overlap(query->their_a, query->their_b, query->x, query->y) != 0;
}

static void count_ours(gpointer data) {
  Queries all = *(Queries *)data;

  for (Query *query = all.first; query < all.end; query++)
    query->ours = (int)hitloom_masks_count(query->a, query->b, query->x, query->y);
}

static void count_theirs(gpointer data) {
  Queries all = *(Queries *)data;

  for (Query *query = all.first; query < all.end; query++)
    query->theirs = all.pygame->overlap_area(query->their_a, query->their_b, query->x, query->y);
}

/* Any two characters, at an offset where their bounds overlap. */
static Query random_query(const Cast *cast, GRand *random) {
  int a = g_rand_int_range(random, 0, cast->count);
  int b = g_rand_int_range(random, 0, cast->count);
  Query query = {cast->ours[a], cast->ours[b], cast->theirs[a], cast->theirs[b]};

  query.x = g_rand_int_range(random, 1 - query.their_b->w, query.their_a->w);
  query.y = g_rand_int_range(random, 1 - query.their_b->h, query.their_a->h);
  return query;
}

static gboolean race_queries(const Cast *cast, BenchSize size, gboolean counting,
                             BenchResult *result, GError **error) {
  int count = size == BENCH_FULL ? FULL_QUERIES : TINY_QUERIES;
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  g_autofree Query *list = g_new(Query, count);
  Queries all = {&cast->pygame, list, list + count};

  for (int i = 0; i < count; i++)
    list[i] = random_query(cast, random);
  result->times = bench_race(size, (BenchJob){counting ? count_ours : hit_ours, &all},
                             (BenchJob){counting ? count_theirs : hit_theirs, &all});
  for (int i = 0; i < count; i++)
    if (list[i].ours != list[i].theirs)
      return base_fail(error, "query %d gives %d, and pygame %d", i, list[i].ours, list[i].theirs);
  return TRUE;
}

gboolean bench_mask_hit(const BenchRow *row, BenchSize size, BenchResult *result, GError **error) {
  g_autoptr(Cast) cast = cast_new(size, row->variant, result);

  return cast == NULL || race_queries(cast, size, FALSE, result, error);
}

gboolean bench_mask_count(const BenchRow *row, BenchSize size, BenchResult *result,
                          GError **error) {
  g_autoptr(Cast) cast = cast_new(size, row->variant, result);

  return cast == NULL || race_queries(cast, size, TRUE, result, error);
}

static HitloomOffsetMap *map_rival(const Cast *cast, int index) {
  HitloomOffsetMap *map = NULL;

  hitloom_offset_map_new(cast->ours[index], cast->ours[cast_rival(cast, index)], NULL, &map);
  return map;
}

static void map_ours(gpointer data) {
  const Cast *cast = data;

  for (int i = 0; i < cast->count; i++)
    hitloom_offset_map_free(map_rival(cast, i));
}

static gboolean maps_agree(const Cast *cast, int index) {
  const PygameMask *a = cast->theirs[index];
  const PygameMask *b = cast->theirs[cast_rival(cast, index)];
  HitloomOffsetMap *map = map_rival(cast, index);
  gboolean agree = TRUE;

  for (int y = -b->h; y <= a->h; y++)
    for (int x = -b->w; x <= a->w; x++)
      agree &= hitloom_offset_map_get(map, x, y) == cast_map_get(cast, index, x, y);
  hitloom_offset_map_free(map);
  return agree;
}

gboolean bench_mask_map(const BenchRow *row, BenchSize size, BenchResult *result, GError **error) {
  g_autoptr(Cast) cast = cast_new(size, row->variant, result);

  if (cast == NULL)
    return TRUE;
  result->times = bench_race(size, (BenchJob){map_ours, cast}, (BenchJob){cast_convolve, cast});
  for (int i = 0; i < cast->count; i++)
    if (!maps_agree(cast, i))
      return base_fail(error, "map %d differs from pygame's", i);
  return TRUE;
}
