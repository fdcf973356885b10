/* trace-scan.h: a pull parser for one line of JSON. An hour of play is hundreds of megabytes, too
 * much for a parser that builds trees, so this one decodes strings in place and allocates nothing.
 *
 * The first failure sticks, after which every call finds nothing. */
#pragma once

#include <glib.h>

typedef struct {
  char *at; /* in text that ends with a NUL */
  int depth;
  gboolean just_opened; /* no comma is due */
  char *failure;        /* owned; translated */
  const char *failed_at;
} TraceScan;

/* Returns FALSE. */
gboolean trace_scan_fail(TraceScan *scan, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The first byte of the next value. */
static inline char trace_scan_peek(TraceScan *scan) {
  while (*scan->at == ' ' || *scan->at == '\t' || *scan->at == '\r')
    scan->at++;
  return *scan->at;
}

/* Each takes the next value, and fails if it is of another type. `key` is for the message. */
gboolean trace_scan_object(TraceScan *scan, const char *key);
gboolean trace_scan_list(TraceScan *scan, const char *key);
const char *trace_scan_text(TraceScan *scan, const char *key);
double trace_scan_number(TraceScan *scan, const char *key);
gboolean trace_scan_boolean(TraceScan *scan, const char *key);

void trace_scan_skip(TraceScan *scan);

/* The next key of the open object whose value is not null; or closes it and returns NULL. */
const char *trace_scan_key(TraceScan *scan);

/* Moves to the next item of the open list; or closes it and returns FALSE. */
gboolean trace_scan_item(TraceScan *scan);
