/* way-out.c: the nearest clear place to a sprite that is inside a wall.
 *
 * Clear places are sought flush with the grid and along rays. Each is then slid back towards the
 * start, which brings it to the nearest spot of its hollow. */
#include "course.h"

enum {
  ESCAPE_RINGS = 64, /* of tiles around the start */
  ESCAPE_RAYS = 32,
  ESCAPE_SLIDES = 24
};

#define FULL_TURN 6.283185307179586

typedef struct {
  const Terrain *terrain;
  HitloomVec2 start;
  HitloomVec2 way;
  double length; /* infinite until a way is found */
} WayOut;

/* False when `way` does not lead to a clear place. */
static bool try_way_out(WayOut *best, HitloomVec2 way) {
  HitloomVec2 place = vec_add(best->start, way);
  double length = vec_length(way);

  if (!hitloom_terrain_is_clear(best->terrain, place))
    return false;
  for (int i = 0; i < ESCAPE_SLIDES; i++) {
    Course back = {.response = HITLOOM_RESPONSE_SLIDE,
                   .result = {.position = place, .velocity = vec_scale(way, -1)}};

    hitloom_course_run(best->terrain, &back);
    place = back.result.position;
    if (vec_length(vec_sub(place, best->start)) >= length - best->terrain->slack)
      break;
    way = vec_sub(place, best->start);
    length = vec_length(way);
  }
  if (length < best->length - best->terrain->slack) {
    best->way = way;
    best->length = length;
  }
  return true;
}

/* Shifts along one axis, in growing order on each side of index 0, which is no shift. Each puts
 * an end of the span from `low` to `low` + `size` on a line of the grid. */
static double flush_shift(int index, double low, double size, double tile) {
  if (index == 0)
    return 0;

  double sign = index > 0 ? 1 : -1;
  double edge = index > 0 ? low : -(low + size);

  return sign * ((floor(edge / tile) + sign * index) * tile - edge);
}

static void try_flush_places(WayOut *best) {
  const HitloomTileMap *map = &best->terrain->map;
  HitloomRect box = best->terrain->box;
  HitloomVec2 low = vec_sub(vec_add(best->start, (HitloomVec2){box.x, box.y}), map->position);
  double tile = lesser(map->tile_size.x, map->tile_size.y);

  for (int ring = 1; ring <= ESCAPE_RINGS && (ring - 1) * tile < best->length; ring++)
    for (int row = -ring; row <= ring; row++)
      for (int column = -ring; column <= ring;
           column += row == ring || row == -ring ? 1 : 2 * ring) {
        HitloomVec2 way = {flush_shift(column, low.x, box.w, map->tile_size.x),
                           flush_shift(row, low.y, box.h, map->tile_size.y)};

        if (vec_length(way) < best->length)
          try_way_out(best, way);
      }
}

/* The rays grow together, by an eighth at a time, from a length that no way is shorter than. They
 * go on past the best way, as sliding back may shorten theirs. */
static void try_rays(WayOut *best, double length) {
  bool ended[ESCAPE_RAYS] = {false};

  while (length < 1.5 * best->length && length < 8 * MAX_POSITION) {
    length *= 1.125;
    for (int ray = 0; ray < ESCAPE_RAYS; ray++) {
      double angle = FULL_TURN * ray / ESCAPE_RAYS;

      ended[ray] =
          ended[ray] || try_way_out(best, (HitloomVec2){length * sin(angle), -length * cos(angle)});
    }
  }
}

HitloomVec2 hitloom_way_out(const Terrain *terrain, HitloomVec2 start) {
  HitloomMeasure deepest = hitloom_terrain_deepest(terrain, start);
  WayOut best = {terrain, start, vec_along((HitloomVec2){0, 0}, deepest.normal, -deepest.depth),
                 INFINITY};

  /* No way out of everything is shorter than that out of the deepest shape. */
  if (hitloom_terrain_is_clear(terrain, vec_add(start, best.way)))
    return best.way;
  if (terrain->map.columns > 0)
    try_flush_places(&best);
  try_rays(&best, deepest.depth);
  return best.way;
}
