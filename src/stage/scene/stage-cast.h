/* stage-cast.h: the files that a scene or a trace shows, by absolute path. Immutable and
 * reference-counted, so threads may share one. */
#pragma once

#include "doc/doc.h"

typedef struct StageCast StageCast;

StageCast *stage_cast_new(void);

/* A new cast, in which `path` is `doc`. It shares what was worked out for the other files. */
StageCast *stage_cast_with(const StageCast *cast, const char *path, const Doc *doc);

StageCast *stage_cast_ref(const StageCast *cast);
void stage_cast_unref(StageCast *cast);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StageCast, stage_cast_unref)

/* NULL for a path that it lacks. */
const Doc *stage_cast_doc(const StageCast *cast, const char *path);

/* A frame of one of its documents, as the library tests it. Made on first use; the cast keeps it.
 */
const HitloomFrame *stage_cast_frame(const StageCast *cast, const Doc *doc, guint frame);
