/* course.h: following a move from hit to hit. */
#ifndef HITLOOM_COURSE_H
#define HITLOOM_COURSE_H

#include "terrain.h"

typedef struct {
  HitloomResponse response;
  HitloomMoveResult result; /* its position and velocity are the start's, and then the end's */
  HitloomMoveHit *hits;
  size_t capacity;
} Course;

/* The start is clear. */
void hitloom_course_run(const Terrain *terrain, Course *course);

/* The shortest move that is found from `start` to a clear place. */
HitloomVec2 hitloom_way_out(const Terrain *terrain, HitloomVec2 start);

#endif
