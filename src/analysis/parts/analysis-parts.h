/* analysis-parts.h: proposals that must agree from frame to frame. `frames` holds indexes (guint)
 * of the document's frames, in the order in which they are shown.
 *
 * Each returns rects on whole pixels, to free with g_free(). A rect of zero size proposes nothing,
 * as for a frame with no solid pixels. They report with base_work_step(). */
#pragma once

#include "doc/doc.h"

/* `count` rects for each frame in turn: the named parts from the top down, each around its own
 * pixels, with no gap between them. `thin` is as in AnalysisFit. */
HitloomRect *analysis_body_parts(const Doc *doc, const GArray *frames, const char *const *names,
                                 guint count, guint thin);

/* One rect for each frame, around what reaches out beyond the frame `rest`. */
HitloomRect *analysis_attack_boxes(const Doc *doc, const GArray *frames, guint rest);

/* For each frame, how far the pixels within `rect` on the frame `from`, which is among them, have
 * moved in the frame's coordinates. Where they are lost, x is NAN. */
HitloomVec2 *analysis_track(const Doc *doc, const GArray *frames, guint from, HitloomRect rect);
