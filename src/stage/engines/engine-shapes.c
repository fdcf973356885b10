/* engine-shapes.c: shapes as an engine holds them, and its verdict on each pair. */
#include "base/base-text.h"
#include "doc/doc-shape.h"
#include "stage/engines/engine.h"

#include <math.h>

/* Epsilons of the largest coordinate that an engine's sums may be off by. */
#define ROUNDING_STEPS 4

/* The library reports no gap or depth between zero and about this many px. */
#define LEAST_ERROR 1e-11

#define LENGTH_SLACK 1e-6 /* px */

typedef struct {
  HitloomShape drawn; /* as Hitloom tests it */
  HitloomShape given; /* that, or the box that stands in for it */
  HitloomShape held;  /* that, after the engine's rounding */
  HitloomRect extent; /* of `drawn` */
  const char *stand_in;
} Figure;

HitloomShape engine_pose(const EngineSprite *sprite, const HitloomShape *shape,
                         HitloomVec2 corners[HITLOOM_MAX_CORNERS]) {
  HitloomShape posed = *shape;

  hitloom_shape_pose(shape, hitloom_frame_desc(sprite->posed.frame)->origin, &sprite->posed.pose,
                     corners, &posed);
  return posed;
}

static const char *name_stand_in(HitloomShapeType type) {
  switch (type) {
  case HITLOOM_CIRCLE:
    return _("It has no circles, so the box around one stands in.");
  case HITLOOM_CAPSULE:
    return _("It has no capsules, so the box around one stands in.");
  case HITLOOM_POINT:
    return _("A box of no size stands in for a point.");
  default:
    return _("It has no polygons or turned boxes, so the upright box around one stands in.");
  }
}

/* A posed length is a difference of corners, so a whole one may have come out a hair short. */
static double cut_length(double length, double steps) {
  return trunc((length + LENGTH_SLACK) * steps) / steps;
}

static HitloomShape round_shape(const StageEngine *engine, HitloomShape shape) {
  double steps = engine->steps;

  if (shape.type == HITLOOM_RECT && steps > 0) {
    HitloomRect box = shape.rect;

    shape.rect = (HitloomRect){trunc(box.x * steps) / steps, trunc(box.y * steps) / steps,
                               cut_length(box.w, steps), cut_length(box.h, steps)};
  } else if (shape.type == HITLOOM_CIRCLE && engine->floors_radius) {
    double lost = shape.circle.radius - floor(shape.circle.radius);

    shape.circle.center.x -= lost;
    shape.circle.center.y -= lost;
    shape.circle.radius -= lost;
  }
  return shape;
}

static Figure hold(const StageEngine *engine, HitloomShape drawn) {
  Figure figure = {.drawn = drawn, .given = drawn, .extent = hitloom_shape_bounds(&drawn)};

  if ((engine->shapes & ENGINE_SHAPE(drawn.type)) == 0) {
    figure.given = doc_shape_from_rect(figure.extent);
    figure.stand_in = name_stand_in(drawn.type);
  }
  figure.held = round_shape(engine, figure.given);
  return figure;
}

static gboolean is_empty_box(const HitloomShape *shape) {
  return shape->type == HITLOOM_RECT && (shape->rect.w == 0 || shape->rect.h == 0);
}

/* The library takes no shape of zero size but a point. */
static HitloomShape measurable(const HitloomShape *shape) {
  if (is_empty_box(shape))
    return (HitloomShape){.type = HITLOOM_POINT, .point = {shape->rect.x, shape->rect.y}};
  if (shape->type == HITLOOM_CIRCLE && shape->circle.radius == 0)
    return (HitloomShape){.type = HITLOOM_POINT, .point = shape->circle.center};
  return *shape;
}

static double box_clearance(HitloomRect a, HitloomRect b) {
  return fmax(fmax(b.x - (a.x + a.w), a.x - (b.x + b.w)),
              fmax(b.y - (a.y + a.h), a.y - (b.y + b.h)));
}

