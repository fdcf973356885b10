/* trace-line.h: one line of a trace, after the first. */
#pragma once

#include "stage/scene/stage-moment.h"

#define TRACE_NO_TICK (-1)

typedef struct {
  const char *name, *file;
  const char *frame, *animation; /* or NULL */
  int frame_index;               /* serves when `frame` is NULL */
  HitloomPose pose;
} TraceActor;

/* Reused from line to line. Its strings last until the next is read. */
typedef struct {
  gint64 tick;    /* TRACE_NO_TICK for a blank line, or one with only unknown keys */
  GArray *actors; /* TraceActor */
  GArray *claims; /* StageClaim */
  GString *text;
} TraceLine;

TraceLine *trace_line_new(void);
void trace_line_free(TraceLine *line);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TraceLine, trace_line_free)

/* An error begins with the column, as in "12: cause". */
gboolean trace_line_read(TraceLine *line, const char *text, gsize length, GError **error);

/* Reads no further than the tick's number, which it returns. */
gint64 trace_line_read_tick(TraceLine *line, const char *text, gsize length);
