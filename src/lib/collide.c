/* collide.c: the six tests, and the nearest shapes of two sprites. */
#include "contacts.h"
#include "core.h"
#include "pixels.h"
#include "rules.h"
#include "sheet.h"

#include <string.h>

typedef struct {
  const HitloomSprite *a, *b;
  Transform transform_a, transform_b;
  HitloomRules rules;
} Query;

static bool init_transform(Transform *transform, const HitloomSprite *sprite) {
  return sprite != NULL && sprite->frame != NULL &&
         hitloom_transform_init(transform, sprite->frame->desc.origin, &sprite->pose);
}

static HitloomStatus begin_query(Query *query, const HitloomSprite *a, const HitloomSprite *b,
                                 const HitloomRules *rules) {
  if (!init_transform(&query->transform_a, a) || !init_transform(&query->transform_b, b))
    return HITLOOM_ERROR_INVALID;
  query->a = a;
  query->b = b;
  return hitloom_rules_choose(rules, a->frame->sheet, b->frame->sheet, &query->rules);
}

static bool meets(const Query *query, HitloomRelation relation) {
  return relation >= (query->rules.touching ? HITLOOM_TOUCHING : HITLOOM_OVERLAPPING);
}

/* Goes through the pairs of boxes whose kinds may meet, posing each. */
typedef struct {
  size_t next;
  const HitloomBox *box_a, *box_b;
  HitloomShape shape_a, shape_b;
  HitloomVec2 corners_a[HITLOOM_MAX_CORNERS], corners_b[HITLOOM_MAX_CORNERS];
} BoxPair;

static void begin_pairs(BoxPair *pair) {
  pair->next = 0;
  pair->box_a = NULL;
}

static bool next_pair(const Query *query, BoxPair *pair) {
  const HitloomFrame *a = query->a->frame;
  const HitloomFrame *b = query->b->frame;

  while (pair->next < a->box_count * b->box_count) {
    const HitloomBox *box_a = &a->boxes[pair->next / b->box_count];
    const HitloomBox *box_b = &b->boxes[pair->next++ % b->box_count];

    if (!hitloom_rules_allow(&query->rules, box_a->part->desc.kind, box_b->part->desc.kind))
      continue;
    if (box_a != pair->box_a)
      pair->shape_a =
          hitloom_transform_shape(&query->transform_a, &box_a->desc.shape, pair->corners_a);
    pair->shape_b =
        hitloom_transform_shape(&query->transform_b, &box_b->desc.shape, pair->corners_b);
    pair->box_a = box_a;
    pair->box_b = box_b;
    return true;
  }
  return false;
}

/* A floor under the gap between the pair; below zero when their bounds overlap. The slack
 * covers rounding in the bounds. */
static double least_gap(const BoxPair *pair) {
  HitloomRect a = hitloom_shape_bounds(&pair->shape_a);
  HitloomRect b = hitloom_shape_bounds(&pair->shape_b);

  return greater(greater(b.x - (a.x + a.w), a.x - (b.x + b.w)),
                 greater(b.y - (a.y + a.h), a.y - (b.y + b.h))) -
         1e-6;
}

static HitloomContact make_contact(const BoxPair *pair, const HitloomMeasure *measure) {
  return (HitloomContact){pair->box_a->desc.part, pair->box_b->desc.part, pair->box_a, pair->box_b,
                          measure->depth,         measure->normal};
}

/* With `masks` (A's, then B's), a pair counts only if it holds a shared pixel. */
static bool test_shapes(const Query *query, const PlacedMask *masks, ContactList *contacts) {
  BoxPair pair;
  HitloomMeasure measure;

  for (begin_pairs(&pair); next_pair(query, &pair);) {
    if (least_gap(&pair) > 0 || !meets(query, hitloom_shapes_relate(&pair.shape_a, &pair.shape_b)))
      continue;
    if (masks != NULL &&
        !hitloom_pixels_meet_inside(&masks[0], &masks[1], &pair.shape_a, &pair.shape_b))
      continue;
    if (contacts->capacity == 0)
      return true;
    hitloom_measure_in_order(&pair.shape_a, &pair.shape_b, contacts->b_leads, &measure);

    HitloomContact contact = make_contact(&pair, &measure);

    hitloom_contacts_add(contacts, &contact);
  }
  hitloom_contacts_sort(contacts);
  return contacts->total > 0;
}

static HitloomStatus measure_bounds(const Query *query, bool b_leads, HitloomNearest *nearest) {
  const HitloomFrameDesc *a = &query->a->frame->desc;
  const HitloomFrameDesc *b = &query->b->frame->desc;
  HitloomShape shape_a = {.type = HITLOOM_RECT, .rect = area_to_rect(a->bounds)};
  HitloomShape shape_b = {.type = HITLOOM_RECT, .rect = area_to_rect(b->bounds)};
  HitloomVec2 corners_a[HITLOOM_MAX_CORNERS];
  HitloomVec2 corners_b[HITLOOM_MAX_CORNERS];

  if (!a->has_bounds || !b->has_bounds)
    return HITLOOM_ERROR_NO_PIXELS;
  if (a->bounds.w == 0 || b->bounds.w == 0)
    return HITLOOM_OK;
  shape_a = hitloom_transform_shape(&query->transform_a, &shape_a, corners_a);
  shape_b = hitloom_transform_shape(&query->transform_b, &shape_b, corners_b);
  nearest->found = true;
  return hitloom_measure_in_order(&shape_a, &shape_b, b_leads, &nearest->measure);
}