/* The gap, or minus the depth. Boxes with no skin are compared edge by edge, as engines do. */
static double clearance(const StageEngine *engine, const HitloomShape *a, const HitloomShape *b) {
  if (a->type == HITLOOM_RECT && b->type == HITLOOM_RECT && engine->skin == 0)
    return box_clearance(a->rect, b->rect);

  HitloomShape first = measurable(a);
  HitloomShape second = measurable(b);
  HitloomMeasure measure = {0};

  hitloom_shapes_measure(&first, &second, &measure);
  return measure.gap - measure.depth;
}

static double skin_of(const StageEngine *engine, const Figure *figure) {
  return figure->held.type == HITLOOM_RECT || figure->held.type == HITLOOM_POLYGON ? engine->skin
                                                                                   : 0;
}

/* How an engine compares two figures. */
typedef struct {
  EnginePairing pairing;
  double limit;       /* the clearance at which a hit begins */
  gboolean inclusive; /* exactly that much is a hit */
  gboolean empty;     /* they miss wherever they are */
  double error;       /* px that its floating point may be off by */
} Terms;

static Terms settle_terms(const StageEngine *engine, const Figure *a, const Figure *b) {
  EnginePairing pairing = (a->held.type == HITLOOM_CIRCLE) + (b->held.type == HITLOOM_CIRCLE);
  HitloomRect both = doc_rect_union(a->extent, b->extent);
  double largest = fmax(fabs(both.x), fabs(both.y)) + both.w + both.h;

  return (Terms){pairing, skin_of(engine, a) + skin_of(engine, b) - engine->least_overlap,
                 pairing == ENGINE_BOXES ? engine->boxes_touch : engine->circles_touch,
                 engine->empty_misses && pairing == ENGINE_BOXES &&
                     (is_empty_box(&a->held) || is_empty_box(&b->held)),
                 LEAST_ERROR + ROUNDING_STEPS * engine->epsilon * largest};
}

static gboolean is_hit(const Terms *terms, double distance) {
  return !terms->empty &&
         (distance < terms->limit || (terms->inclusive && distance == terms->limit));
}

static gboolean are_far_apart(const Terms *terms, const Figure *a, const Figure *b) {
  return fmin(box_clearance(a->extent, b->extent),
              box_clearance(hitloom_shape_bounds(&a->held), hitloom_shape_bounds(&b->held))) >
         1 + terms->error;
}

static const char *find_reason(const StageEngine *engine, const Terms *terms, const Figure *a,
                               const Figure *b, double distance) {
  if (terms->empty)
    return _("A box with no width or height hits nothing.");
  if (is_hit(terms, distance) != is_hit(terms, clearance(engine, &a->given, &b->given)))
    return _(engine->rounding);
  if (terms->limit < 0)
    return _("Boxes must share a whole pixel.");
  if (terms->limit > 0)
    return _("Each box and polygon has a skin of 0.01 units, which hits too.");
  if (fabs(distance) > terms->error)
    return NULL; /* the stand-in alone */
  return terms->inclusive ? _("It counts touching as a hit.") : _("It counts touching as a miss.");
}

static StageEngineAnswer judge_pair(const StageEngine *engine, const Figure *a, const Figure *b,
                                    const HitloomRules *rules) {
  Terms terms = settle_terms(engine, a, b);
  const char *function = engine->functions[terms.pairing];
  StageEngineAnswer answer = {.function =
                                  function != NULL ? function : engine->functions[ENGINE_BOXES],
                              .stand_in = a->stand_in != NULL ? a->stand_in : b->stand_in};

  if (are_far_apart(&terms, a, b))
    return answer;

  double distance = clearance(engine, &a->held, &b->held);
  gboolean ours = hitloom_shapes_relate(&a->drawn, &b->drawn) >=
                  (rules->touching ? HITLOOM_TOUCHING : HITLOOM_OVERLAPPING);

  answer.hit = is_hit(&terms, distance);
  answer.borderline = engine->epsilon > 0 && !terms.empty &&
                      fmin(fabs(distance), fabs(distance - terms.limit)) <= terms.error;
  if ((answer.hit || answer.borderline) && answer.stand_in != NULL)
    answer.outcome = STAGE_ENGINE_CANNOT_SAY;
  else if (answer.borderline)
    answer.outcome = STAGE_ENGINE_BORDERLINE;
  else
    answer.outcome = answer.hit ? STAGE_ENGINE_HIT : STAGE_ENGINE_MISS;
  if (answer.hit != ours || answer.borderline)
    answer.reason = find_reason(engine, &terms, a, b, distance);
  return answer;
}

