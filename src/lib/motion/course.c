#include "course.h"

#include "impact.h"

enum {
  MAX_TIED = 8
};

/* How far a surface is followed to see that it is real, in slacks. */
#define TRIAL_SLACKS 1024
/* The cosine of a slope of 45 degrees, less a little for rounding. */
#define FLOOR_COSINE 0.7071

/* The strikes of the first moment, one for each normal. */
typedef struct {
  const Terrain *terrain;
  double moment; /* how long one lasts */
  size_t count;
  HitloomMoveHit hits[MAX_TIED];
  StrikeSort sorts[MAX_TIED];
  Survey *survey;
  HitloomMoveHit pair; /* the one being swept */
} Ties;

static void drop_late_ties(Ties *ties) {
  size_t kept = 0;

  for (size_t i = 0; i < ties->count; i++)
    if (ties->hits[i].time <= ties->survey->until) {
      ties->hits[kept] = ties->hits[i];
      ties->sorts[kept++] = ties->sorts[i];
    }
  ties->count = kept;
}

static void keep_tied_strike(void *user, const Strike *strike) {
  Ties *ties = user;
  size_t slot = 0;

  if (strike->time > ties->survey->until)
    return;
  ties->survey->until = lesser(ties->survey->until, strike->time + ties->moment);
  drop_late_ties(ties);
  while (slot < ties->count && !vec_equal(ties->hits[slot].contact.normal, strike->normal))
    slot++;
  if (slot == ties->count && slot < MAX_TIED)
    ties->count++;
  else if (slot == MAX_TIED)
    slot--;
  else if (strike->sort >= ties->sorts[slot] && strike->time >= ties->hits[slot].time)
    return;
  ties->hits[slot] = ties->pair;
  ties->hits[slot].time = strike->time;
  ties->hits[slot].point = strike->point;
  ties->hits[slot].contact.normal = strike->normal;
  ties->sorts[slot] = strike->sort;
}

static void sweep_tied_pair(Survey *survey, const Limb *ours, const Limb *theirs,
                            const HitloomMoveHit *hit) {
  Ties *ties = survey->user;
  double slack = ties->terrain->slack;
  Core moving;
  Core still;

  ties->pair = *hit;
  ties->pair.contact = limbs_contact(ours, theirs, 0, (HitloomVec2){0, 0});
  hitloom_core_init(&moving, &ours->shape);
  hitloom_core_init(&still, &theirs->shape);
  hitloom_find_strikes(&(Path){survey->move, false, slack, slack, keep_tied_strike, ties}, &moving,
                       &still);
}

/* False when the way is free. */
static bool find_ties(const Terrain *terrain, HitloomVec2 position, HitloomVec2 move, Ties *ties) {
  Survey survey = {position, move, sweep_tied_pair, ties, 1};
  double length = vec_length(move);

  ties->count = 0;
  if (length == 0)
    return false;
  ties->terrain = terrain;
  ties->moment = terrain->slack / 4 / length;
  ties->survey = &survey;
  hitloom_terrain_survey(terrain, &survey);
  ties->survey = NULL;
  return ties->count > 0;
}

/* Takes away `share` times the part of `velocity` that lies along `normal`. */
static HitloomVec2 deflect(HitloomVec2 velocity, HitloomVec2 normal, double share) {
  return vec_along(velocity, normal, -share * vec_dot(velocity, normal));
}

/* At a seam, the side of the next tile is struck in the same moment as the floor. The real surface
 * is the one that can be followed, so that ranks highest; then a flat one; then a glancing one. */
static double rank_tie(const Ties *ties, size_t index, HitloomVec2 position, HitloomVec2 move) {
  const Terrain *terrain = ties->terrain;
  HitloomVec2 along = deflect(vec_unit(move), ties->hits[index].contact.normal, 1);
  double glance = vec_length(along);
  Ties ahead;
  bool followed =
      glance > 0 && !find_ties(terrain, vec_along(position, move, ties->hits[index].time),
                               vec_scale(along, TRIAL_SLACKS * terrain->slack / glance), &ahead);
  bool flat = ties->sorts[index] != STRIKE_CURVE;

  if (followed && flat)
    return 6 + glance;
  /* Where nothing can be followed, the squarest hit is the one that stops it. */
  return flat ? 3 + (ties->sorts[index] == STRIKE_FACE) - glance : followed;
}

/* The hit's time is a share of `move`. */
static bool next_hit(const Terrain *terrain, HitloomVec2 position, HitloomVec2 move,
                     HitloomMoveHit *hit) {
  double best = -1;
  Ties ties;

  if (!find_ties(terrain, position, move, &ties))
    return false;
  *hit = ties.hits[0];
  for (size_t i = 0; ties.count > 1 && i < ties.count; i++) {
    double rank = rank_tie(&ties, i, position, move);

    if (rank > best) {
      best = rank;
      *hit = ties.hits[i];
    }
  }
  hit->position = hitloom_terrain_snap(terrain, vec_along(position, move, hit->time));
  return true;
}

static void record_hit(Course *course, const HitloomMoveHit *hit) {
  HitloomVec2 normal = hit->contact.normal;

  if (fabs(normal.y) >= FLOOR_COSINE)
    course->result.sides |= normal.y > 0 ? HITLOOM_SIDE_BELOW : HITLOOM_SIDE_ABOVE;
  else
    course->result.sides |= normal.x > 0 ? HITLOOM_SIDE_RIGHT : HITLOOM_SIDE_LEFT;
  if (course->result.hit_total++ < course->capacity)
    course->hits[course->result.hit_count++] = *hit;
}

/* The velocity after a hit. `pinned` is the normal of the hit before, if that was at this very
 * place, and otherwise zero. */
static HitloomVec2 respond(const Course *course, HitloomVec2 normal, HitloomVec2 pinned,
                           HitloomVec2 intended) {
  HitloomVec2 velocity = course->result.velocity;
  HitloomVec2 slid = deflect(velocity, normal, 1);

  if (course->response == HITLOOM_RESPONSE_STOP)
    return (HitloomVec2){0, 0};
  /* In a gap of its own width it would bounce for ever and get nowhere. */
  if (course->response == HITLOOM_RESPONSE_BOUNCE)
    return vec_dot(normal, pinned) < -1 + 1e-9 ? slid : deflect(velocity, normal, 2);
  if (vec_dot(slid, intended) <= 0 || vec_dot(slid, pinned) > 1e-9 * vec_length(slid))
    return (HitloomVec2){0, 0};
  return slid;
}

void hitloom_course_run(const Terrain *terrain, Course *course) {
  HitloomMoveResult *result = &course->result;
  HitloomVec2 intended = result->velocity;
  HitloomVec2 last_normal = {0, 0};
  HitloomMoveHit hit;
  double left = 1;

  while (next_hit(terrain, result->position, vec_scale(result->velocity, left), &hit)) {
    bool in_place = vec_length(vec_sub(hit.position, result->position)) <= terrain->slack;

    left *= 1 - hit.time;
    hit.time = result->hit_total > 0 ? 1 - left : hit.time;
    record_hit(course, &hit);
    if (course->response == HITLOOM_RESPONSE_NONE) {
      result->position = vec_add(result->position, intended);
      return;
    }
    result->position = hit.position;
    result->velocity =
        respond(course, hit.contact.normal, vec_scale(last_normal, in_place), intended);
    last_normal = hit.contact.normal;
    if (result->hit_total == HITLOOM_MAX_MOVE_HITS)
      return;
  }
  result->position = vec_along(result->position, result->velocity, left);
  if (result->hit_total > 0)
    result->position = hitloom_terrain_snap(terrain, result->position);
}
