/* fit-boxes.h: the few boxes that best match the solid pixels. */
#pragma once

#include "analysis/fit/fit-field.h"

#define FIT_MAX_BOXES 16

/* Writes from 1 to `most` boxes on whole pixels, from the top down, and returns how many. They may
 * overlap. `field` has a solid pixel. */
guint fit_boxes(const FitField *field, guint most, double bias, HitloomRect *boxes);
