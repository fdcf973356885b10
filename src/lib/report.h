/* report.h: errors and warnings, translated and placed by line and column.
 *
 * Translators get every `format` given to hitloom_fail(), hitloom_fail_as() and hitloom_warn():
 * po/meson.build names those functions. */
#ifndef HITLOOM_REPORT_H
#define HITLOOM_REPORT_H

#include "hitloom.h"

#if defined(__GNUC__) && !defined(_WIN32)
#define HITLOOM_PRINTF(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#else
#define HITLOOM_PRINTF(format_at)
#endif

typedef struct {
  const HitloomOptions *options;
  const char *text;  /* being read, or NULL */
  size_t at;         /* the byte of `text` that the next message is about */
  const char *about; /* stands in for a place when there is no text: a frame's name, or NULL */
  unsigned spelling_warnings, mask_warnings;
  HitloomError error; /* the first failure */
} Report;

static inline bool hitloom_failed(const Report *report) {
  return report->error.status != HITLOOM_OK;
}

/* Each records a failure, unless there is one already, and returns false. */
bool hitloom_fail(Report *report, const char *format, ...) HITLOOM_PRINTF(2);
bool hitloom_fail_as(Report *report, HitloomStatus status, const char *format, ...)
    HITLOOM_PRINTF(3);
bool hitloom_fail_memory(Report *report);
bool hitloom_fail_argument(Report *report);

void hitloom_warn(Report *report, HitloomWarning warning, const char *format, ...)
    HITLOOM_PRINTF(3);

/* Sets the line and column of the byte `at`. */
void hitloom_locate(const char *text, size_t at, HitloomError *error);

/* Hands the result to the caller, whose `error` may be NULL. */
HitloomStatus hitloom_report_finish(const Report *report, HitloomError *error);

#endif
