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

/* The same frame with only the shapes that block a move: its `push` shapes; with none, all but
 * `hit` and `sensor`; with none of those either, all. */
const HitloomFrame *stage_cast_blocker(const StageCast *cast, const Doc *doc, guint frame);

/* Whether shapes of this kind stand in the way of a move. */
gboolean stage_kind_blocks(const char *kind);

/* Which step of an animation shows after `ticks` at `tick_rate`, and its frame. FALSE when it has
 * no steps. */
gboolean stage_cast_step(const StageCast *cast, const Doc *doc, guint animation, gint64 ticks,
                         double tick_rate, guint *step, guint *frame);

/* Its documents, in no order. Free the array alone. */
GPtrArray *stage_cast_docs(const StageCast *cast);
