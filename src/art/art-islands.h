/* art-islands.h: finding sprites that lie loose on a sheet. */
#pragma once

#include "base/base-picture.h"

/* The HitloomArea of each island of art (alpha above zero, joined by sides or corners), in
 * reading order. Islands whose boxes overlap are one. It returns at most
 * HITLOOM_MAX_FRAMES + 1, so that the caller can refuse too many. */
GArray *art_islands_find(const BasePicture *picture);
