/* trace-header.h: the first line of a trace. */
#pragma once

#include <glib.h>
#include <hitloom.h>

typedef struct {
  HitloomSheet *settings; /* with no frames: it holds the tick rate and the rules */
  char *folder;           /* absolute; the actors' files are relative to it */
} TraceHeader;

/* `path` is the trace's. An error gives the cause alone. */
gboolean trace_header_read(TraceHeader *header, const char *path, const char *text, gsize length,
                           GPtrArray *warnings, GError **error);
void trace_header_clear(TraceHeader *header);

/* The absolute path of a file that the trace names. */
char *trace_header_resolve(const TraceHeader *header, const char *file);
