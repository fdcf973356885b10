/* sweep.c: the first contact of two shapes, or of two sprites, along a move. */
#include "../contacts.h"
#include "../rules.h"
#include "../sheet.h"
#include "impact.h"

#include <string.h>

/* Contacts closer in time than this are of one moment. */
#define SAME_MOMENT 1e-13

/* A point in both cores, which meet. */
static HitloomVec2 shared_point(const Core *a, const Core *b) {
  if (b->count > 2 && hitloom_polygon_locate(b, a->points[0]) != HITLOOM_APART)
    return a->points[0];
  if (hitloom_cores_nest(a, b))
    return b->points[0];
  for (size_t i = 0; i < core_edge_count(a); i++)
    for (size_t j = 0; j < core_edge_count(b); j++) {
      Edge ours = core_edge(a, i);
      Edge theirs = core_edge(b, j);

      if (hitloom_edges_cross(ours, theirs))
        return vec_along(ours.from, vec_sub(ours.to, ours.from),
                         edge_side(theirs, ours.from) /
                             (edge_side(theirs, ours.from) - edge_side(theirs, ours.to)));
    }

  Approach approach = hitloom_cores_approach(a, b);

  return vec_along(approach.on_a, approach.to_b,
                   a->radius > 0 ? a->radius / (a->radius + b->radius) : 0);
}

/* The impact, if any, of two valid shapes as they stand at `time`. */
static HitloomImpact impact_in_place(const HitloomShape *a, const HitloomShape *b, bool touching,
                                     double time) {
  HitloomMeasure measure;
  Core core_a;
  Core core_b;

  if (hitloom_shapes_relate(a, b) < (touching ? HITLOOM_TOUCHING : HITLOOM_OVERLAPPING))
    return (HitloomImpact){.hit = false};
  hitloom_core_init(&core_a, a);
  hitloom_core_init(&core_b, b);
  hitloom_shapes_measure(a, b, &measure);
  return (HitloomImpact){true, time, measure.normal, shared_point(&core_a, &core_b)};
}

static HitloomImpact impact_at_end(const HitloomShape *a, HitloomVec2 move_a, const HitloomShape *b,
                                   HitloomVec2 move_b, bool touching) {
  HitloomVec2 corners_a[HITLOOM_MAX_CORNERS];
  HitloomVec2 corners_b[HITLOOM_MAX_CORNERS];
  Transform shift = {.position = move_a, .mirror = {1, 1}, .scale = 1, .cosine = 1};
  HitloomShape end_a = hitloom_transform_shape(&shift, a, corners_a);

  shift.position = move_b;

  HitloomShape end_b = hitloom_transform_shape(&shift, b, corners_b);

  return impact_in_place(&end_a, &end_b, touching, 1);
}

typedef struct {
  HitloomVec2 move;
  Strike strike; /* its time is infinite until one is found */
} FirstStrike;

/* Ties go to the surer normal and then to the more glancing, whichever shape is called A. */
static bool strike_precedes(const Strike *one, const Strike *other, HitloomVec2 move) {
  if (fabs(one->time - other->time) > SAME_MOMENT)
    return one->time < other->time;
  if (one->sort != other->sort)
    return one->sort < other->sort;
  if (vec_dot(one->normal, move) != vec_dot(other->normal, move))
    return vec_dot(one->normal, move) < vec_dot(other->normal, move);
  return vec_cross(one->normal, move) < vec_cross(other->normal, move);
}

static void keep_first_strike(void *user, const Strike *strike) {
  FirstStrike *first = user;

  if (strike_precedes(strike, &first->strike, first->move))
    first->strike = *strike;
}

/* The sum of a core's coordinates, as a measure of their rounding. NaN if the core is unsound. */
static double core_magnitude(const Core *core) {
  double sum = 0;

  for (size_t i = 0; i < core->count; i++)
    sum += fabs(core->points[i].x) + fabs(core->points[i].y);
  return core->radius >= 0 ? sum / (double)core->count + core->radius : NAN;
}

