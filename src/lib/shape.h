/* shape.h: checking shapes and coordinates. */
#ifndef HITLOOM_SHAPE_H
#define HITLOOM_SHAPE_H

#include "report.h"

bool hitloom_check_coordinate(Report *report, double value);
bool hitloom_check_shape(Report *report, const HitloomShape *shape);

#endif
