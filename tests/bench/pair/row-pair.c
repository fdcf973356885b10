/* Whether two posed shapes hit, beside the fastest of Box2D's calls that can tell. */
#include "base/base-text.h"
#include "crowd.h"

#include <string.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Box2dShapes, box2d_shapes_free)

typedef struct {
  const Crowd *crowd;
  const Box2dShapes *their_shapes;
  Box2dCall call;
  bool *ours, *theirs; /* the answers */
} PairRace;

static void relate_ours(gpointer data) {
  const PairRace *race = data;
  const HitloomShape *shapes = race->crowd->shapes;
  const ShapePair *end = race->crowd->pairs + race->crowd->pair_count;
  bool *hit = race->ours;

  for (const ShapePair *pair = race->crowd->pairs; pair < end; pair++)
    *hit++ = hitloom_shapes_meet(&shapes[pair->a], &shapes[pair->b]);
}

static void relate_theirs(gpointer data) {
  const PairRace *race = data;

  box2d_shapes_hit(race->their_shapes, race->call, race->crowd->pairs, race->crowd->pair_count,
                   race->theirs);
}

/* False when the answers differ. */
static gboolean race_call(PairRace *race, Box2dCall call, BenchSize size, BenchTimes *times) {
  race->call = call;
  *times = bench_race(size, (BenchJob){relate_ours, race}, (BenchJob){relate_theirs, race});
  return memcmp(race->ours, race->theirs, race->crowd->pair_count * sizeof(bool)) == 0;
}

static gboolean race_shape_calls(PairRace *race, HitloomShapeType type, BenchSize size,
                                 BenchResult *result, GError **error) {
  const char *call = "b2TestOverlap, which also computes a distance";
  BenchTimes collide;

  if (!race_call(race, BOX2D_OVERLAP, size, &result->times))
    return base_fail(error, "the answers differ from b2TestOverlap's");

  /* b2CollidePolygons does not round the ends of a capsule, so its answers are wrong there. */
  if (type != HITLOOM_CAPSULE) {
    if (!race_call(race, BOX2D_COLLIDE, size, &collide))
      return base_fail(error, "the answers differ from Box2D's manifolds");
    if (collide.peer < result->times.peer) {
      result->times = collide;
      call = type == HITLOOM_CIRCLE ? "b2CollideCircles, which also computes a manifold"
                                    : "b2CollidePolygons, which also computes a manifold";
    }
  }
  g_snprintf(result->note, sizeof result->note, "%zu pairs; the peer is %s",
             race->crowd->pair_count, call);
  return TRUE;
}

static gboolean note_bounds_call(PairRace *race, BenchSize size, BenchResult *result,
                                 GError **error) {
  size_t used = strlen(result->note);
  BenchTimes times;

  if (!race_call(race, BOX2D_BOUNDS, size, &times))
    return base_fail(error, "the answers differ from those for b2AABB");
  g_snprintf(result->note + used, sizeof result->note - used,
             "; against the inline test of two b2AABB the ratio is %.2f", bench_ratio(times));
  return TRUE;
}

gboolean bench_pair(const BenchRow *row, BenchSize size, BenchResult *result, GError **error) {
  g_autofree Crowd *crowd = crowd_new(size, row->variant);
  g_autoptr(Box2dShapes) their_shapes = box2d_shapes_new(crowd->shapes, CROWD_SHAPES);
  g_autofree bool *answers = g_new0(bool, 2 * crowd->pair_count);
  PairRace race = {crowd, their_shapes, .ours = answers, .theirs = answers + crowd->pair_count};

  if (their_shapes == NULL) {
    result->skipped = "this build has no Box2D, or no C++ compiler";
    return TRUE;
  }
  return race_shape_calls(&race, row->variant, size, result, error) &&
         (row->variant != HITLOOM_RECT || note_bounds_call(&race, size, result, error));
}
