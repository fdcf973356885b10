/* trace-index.h: checking every line once, and noting where the ticks lie. */
#pragma once

#include "stage/trace/trace-store.h"

typedef struct {
  GArray *blocks;      /* TraceBlock, from the file's first byte to its last whole line */
  gint64 newlines;     /* within the blocks */
  gint64 recorded;     /* ticks that have a line */
  gint64 first, last;  /* TRACE_NO_TICK with none */
  gboolean has_strays; /* verdicts on actors that their tick lacks */
} TraceIndex;

/* Reads on from the last block, up to `size` bytes into the file. Errors name `path`. */
gboolean trace_index_extend(TraceIndex *index, TraceStore *store, const char *path, gint64 size,
                            GPtrArray *warnings, GError **error);

/* Where the last block ends. */
gint64 trace_index_end(const TraceIndex *index);

/* Whether the file still begins with what was indexed. Of a long one it compares samples. */
gboolean trace_index_holds(const TraceIndex *index, const TraceStore *store);

/* The block with the latest line at or before `tick`, or NULL. */
const TraceBlock *trace_index_find(const TraceIndex *index, gint64 tick);
