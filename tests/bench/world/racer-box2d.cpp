/* Box2D's broad phase, with a list that keeps the pairs of its fat boxes from tick to tick. Pairs
 * of boxes that both stand still are tested once, off the clock. */
#include "bench/world/swarm.h"

#include <box2d/b2_broad_phase.h>
#include <vector>

namespace {

struct Body {
  b2AABB box;
  int32 proxy;
  bool reinserted;
};

class Box2d {
public:
  Box2d(const Swarm *boxes, int pixels_per_metre)
      : swarm(boxes), metres(1.0 / pixels_per_metre), bodies(boxes->count) {
    for (int i = 0; i < swarm->count; i++) {
      bodies[i].box = box_at(i, swarm->positions[i]);
      bodies[i].proxy = broad_phase.CreateProxy(bodies[i].box, &bodies[i]);
    }
    broad_phase.UpdatePairs(this);
  }

  void tick(const HitloomVec2 *positions) {
    size_t kept = 0;

    for (int i = 0; i < swarm->moving; i++)
      move(bodies[i], box_at(i, positions[i]));
    /* All pairs of a proxy that was reinserted are reported again, so the list needs no set. */
    for (Candidate pair : candidates) {
      candidates[kept] = pair;
      kept += !(bodies[pair.a].reinserted | bodies[pair.b].reinserted);
    }
    candidates.resize(kept);
    broad_phase.UpdatePairs(this);
    hits.resize(candidates.size());
    kept = 0;
    for (Candidate pair : candidates) {
      hits[kept] = pair;
      kept += overlap(pair);
    }
    hits.resize(kept);
  }

  void list(SwarmPairs *pairs) const {
    for (const auto *found : {&hits, &still_hits})
      for (Candidate pair : *found)
        swarm_pairs_add(pairs, swarm_pair(pair.a, pair.b));
  }

  /* Called by UpdatePairs(). */
  void AddPair(void *one, void *other) {
    Candidate pair = {int(static_cast<Body *>(one) - bodies.data()),
                      int(static_cast<Body *>(other) - bodies.data())};

    if (pair.a < swarm->moving || pair.b < swarm->moving)
      candidates.push_back(pair);
    else if (overlap(pair))
      still_hits.push_back(pair);
  }

private:
  struct Candidate {
    int a, b;
  };

  b2Vec2 in_metres(double x, double y) const {
    return {float(x * metres), float(y * metres)};
  }

  b2AABB box_at(int i, HitloomVec2 position) const {
    return {in_metres(position.x, position.y),
            in_metres(position.x + swarm->sizes[i].x, position.y + swarm->sizes[i].y)};
  }

  void move(Body &body, const b2AABB &box) {
    b2AABB before = broad_phase.GetFatAABB(body.proxy);

    broad_phase.MoveProxy(body.proxy, box, box.lowerBound - body.box.lowerBound);

    const b2AABB &after = broad_phase.GetFatAABB(body.proxy);

    body.reinserted =
        before.lowerBound != after.lowerBound || before.upperBound != after.upperBound;
    body.box = box;
  }

  bool overlap(Candidate pair) const {
    const b2AABB &a = bodies[pair.a].box;
    const b2AABB &b = bodies[pair.b].box;

    return (a.lowerBound.x < b.upperBound.x) & (b.lowerBound.x < a.upperBound.x) &
           (a.lowerBound.y < b.upperBound.y) & (b.lowerBound.y < a.upperBound.y);
  }

  const Swarm *swarm;
  double metres; /* in a pixel */
  b2BroadPhase broad_phase;
  std::vector<Body> bodies;
  std::vector<Candidate> candidates, hits, still_hits;
};

} // namespace

Racer racer_box2d(const Swarm *swarm, int pixels_per_metre) {
  Racer racer = {
      "", new Box2d(swarm, pixels_per_metre),
      [](gpointer state, const HitloomVec2 *positions) {
        static_cast<Box2d *>(state)->tick(positions);
      },
      [](gpointer state, SwarmPairs *pairs) { static_cast<Box2d *>(state)->list(pairs); },
      [](gpointer state) { delete static_cast<Box2d *>(state); }};

  g_snprintf(racer.name, sizeof racer.name, "b2BroadPhase, %d px a metre", pixels_per_metre);
  return racer;
}
