/* stage-trace.h: a game's recording, read from disk as it is needed. Immutable and
 * reference-counted, so threads may share one. */
#pragma once

#include "stage/scene/stage-run.h"

typedef struct StageTrace StageTrace;

/* Whether a file that begins so is a trace. */
gboolean stage_trace_sniff(GBytes *start);

/* Indexes it up to its last whole line, reporting with base_work_step(). With `earlier`, a trace of
 * the same file, only what was appended since is read; if nothing was, that is returned again.
 * `warnings` is an array of owned strings to append to, and may be NULL. */
StageTrace *stage_trace_open(const char *path, const StageTrace *earlier, GPtrArray *warnings,
                             GError **error);

/* Whether `trace` is `earlier` with ticks appended, rather than a new recording. */
gboolean stage_trace_continues(const StageTrace *trace, const StageTrace *earlier);

StageTrace *stage_trace_ref(const StageTrace *trace);
void stage_trace_unref(StageTrace *trace);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StageTrace, stage_trace_unref)

/* The absolute paths of the hitbox files that it names, in order of first use. */
const char *const *stage_trace_files(const StageTrace *trace);

/* For stage_run_source(). It holds a reference. */
StageSource stage_trace_source(const StageTrace *trace);

/* Its actors, in order of first appearance. */
const char *const *stage_trace_actors(const StageTrace *trace);

/* How many ticks have a line. Through a gap, actors stay as they were, and nothing is claimed. */
gint64 stage_trace_recorded(const StageTrace *trace);

/* Warns of each frame that it names and that a file of `cast` lacks. */
void stage_trace_check_frames(const StageTrace *trace, const StageCast *cast, GPtrArray *warnings);
