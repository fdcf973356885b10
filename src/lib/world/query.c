/* query.c: the shapes of a world at a point, in an area or along a ray. */
#include "../core.h"
#include "../pose.h"
#include "../sheet.h"
#include "../utf8.h"
#include "world.h"

typedef struct {
  const HitloomWorld *world;
  HitloomFilter filter;
  HitloomShape shape;
  bool is_ray;
  HitloomVec2 move; /* of a ray, whose shape is its first point */
  WorldBox around;
  HitloomWorldHit *hits; /* until sorted, a heap with the last in order on top */
  size_t count, capacity, total;
} WorldSearch;

static bool search_precedes(const HitloomWorldHit *one, const HitloomWorldHit *other) {
  if (one->time != other->time)
    return one->time < other->time;
  if (one->handle != other->handle || one->box == NULL || other->box == NULL)
    return world_slot(one->handle) < world_slot(other->handle);

  int32_t ours = one->box->part->desc.priority;
  int32_t theirs = other->box->part->desc.priority;

  return ours != theirs ? ours > theirs : one->box < other->box;
}

/* Puts `hit` into the heap of the first `count` hits, from the free place `hole` down. */
static void search_sift(HitloomWorldHit *hits, size_t count, size_t hole, HitloomWorldHit hit) {
  for (size_t child = 2 * hole + 1; child < count; child = 2 * hole + 1) {
    child += child + 1 < count && search_precedes(&hits[child], &hits[child + 1]);
    if (!search_precedes(&hit, &hits[child]))
      break;
    hits[hole] = hits[child];
    hole = child;
  }
  hits[hole] = hit;
}

static void search_make_heap(WorldSearch *search) {
  for (size_t i = search->count / 2; i-- > 0;)
    search_sift(search->hits, search->count, i, search->hits[i]);
}

static void search_keep(WorldSearch *search, const HitloomWorldHit *hit) {
  search->total++;
  if (search->count < search->capacity) {
    search->hits[search->count++] = *hit;
    if (search->count == search->capacity)
      search_make_heap(search);
  } else if (search->count > 0 && search_precedes(hit, &search->hits[0])) {
    search_sift(search->hits, search->count, 0, *hit);
  }
}

static void search_sort(WorldSearch *search) {
  search_make_heap(search);
  for (size_t count = search->count; count-- > 1;) {
    HitloomWorldHit displaced = search->hits[count];

    search->hits[count] = search->hits[0];
    search_sift(search->hits, count, 0, displaced);
  }
}

static void search_shape(WorldSearch *search, const Transform *transform, const HitloomShape *shape,
                         HitloomWorldHit hit) {
  HitloomVec2 corners[HITLOOM_MAX_CORNERS];
  HitloomShape posed = hitloom_transform_shape(transform, shape, corners);
  HitloomRelation least = search->world->rules.touching ? HITLOOM_TOUCHING : HITLOOM_OVERLAPPING;
  HitloomImpact impact = {.hit = false};

  if (!search->is_ray) {
    impact.hit = hitloom_shapes_relate(&search->shape, &posed) >= least;
  } else if (hitloom_shapes_sweep(&search->shape, search->move, &posed, (HitloomVec2){0, 0},
                                  search->world->rules.touching, &impact) == HITLOOM_OK) {
    hit.time = impact.time;
    hit.point = impact.point;
    hit.normal = vec_sub((HitloomVec2){0, 0}, impact.normal);
  }
  if (impact.hit)
    search_keep(search, &hit);
}

/* Whether the box lies wholly to one side of a ray's line. False for other searches. */
static bool search_passes_by(const WorldSearch *search, const WorldPlace *place) {
  WorldBox reach = place->reach;
  HitloomVec2 half = {((double)reach.right - reach.left) / 2,
                      ((double)reach.bottom - reach.top) / 2};
  HitloomVec2 centre =
      vec_add(place->position, vec_add((HitloomVec2){reach.left, reach.top}, half));

  return search->is_ray && fabs(vec_cross(search->move, vec_sub(centre, search->shape.point))) >
                               fabs(search->move.x) * half.y + fabs(search->move.y) * half.x;
}

static void search_sprite(WorldSearch *search, size_t slot) {
  const HitloomWorld *world = search->world;
  const WorldMember *member = &world_members(world)[slot];
  HitloomWorldHit hit = {world_handles(world)[slot], member->user, "bounds"};
  HitloomSprite sprite = world_sprite(world, slot);
  const HitloomFrame *frame = sprite.frame;
  const char *kind = search->filter.kind;
  Transform transform;

  if ((member->layers & search->filter.mask) == 0 || hit.handle == search->filter.skip ||
      search_passes_by(search, &world_places(world)[slot]) ||
      !hitloom_transform_init(&transform, frame->desc.origin, &sprite.pose))
    return;
  if (world_goes_by_bounds(world)) {
    HitloomShape bounds = {.type = HITLOOM_RECT, .rect = area_to_rect(frame->desc.bounds)};

    search_shape(search, &transform, &bounds, hit);
    return;
  }
  for (size_t i = 0; i < frame->box_count; i++) {
    hit.box = &frame->boxes[i];
    hit.part = hit.box->desc.part;
    if (kind == NULL || ascii_same_word(kind, hit.box->part->desc.kind))
      search_shape(search, &transform, &hit.box->desc.shape, hit);
  }
}

