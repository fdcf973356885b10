/* trace-replay.h: reading one tick back from the file, as a moment. */
#pragma once

#include "stage/trace/trace-store.h"

/* `block` holds the latest line at or before `tick`. The moment is empty when that is NULL, or when
 * the file has since been written over. */
StageMoment *trace_replay(TraceStore *store, const TraceBlock *block, const StageCast *cast,
                          gint64 tick);
