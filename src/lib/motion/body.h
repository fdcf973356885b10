/* body.h: the shapes by which a sprite or a tile takes part in a query. */
#ifndef HITLOOM_BODY_H
#define HITLOOM_BODY_H

#include "../core.h"
#include "../pose.h"

/* `length` from `start` along `way`. */
static inline HitloomVec2 vec_along(HitloomVec2 start, HitloomVec2 way, double length) {
  return vec_add(start, vec_scale(way, length));
}

static inline HitloomRect rect_widened(HitloomRect rect, double by) {
  return (HitloomRect){rect.x - by, rect.y - by, rect.w + 2 * by, rect.h + 2 * by};
}

/* All that `rect` covers along a move. */
static inline HitloomRect rect_swept(HitloomRect rect, HitloomVec2 move) {
  return (HitloomRect){rect.x + lesser(move.x, 0), rect.y + lesser(move.y, 0),
                       rect.w + fabs(move.x), rect.h + fabs(move.y)};
}

typedef struct {
  Transform transform;
  const HitloomBox *boxes; /* NULL when the body is `rect` */
  size_t count;
  const char *kind; /* of the boxes that count; NULL for all */
  HitloomRect rect;
  const char *rect_name;
} Body;

/* One shape of a body, in the world. It points into itself, so it is not copied. */
typedef struct {
  HitloomShape shape;
  const HitloomBox *box; /* or NULL */
  const char *part;
  size_t next;
  HitloomVec2 corners[HITLOOM_MAX_CORNERS];
} Limb;

/* A sprite's shapes of `kind`, or its bounds. Any other test is HITLOOM_ERROR_CANNOT_SWEEP. */
HitloomStatus hitloom_body_init(Body *body, const HitloomSprite *sprite, HitloomTest test,
                                const char *kind);

/* Goes through a body's shapes, from a `limb->next` of 0. */
bool hitloom_body_next(const Body *body, Limb *limb);

/* Widens the box from `extent->from` to `extent->to` to hold the body. */
void hitloom_body_extend(const Body *body, Edge *extent);

/* An extent that holds nothing. */
static inline Edge empty_extent(void) {
  return (Edge){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
}

static inline HitloomRect extent_rect(Edge extent) {
  return (HitloomRect){extent.from.x, extent.from.y, extent.to.x - extent.from.x,
                       extent.to.y - extent.from.y};
}

static inline HitloomContact limbs_contact(const Limb *a, const Limb *b, double depth,
                                           HitloomVec2 normal) {
  return (HitloomContact){a->part, b->part, a->box, b->box, depth, normal};
}

#endif
