/* fit-round.h: the circle or capsule that best matches the solid pixels, on quarter pixels. `field`
 * has a solid pixel. */
#pragma once

#include "analysis/fit/fit-field.h"

HitloomCircle fit_circle(const FitField *field, double bias);

/* It is upright or level, unless a slant fits clearly better. */
HitloomCapsule fit_best_capsule(const FitField *field, double bias);