HitloomStatus hitloom_shapes_sweep(const HitloomShape *a, HitloomVec2 move_a, const HitloomShape *b,
                                   HitloomVec2 move_b, bool touching, HitloomImpact *impact) {
  FirstStrike first = {vec_sub(move_a, move_b), {.time = INFINITY}};
  Core core_a;
  Core core_b;

  if (impact == NULL)
    return HITLOOM_ERROR_INVALID;
  memset(impact, 0, sizeof *impact);
  if (a == NULL || b == NULL || !position_is_valid(move_a) || !position_is_valid(move_b) ||
      !hitloom_core_init(&core_a, a) || !hitloom_core_init(&core_b, b))
    return HITLOOM_ERROR_INVALID;

  double slack = 1e-10 + 1e-15 * (core_magnitude(&core_a) + core_magnitude(&core_b));
  HitloomRect covered = rect_swept(rect_widened(hitloom_shape_bounds(a), 1e-6), first.move);

  if (!isfinite(slack))
    return HITLOOM_ERROR_INVALID;
  if (rects_relate(covered, hitloom_shape_bounds(b)) == HITLOOM_APART)
    return HITLOOM_OK;
  *impact = impact_in_place(a, b, touching, 0);
  if (impact->hit)
    return HITLOOM_OK;
  hitloom_find_strikes(&(Path){first.move, touching, slack, 0, keep_first_strike, &first}, &core_a,
                       &core_b);
  /* At the very end, the exact relation has the last word. */
  if (first.strike.time >= 1 - SAME_MOMENT)
    *impact = impact_at_end(a, move_a, b, move_b, touching);
  if (first.strike.time < 1 - SAME_MOMENT || (impact->hit && first.strike.time <= 1))
    *impact = (HitloomImpact){true, first.strike.time, first.strike.normal,
                              vec_along(first.strike.point, move_b, first.strike.time)};
  return HITLOOM_OK;
}

static void note_swept_contact(const Limb *a, const Limb *b, const HitloomImpact *impact,
                               HitloomSweepVerdict *verdict, ContactList *list) {
  HitloomContact contact = limbs_contact(a, b, 0, impact->normal);

  if (!verdict->hit || impact->time < verdict->time - SAME_MOMENT) {
    list->count = list->total = 0;
    verdict->time = impact->time;
    verdict->hit = true;
  }
  if (impact->time > verdict->time + SAME_MOMENT)
    return;
  verdict->time = lesser(verdict->time, impact->time);
  if (list->capacity > 0)
    hitloom_contacts_add(list, &contact);
}

/* For bodies that do not meet at the start. */
static void sweep_bodies(const Body bodies[2], const HitloomVec2 moves[2],
                         const HitloomRules *rules, HitloomSweepVerdict *verdict,
                         ContactList *list) {
  HitloomImpact impact;
  Limb a;
  Limb b;

  for (a.next = 0; hitloom_body_next(&bodies[0], &a);)
    for (b.next = 0; hitloom_body_next(&bodies[1], &b);) {
      if (a.box != NULL && b.box != NULL &&
          !hitloom_rules_allow(rules, a.box->part->desc.kind, b.box->part->desc.kind))
        continue;
      hitloom_shapes_sweep(&a.shape, moves[0], &b.shape, moves[1], rules->touching, &impact);
      if (impact.hit)
        note_swept_contact(&a, &b, &impact, verdict, list);
    }
  hitloom_contacts_sort(list);
  verdict->contact_count = list->count;
  verdict->contact_total = list->total;
}

HitloomStatus hitloom_sweep(const HitloomSprite *a, HitloomVec2 move_a, const HitloomSprite *b,
                            HitloomVec2 move_b, const HitloomRules *rules,
                            HitloomSweepVerdict *verdict, HitloomContact *contacts,
                            size_t capacity) {
  HitloomRules chosen;
  HitloomVerdict start;
  Body bodies[2];

  if (verdict == NULL)
    return HITLOOM_ERROR_INVALID;
  memset(verdict, 0, sizeof *verdict);
  if (a == NULL || a->frame == NULL || b == NULL || b->frame == NULL ||
      !position_is_valid(move_a) || !position_is_valid(move_b))
    return HITLOOM_ERROR_INVALID;

  HitloomStatus status = hitloom_rules_choose(rules, a->frame->sheet, b->frame->sheet, &chosen);

  if (status == HITLOOM_OK)
    status = hitloom_body_init(&bodies[0], a, chosen.test, NULL);
  if (status == HITLOOM_OK)
    status = hitloom_body_init(&bodies[1], b, chosen.test, NULL);
  if (status == HITLOOM_OK)
    status = hitloom_collide(a, b, rules, &start, contacts, capacity);
  if (status != HITLOOM_OK)
    return status;

  ContactList list = hitloom_contacts_begin(a, b, contacts, capacity);

  if (start.hit)
    *verdict = (HitloomSweepVerdict){true, 0, start.contact_count, start.contact_total};
  else
    sweep_bodies(bodies, (HitloomVec2[]){move_a, move_b}, &chosen, verdict, &list);
  return HITLOOM_OK;
}