static HitloomStatus test_bounds(const Query *query, ContactList *contacts, bool *hit) {
  HitloomNearest bounds = {.found = false};
  HitloomStatus status = measure_bounds(query, contacts->b_leads, &bounds);

  *hit = bounds.found && meets(query, bounds.measure.relation);
  if (*hit && contacts->capacity > 0) {
    contacts->items[0] = (HitloomContact){
        "bounds", "bounds", NULL, NULL, bounds.measure.depth, bounds.measure.normal};
    contacts->count = contacts->total = 1;
  }
  return status;
}

static HitloomStatus test_pixels(const Query *query, ContactList *contacts, bool *hit) {
  PlacedMask masks[2];
  HitloomStatus status = hitloom_place_masks(query->a, query->b, &masks[0], &masks[1]);

  if (status != HITLOOM_OK)
    return status;
  if (query->rules.test == HITLOOM_TEST_PIXELS_IN_SHAPES)
    *hit = test_shapes(query, masks, contacts);
  else
    *hit = hitloom_pixels_meet(&masks[0], &masks[1]) &&
           (query->rules.test == HITLOOM_TEST_PIXELS || test_shapes(query, NULL, contacts));
  return HITLOOM_OK;
}

bool hitloom_sprite_outer_box(const HitloomSprite *sprite, HitloomRect *box) {
  HitloomVec2 low = {INFINITY, INFINITY};
  HitloomVec2 high = {-INFINITY, -INFINITY};
  HitloomVec2 corners[HITLOOM_MAX_CORNERS];
  Transform transform;

  if (box == NULL || !init_transform(&transform, sprite) || sprite->frame->box_count == 0)
    return false;
  for (size_t i = 0; i < sprite->frame->box_count; i++) {
    HitloomShape posed =
        hitloom_transform_shape(&transform, &sprite->frame->boxes[i].desc.shape, corners);
    HitloomRect bounds = hitloom_shape_bounds(&posed);

    low = (HitloomVec2){lesser(low.x, bounds.x), lesser(low.y, bounds.y)};
    high =
        (HitloomVec2){greater(high.x, bounds.x + bounds.w), greater(high.y, bounds.y + bounds.h)};
  }
  *box = (HitloomRect){low.x, low.y, high.x - low.x, high.y - low.y};
  return true;
}

static bool test_leading_edge(const Query *query) {
  HitloomRect a;
  HitloomRect b;

  if (!hitloom_sprite_outer_box(query->a, &a) || !hitloom_sprite_outer_box(query->b, &b))
    return false;

  double edge = query->a->pose.flip & HITLOOM_FLIP_X ? a.x : a.x + a.w;
  double margin = lesser(lesser(edge - b.x, b.x + b.w - edge), a.y + a.h - b.y);

  return query->rules.touching ? margin >= 0 : margin > 0;
}

HitloomStatus hitloom_collide(const HitloomSprite *a, const HitloomSprite *b,
                              const HitloomRules *rules, HitloomVerdict *verdict,
                              HitloomContact *contacts, size_t capacity) {
  Query query;

  if (verdict == NULL)
    return HITLOOM_ERROR_INVALID;
  memset(verdict, 0, sizeof *verdict);
  if (contacts == NULL && capacity > 0)
    return HITLOOM_ERROR_INVALID;

  HitloomStatus status = begin_query(&query, a, b, rules);

  if (status != HITLOOM_OK)
    return status;

  ContactList list = hitloom_contacts_begin(a, b, contacts, capacity);

  if (test_needs_masks(query.rules.test))
    status = test_pixels(&query, &list, &verdict->hit);
  else if (query.rules.test == HITLOOM_TEST_BOUNDS)
    status = test_bounds(&query, &list, &verdict->hit);
  else if (query.rules.test == HITLOOM_TEST_LEADING_EDGE)
    verdict->hit = test_leading_edge(&query);
  else
    verdict->hit = test_shapes(&query, NULL, &list);
  verdict->contact_count = list.count;
  verdict->contact_total = list.total;
  return status;
}

static bool is_nearer(const ContactList *order, const BoxPair *pair, const HitloomMeasure *measure,
                      const HitloomNearest *nearest) {
  double distance = measure->gap - measure->depth;
  double to_beat = nearest->measure.gap - nearest->measure.depth;
  HitloomContact ours = {.box_a = pair->box_a, .box_b = pair->box_b};
  HitloomContact theirs = {.box_a = nearest->box_a, .box_b = nearest->box_b};

  return !nearest->found || distance < to_beat ||
         (distance == to_beat && hitloom_contact_precedes(order, &ours, &theirs));
}

HitloomStatus hitloom_nearest(const HitloomSprite *a, const HitloomSprite *b,
                              const HitloomRules *rules, HitloomNearest *nearest) {
  Query query;
  BoxPair pair;
  HitloomMeasure measure;

  if (nearest == NULL)
    return HITLOOM_ERROR_INVALID;
  memset(nearest, 0, sizeof *nearest);

  HitloomStatus status = begin_query(&query, a, b, rules);

  if (status != HITLOOM_OK)
    return status;

  ContactList order = hitloom_contacts_begin(a, b, NULL, 0);

  if (query.rules.test == HITLOOM_TEST_BOUNDS)
    return measure_bounds(&query, order.b_leads, nearest);
  for (begin_pairs(&pair); next_pair(&query, &pair);) {
    if (nearest->found && least_gap(&pair) > nearest->measure.gap)
      continue;
    hitloom_measure_in_order(&pair.shape_a, &pair.shape_b, order.b_leads, &measure);
    if (is_nearer(&order, &pair, &measure, nearest))
      *nearest = (HitloomNearest){true, pair.box_a, pair.box_b, measure};
  }
  return HITLOOM_OK;
}
