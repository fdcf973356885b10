/* mask-map.c: every offset at which two masks hit. */
#include "mask.h"

struct HitloomOffsetMap {
  HitloomMask *hits;
};

HitloomStatus hitloom_offset_map_new(const HitloomMask *a, const HitloomMask *b,
                                     const HitloomOptions *options, HitloomOffsetMap **map) {
  HitloomOptions ours;

  if (map == NULL)
    return HITLOOM_ERROR_INVALID;
  *map = NULL;
  if (a == NULL || b == NULL || !hitloom_adopt_options(&ours, options))
    return HITLOOM_ERROR_INVALID;

  HitloomArea p = a->bounds;
  HitloomArea q = b->bounds;
  HitloomArea area = {p.x - q.x - q.w + 1, p.y - q.y - q.h + 1, p.w + q.w - 1, p.h + q.h - 1};
  HitloomMask *hits = hitloom_mask_allocate(&ours, p.w > 0 && q.w > 0 ? area : (HitloomArea){0});

  if (hits == NULL || (*map = hitloom_allocate(&ours, sizeof **map)) == NULL) {
    hitloom_mask_free(hits);
    return HITLOOM_ERROR_MEMORY;
  }
  (*map)->hits = hits;
  for (int32_t y = 0; y < hits->bounds.h; y++)
    for (int32_t x = 0; x < hits->bounds.w; x++)
      if (hitloom_masks_hit(a, b, area.x + x, area.y + y))
        mask_set_bit(hits, (size_t)x, (size_t)y);
  return HITLOOM_OK;
}

void hitloom_offset_map_free(HitloomOffsetMap *map) {
  if (map == NULL)
    return;

  HitloomMask *hits = map->hits;

  hitloom_release(&(HitloomOptions){.release = hits->release, .user = hits->user}, map);
  hitloom_mask_free(hits);
}

HitloomArea hitloom_offset_map_area(const HitloomOffsetMap *map) {
  return map != NULL ? map->hits->bounds : (HitloomArea){0};
}

bool hitloom_offset_map_get(const HitloomOffsetMap *map, int32_t x, int32_t y) {
  return map != NULL && hitloom_mask_get(map->hits, x, y);
}

size_t hitloom_offset_map_spans(const HitloomOffsetMap *map, int32_t y, HitloomSpan *spans,
                                size_t capacity) {
  HitloomArea area = hitloom_offset_map_area(map);
  size_t count = 0;

  for (int32_t x = area.x; x < area.x + area.w; x++) {
    int32_t first = x;

    while (hitloom_offset_map_get(map, x, y))
      x++;
    if (x > first && count++ < capacity)
      spans[count - 1] = (HitloomSpan){first, x - first};
  }
  return count;
}