/* The pair that comes nearest to a sure hit decides. Of two alike, the one with more to tell. */
static gboolean outranks(const StageEngineAnswer *ours, const StageEngineAnswer *theirs) {
  if (ours->hit != theirs->hit)
    return ours->hit;
  if (ours->borderline != theirs->borderline)
    return ours->hit ? theirs->borderline : ours->borderline;
  if (ours->outcome != theirs->outcome)
    return ours->outcome > theirs->outcome;
  return ours->reason != NULL && theirs->reason == NULL;
}

static const char *kind_of(const HitloomBox *box) {
  return hitloom_part_desc(hitloom_box_part(box))->kind;
}

StageEngineAnswer engine_judge_shapes(const StageEngine *engine, const EngineSprite *a,
                                      const EngineSprite *b, const HitloomRules *rules) {
  StageEngineAnswer best = {.function = engine->functions[ENGINE_BOXES]};
  gboolean first = TRUE;
  HitloomVec2 corners_a[HITLOOM_MAX_CORNERS];
  HitloomVec2 corners_b[HITLOOM_MAX_CORNERS];

  for (gsize i = 0; i < hitloom_frame_box_count(a->posed.frame); i++) {
    const HitloomBox *box_a = hitloom_frame_box(a->posed.frame, i);
    Figure ours = hold(engine, engine_pose(a, &hitloom_box_desc(box_a)->shape, corners_a));

    for (gsize j = 0; j < hitloom_frame_box_count(b->posed.frame); j++) {
      const HitloomBox *box_b = hitloom_frame_box(b->posed.frame, j);

      if (!hitloom_rules_allow(rules, kind_of(box_a), kind_of(box_b)))
        continue;

      Figure theirs = hold(engine, engine_pose(b, &hitloom_box_desc(box_b)->shape, corners_b));
      StageEngineAnswer answer = judge_pair(engine, &ours, &theirs, rules);

      if (first || outranks(&answer, &best))
        best = answer;
      first = FALSE;
    }
  }
  return best;
}

/* FALSE when blank art leaves the engine with no box. */
static gboolean hold_bounds(const StageEngine *engine, const EngineSprite *sprite,
                            HitloomVec2 corners[HITLOOM_MAX_CORNERS], Figure *figure) {
  HitloomArea bounds = hitloom_frame_desc(sprite->posed.frame)->bounds;
  HitloomShape box = doc_shape_from_rect(doc_rect_from_area(bounds));

  *figure = hold(engine, engine_pose(sprite, &box, corners));
  if (engine->art == ENGINE_ART_MAKECODE && !engine_is_turned(sprite))
    figure->held.rect = engine_makecode_hitbox(sprite);
  return bounds.w > 0;
}

StageEngineAnswer engine_judge_bounds(const StageEngine *engine, const EngineSprite *a,
                                      const EngineSprite *b, const HitloomRules *rules) {
  StageEngineAnswer answer = {.function = engine->functions[ENGINE_BOXES]};
  HitloomVec2 corners[2][HITLOOM_MAX_CORNERS];
  Figure figures[2];
  gboolean a_has_box = hold_bounds(engine, a, corners[0], &figures[0]);
  gboolean b_has_box = hold_bounds(engine, b, corners[1], &figures[1]);

  if (a_has_box && b_has_box)
    return judge_pair(engine, &figures[0], &figures[1], rules);
  if (engine->art == ENGINE_ART_MAKECODE && !engine_is_turned(a) && !engine_is_turned(b) &&
      box_clearance(figures[0].held.rect, figures[1].held.rect) <= -engine->least_overlap) {
    answer.outcome = STAGE_ENGINE_HIT;
    answer.hit = TRUE;
    answer.reason = _("Blank art has an inside-out hitbox, which hits within a larger one.");
  }
  return answer;
}