/* A sprite is taken from the strip where it begins to share rows with the search. */
static void search_strips(WorldSearch *search) {
  const Strips *strips = &search->world->strips;
  const StripLayout *layout = &strips->layout;
  const StripRange *ranges = (const void *)strips->ranges.bytes;
  const uint32_t *entries = (const void *)strips->entries.bytes;
  const WorldBox *boxes = world_boxes(search->world);
  const bool *changed = world_changed(search->world);
  double top = greater(search->around.top, layout->top);
  StripRun run = strips_across(layout, search->around);

  for (int64_t strip = run.first; strip <= run.last; strip++) {
    StripRange range = ranges[strip & layout->wrap];

    for (size_t i = range.begin; i < range.end; i++) {
      size_t slot = entries[i] & STRIP_SLOT_MASK;

      if (boxes_meet(&search->around, &boxes[slot]) && !changed[slot] &&
          ((strip_of(layout, greater(boxes[slot].top, top)) ^ strip) & layout->wrap) == 0)
        search_sprite(search, slot);
    }
  }
}

static void search_world(WorldSearch *search) {
  const HitloomWorld *world = search->world;
  bool by_strips = world->has_strips && world->change_count < world->slot_count;

  if (by_strips)
    search_strips(search);
  for (size_t i = 0; i < (by_strips ? world->change_count : world->slot_count); i++) {
    size_t slot = by_strips ? world_changes(world)[i] : i;

    if (boxes_meet(&search->around, &world_boxes(world)[slot]))
      search_sprite(search, slot);
  }
}

/* `search` has the caller's arguments, and a valid shape unless `status` says otherwise. */
static HitloomStatus search_run(WorldSearch *search, HitloomStatus status,
                                const HitloomFilter *filter, size_t *total) {
  const HitloomWorld *world = search->world;

  if (total != NULL)
    *total = 0;
  if (world == NULL || total == NULL || (search->hits == NULL && search->capacity > 0) ||
      (filter != NULL && !hitloom_adopt(&search->filter, sizeof *filter, filter)))
    return HITLOOM_ERROR_INVALID;
  if (status != HITLOOM_OK)
    return status;

  HitloomRect rect = hitloom_shape_bounds(&search->shape);
  HitloomVec2 move = search->move;

  search->around = (WorldBox){
      (float)(rect.x + lesser(move.x, 0)), (float)(rect.y + lesser(move.y, 0)),
      (float)(rect.x + rect.w + greater(move.x, 0)), (float)(rect.y + rect.h + greater(move.y, 0))};
  if (search->filter.mask == 0)
    search->filter.mask = UINT32_MAX;
  search_world(search);
  search_sort(search);
  *total = search->total;
  return HITLOOM_OK;
}

HitloomStatus hitloom_world_query_point(const HitloomWorld *world, double x, double y,
                                        const HitloomFilter *filter, HitloomWorldHit *hits,
                                        size_t capacity, size_t *total) {
  WorldSearch search = {world, .shape = {.type = HITLOOM_POINT, .point = {x, y}}, .hits = hits,
                        .capacity = capacity};
  bool valid = position_is_valid(search.shape.point);

  return search_run(&search, valid ? HITLOOM_OK : HITLOOM_ERROR_INVALID, filter, total);
}

HitloomStatus hitloom_world_query_area(const HitloomWorld *world, const HitloomShape *area,
                                       const HitloomPose *pose, const HitloomFilter *filter,
                                       HitloomWorldHit *hits, size_t capacity, size_t *total) {
  WorldSearch search = {world, .hits = hits, .capacity = capacity};
  HitloomVec2 corners[HITLOOM_MAX_CORNERS];
  HitloomStatus status = hitloom_shape_check(area, NULL, NULL);

  if (status == HITLOOM_OK)
    status =
        hitloom_shape_pose(area, (HitloomVec2){0, 0}, pose != NULL ? pose : &(HitloomPose){.x = 0},
                           corners, &search.shape);
  return search_run(&search, status, filter, total);
}

HitloomStatus hitloom_world_query_ray(const HitloomWorld *world, HitloomVec2 from, HitloomVec2 to,
                                      const HitloomFilter *filter, HitloomWorldHit *hits,
                                      size_t capacity, size_t *total) {
  WorldSearch search = {world,          .shape = {.type = HITLOOM_POINT, .point = from},
                        .is_ray = true, .move = vec_sub(to, from),
                        .hits = hits,   .capacity = capacity};
  bool valid = position_is_valid(from) && position_is_valid(to) && position_is_valid(search.move);

  return search_run(&search, valid ? HITLOOM_OK : HITLOOM_ERROR_INVALID, filter, total);
}
