/* analysis-track.h: following shapes, for edit_follow(). */
#pragma once

#include "doc/doc-query.h"

/* As analysis_track(), for the pixels under one or more shapes of `from`, which move as one. */
HitloomVec2 *analysis_track_shapes(const Doc *doc, const GArray *frames, guint from,
                                   const DocIds *ids);
