/* analysis-body.h: cutting boxes where analysis_body_parts() does. */
#pragma once

#include "doc/doc.h"

/* For each of `frames` (guint) in turn, the cuts of its rect among `rects` into the two or more
 * `names`, which end with NULL. A frame may come more than once. Each has one cut fewer than there
 * are names, ascending, in the frame's coordinates. Free with g_free(). */
double *analysis_split_cuts(const Doc *doc, const GArray *frames, const HitloomRect *rects,
                            const char *const *names, gboolean vertical);
