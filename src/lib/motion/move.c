/* move.c: moving a sprite with a response. */
#include "course.h"

#include <string.h>

/* In pixels. A position that has been through a float may be this far inside a wall. */
#define UNREPORTED_DEPTH 0.001

enum {
  SETTLING_NUDGES = 4
};

const char *hitloom_response_name(HitloomResponse response) {
  static const char names[][8] = {"none", "stop", "bounce", "slide"};

  return response >= HITLOOM_RESPONSE_NONE && response <= HITLOOM_RESPONSE_SLIDE ? names[response]
                                                                                 : NULL;
}

/* Backs out of an overlap that rounding has left, so that the exact queries find none. */
static HitloomVec2 settle_position(const Terrain *terrain, HitloomVec2 position) {
  HitloomVec2 nudged = position;

  for (int i = 1; i <= SETTLING_NUDGES; i++) {
    HitloomMeasure deepest = hitloom_terrain_deepest(terrain, nudged);

    if (deepest.depth == 0)
      return nudged;
    nudged = vec_along(nudged, deepest.normal, -deepest.depth - i * terrain->slack / 256);
  }
  return position;
}

static void leave_walls(const Terrain *terrain, HitloomMoveResult *result) {
  HitloomVec2 way = hitloom_way_out(terrain, result->position);

  result->started_inside = vec_length(way) > UNREPORTED_DEPTH;
  if (result->started_inside)
    result->way_out = way;
  result->position = hitloom_terrain_snap(terrain, vec_add(result->position, way));
}

HitloomStatus hitloom_move(const HitloomSprite *sprite, const HitloomMove *move,
                           HitloomMoveResult *result, HitloomMoveHit *hits, size_t capacity) {
  Terrain terrain;

  if (result == NULL)
    return HITLOOM_ERROR_INVALID;
  memset(result, 0, sizeof *result);
  if (hits == NULL && capacity > 0)
    return HITLOOM_ERROR_INVALID;

  HitloomStatus status = hitloom_terrain_init(&terrain, sprite, move);

  if (status != HITLOOM_OK)
    return status;

  HitloomVec2 start = {sprite->pose.x, sprite->pose.y};
  bool passes = terrain.move.response == HITLOOM_RESPONSE_NONE;
  Course course = {terrain.move.response,
                   {.position = start, .velocity = terrain.move.velocity},
                   hits,
                   capacity};

  if (!hitloom_terrain_is_clear(&terrain, start))
    leave_walls(&terrain, &course.result);
  if (!passes || !course.result.started_inside)
    hitloom_course_run(&terrain, &course);
  *result = course.result;
  result->position =
      passes ? vec_add(start, result->velocity) : settle_position(&terrain, result->position);
  return HITLOOM_OK;
}
