/* trace-store.h: what the traces of one recording share as it grows: the open file, and the names
 * in it. Reference-counted. Hold `lock` to use its tables, its line or its page. */
#pragma once

#include "stage/trace/trace-header.h"
#include "stage/trace/trace-line.h"

/* A run of whole lines, which the index knows by its first tick. */
typedef struct {
  gint64 offset, length; /* bytes */
  gint64 tick;
  guint64 digest; /* tells when the file has been written over */
} TraceBlock;

typedef struct {
  char *name;
  guint64 seen; /* the store's `serial` when it last appeared */
} TraceName;

typedef struct {
  char *path;
  GHashTable *frames; /* each name used -> the index at which it was last found */
  int highest_index;  /* of the frames given by number */
} TraceFile;

/* A tick's line within the page. */
typedef struct {
  gint64 tick;
  gsize start, length;
} TraceSpan;

typedef struct {
  int fd;
  TraceHeader header;
  GMutex lock;
  guint64 serial;           /* counts the lines read */
  GPtrArray *names, *files; /* TraceName and TraceFile, in order of first use */
  GHashTable *by_name, *by_spelling;
  TraceLine *line;
  /* The block that was last replayed. */
  TraceBlock paged;
  GString *page;
  GArray *spans; /* TraceSpan */
} TraceStore;

/* It takes `fd`. */
TraceStore *trace_store_new(int fd);
TraceStore *trace_store_ref(TraceStore *store);
void trace_store_unref(TraceStore *store);

/* Each finds, or adds, its entry. */
TraceName *trace_store_name(TraceStore *store, const char *name);
TraceFile *trace_store_file(TraceStore *store, const char *spelling);

/* The store's copy of `name`, if that actor is on the latest line; or else NULL. */
const char *trace_store_present(const TraceStore *store, const char *name);

/* Appends up to `length` bytes from `offset`; fewer at the end of the file. FALSE sets errno. */
gboolean trace_store_read(const TraceStore *store, gint64 offset, gsize length, GString *bytes);

/* Replaces `bytes` with the block. FALSE when the file no longer holds it. */
gboolean trace_store_read_block(const TraceStore *store, const TraceBlock *block, GString *bytes);

guint64 trace_digest(const char *bytes, gsize length);
