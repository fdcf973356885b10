/* relate-shapes.c: the public relation, with short cuts for the commonest pairs of shapes.
 *
 * Whether a close pair hits cannot be foreseen, so these work out every term and do not branch on
 * any. Each gives the answer of hitloom_cores_relate(), or leaves the pair to it. */
#include "sketch.h"

#ifdef __GNUC__
#define RELATE_OUT_OF_LINE __attribute__((noinline))
#define RELATE_STRAIGHT_ON(condition) __builtin_expect(condition, 1)
#else
#define RELATE_OUT_OF_LINE
#define RELATE_STRAIGHT_ON(condition) (condition)
#endif

static HitloomRelation relate_circles(const HitloomCircle *a, const HitloomCircle *b) {
  HitloomVec2 offset = vec_sub(a->center, b->center);
  double radius = a->radius + b->radius;

  return compare_reach(vec_dot(offset, offset), radius * radius);
}

static HitloomRelation relate_circle_to_rect(const HitloomCircle *circle, HitloomRect rect) {
  HitloomVec2 nearest = {lesser(greater(circle->center.x, rect.x), rect.x + rect.w),
                         lesser(greater(circle->center.y, rect.y), rect.y + rect.h)};

  return relate_circles(circle, &(HitloomCircle){nearest, 0});
}

/* How the ends of one capsule lie to the segment of another. */
typedef struct {
  HitloomRelation relation;
  bool straddle; /* they are on either side of its line, and not both past one end */
} CapsuleEnds;

static inline CapsuleEnds relate_capsule_ends(const HitloomCapsule *ends,
                                              const HitloomCapsule *segment) {
  HitloomVec2 along = vec_sub(segment->b, segment->a);
  HitloomVec2 offsets[] = {vec_sub(ends->a, segment->a), vec_sub(ends->b, segment->a)};
  double length_squared = vec_dot(along, along);
  double radius = ends->radius + segment->radius;
  double side[2];
  double past[2];
  double distance_squared[2]; /* times `length_squared` */

  for (int i = 0; i < 2; i++) {
    double reach = vec_dot(offsets[i], along);

    side[i] = vec_cross(along, offsets[i]);
    past[i] = reach - lesser(greater(reach, 0), length_squared);
    distance_squared[i] = side[i] * side[i] + past[i] * past[i];
  }
  return (CapsuleEnds){compare_reach(lesser(distance_squared[0], distance_squared[1]),
                                     radius * radius * length_squared),
                       (side[0] * side[1] < 0) & (past[0] * past[1] <= 0)};
}

/* Neither has equal ends. */
static HitloomRelation relate_capsules(const HitloomCapsule *a, const HitloomCapsule *b) {
  CapsuleEnds of_a = relate_capsule_ends(a, b);
  CapsuleEnds of_b = relate_capsule_ends(b, a);

  return closer_of(closer_of(of_a.relation, of_b.relation),
                   (of_a.straddle & of_b.straddle) * HITLOOM_OVERLAPPING);
}

static HitloomRelation relate_circle_to_capsule(HitloomCircle circle,
                                                const HitloomCapsule *capsule) {
  HitloomCapsule ends = {circle.center, circle.center, circle.radius};

  return relate_capsule_ends(&ends, capsule).relation;
}

RELATE_OUT_OF_LINE static HitloomRelation relate_as_cores(const HitloomShape *a,
                                                          const HitloomShape *b) {
  Core core_a;
  Core core_b;

  if (!hitloom_core_init(&core_a, a) || !hitloom_core_init(&core_b, b))
    return HITLOOM_APART;
  return hitloom_cores_relate(&core_a, &core_b);
}

static bool is_small_polygon(const HitloomShape *shape) {
  return shape->type == HITLOOM_POLYGON && shape->polygon.corners != NULL &&
         shape->polygon.count >= 3 && shape->polygon.count <= SKETCH_CORNERS;
}

/* `outline` is that of `a`. */
static HitloomRelation relate_to_small_polygon(const HitloomShape *a, const HitloomPolygon *outline,
                                               const HitloomShape *b) {
  int findings = sketch_findings(outline, &b->polygon);

  if ((findings & SKETCH_MAY_BE_CONCAVE) != 0 || findings == SKETCH_MAY_BE_APART)
    return relate_as_cores(a, b);
  return (findings == 0) * HITLOOM_OVERLAPPING;
}

static HitloomRelation relate_rect_to_small_polygon(const HitloomShape *a, const HitloomShape *b) {
  Core rect;

  hitloom_core_init(&rect, a);
  return relate_to_small_polygon(a, &(HitloomPolygon){rect.points, rect.count}, b);
}

static bool is_long_capsule(const HitloomShape *shape) {
  if (shape->type != HITLOOM_CAPSULE)
    return false;

  HitloomVec2 along = vec_sub(shape->capsule.b, shape->capsule.a);

  return vec_dot(along, along) > DBL_EPSILON;
}

/* Out of line, so that rects and circles do not pay for its stack frame. */
RELATE_OUT_OF_LINE static HitloomRelation relate_other_shapes(const HitloomShape *one,
                                                              const HitloomShape *other) {
  const HitloomShape *a = one->type <= other->type ? one : other;
  const HitloomShape *b = one->type <= other->type ? other : one;

  if (a->type == HITLOOM_RECT && b->type == HITLOOM_CIRCLE)
    return relate_circle_to_rect(&b->circle, a->rect);
  if (a->type == HITLOOM_RECT && is_small_polygon(b))
    return relate_rect_to_small_polygon(a, b);
  if (a->type == HITLOOM_CIRCLE && is_long_capsule(b))
    return relate_circle_to_capsule(a->circle, &b->capsule);
  if (is_long_capsule(a) && is_long_capsule(b))
    return relate_capsules(&a->capsule, &b->capsule);
  if (is_small_polygon(a) && is_small_polygon(b))
    return relate_to_small_polygon(a, &a->polygon, b);
  return relate_as_cores(a, b);
}

HitloomRelation hitloom_shapes_relate(const HitloomShape *a, const HitloomShape *b) {
  if (a == NULL || b == NULL)
    return HITLOOM_APART;
  /* Two circles take so little that one jump would show. */
  if (RELATE_STRAIGHT_ON(a->type == HITLOOM_CIRCLE && b->type == HITLOOM_CIRCLE))
    return relate_circles(&a->circle, &b->circle);
  if (a->type == HITLOOM_RECT && b->type == HITLOOM_RECT)
    return rects_relate(a->rect, b->rect);
  return relate_other_shapes(a, b);
}
