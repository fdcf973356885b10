#include "report.h"

#include "utf8.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum {
  MAX_NAME_BYTES = 400,      /* leaves room for the cause */
  MAX_REPEATED_WARNINGS = 20 /* of one sort; placing each one scans the text */
};

const char *hitloom_status_text(HitloomStatus status) {
  switch (status) {
  case HITLOOM_OK:
    return "success";
  case HITLOOM_ERROR_INVALID:
    return "an argument or a value is not valid";
  case HITLOOM_ERROR_MEMORY:
    return "out of memory";
  case HITLOOM_ERROR_IO:
    return "the file cannot be read or written";
  case HITLOOM_ERROR_SYNTAX:
    return "the text is not JSON";
  case HITLOOM_ERROR_TOO_NEW:
    return "the file needs a newer Hitloom";
  case HITLOOM_ERROR_LIMIT:
    return "a limit is exceeded";
  case HITLOOM_ERROR_NO_PIXELS:
    return "the test needs a mask or bounds that a frame lacks";
  case HITLOOM_ERROR_RULES_DIFFER:
    return "the two sheets state different rules";
  case HITLOOM_ERROR_CANNOT_SWEEP:
    return "only the shapes and bounds tests can be swept";
  case HITLOOM_ERROR_STALE:
    return "the handle names no sprite of this world";
  default:
    return "unknown status";
  }
}

void hitloom_locate(const char *text, size_t at, HitloomError *error) {
  error->line = error->column = 1;
  for (size_t i = 0; i < at; i++) {
    bool after_return = i > 0 && text[i - 1] == '\r';

    if (text[i] == '\r' || text[i] == '\n') {
      error->line += !(after_return && text[i] == '\n');
      error->column = 1;
    } else {
      error->column += !utf8_continues(text[i]);
    }
  }
}

/* Writes "name:line:column: ", or as much of it as is known, and returns its length. */
static size_t write_place(const Report *report, HitloomError *error) {
  const char *name = report->options->name != NULL ? report->options->name : "";
  size_t length = strlen(name);
  const char *cut = length > MAX_NAME_BYTES ? "…" : "";
  const char *colon = length > 0 ? ":" : "";
  char *out = error->message;

  if (length > MAX_NAME_BYTES)
    name += length - MAX_NAME_BYTES;
  while (utf8_continues(*name))
    name++;
  if (report->text != NULL) {
    hitloom_locate(report->text, report->at, error);
    snprintf(out, sizeof error->message, "%s%s%s%lu:%lu: ", cut, name, colon,
             (unsigned long)error->line, (unsigned long)error->column);
  } else if (report->about != NULL) {
    snprintf(out, sizeof error->message, "%s%s%s%.100s: ", cut, name, length > 0 ? ": " : "",
             report->about);
  } else {
    snprintf(out, sizeof error->message, "%s%s%s", cut, name, length > 0 ? ": " : "");
  }
  return strlen(out);
}

/* A name that was cut short, or was never UTF-8, must not spoil the whole message. */
static void make_printable(char *message) {
  for (size_t left = strlen(message); left > 0;) {
    uint32_t character = 0;
    size_t length = utf8_decode(message, left, &character);

    if (length == 0 || character < ' ') {
      *message = '?';
      length = 1;
    }
    message += length;
    left -= length;
  }
}

static void compose(const Report *report, HitloomError *error, const char *format,
                    va_list arguments) {
  const HitloomOptions *options = report->options;
  size_t used = write_place(report, error);

  if (options->translate != NULL)
    format = options->translate(options->user, format);
  if (format != NULL)
    vsnprintf(error->message + used, sizeof error->message - used, format, arguments);
  make_printable(error->message);
}

static void record(Report *report, HitloomStatus status, const char *format, va_list arguments) {
  if (hitloom_failed(report))
    return;
  report->error.status = status;
  compose(report, &report->error, format, arguments);
}

bool hitloom_fail(Report *report, const char *format, ...) {
  va_list arguments;

  va_start(arguments, format);
  record(report, HITLOOM_ERROR_INVALID, format, arguments);
  va_end(arguments);
  return false;
}

bool hitloom_fail_as(Report *report, HitloomStatus status, const char *format, ...) {
  va_list arguments;

  va_start(arguments, format);
  record(report, status, format, arguments);
  va_end(arguments);
  return false;
}

bool hitloom_fail_memory(Report *report) {
  return hitloom_fail_as(report, HITLOOM_ERROR_MEMORY, "out of memory");
}

bool hitloom_fail_argument(Report *report) {
  return hitloom_fail(report, "an argument is missing, or its struct_size is not set");
}

void hitloom_warn(Report *report, HitloomWarning warning, const char *format, ...) {
  unsigned *repeats = warning == HITLOOM_WARNING_SPELLING ? &report->spelling_warnings
                      : warning == HITLOOM_WARNING_MASK   ? &report->mask_warnings
                                                          : NULL;
  HitloomError composed = {0};
  va_list arguments;

  if (report->options->warn == NULL || (repeats != NULL && ++*repeats > MAX_REPEATED_WARNINGS))
    return;
  va_start(arguments, format);
  compose(report, &composed, format, arguments);
  va_end(arguments);
  report->options->warn(report->options->user, warning, composed.message);
}

HitloomStatus hitloom_report_finish(const Report *report, HitloomError *error) {
  if (error != NULL && hitloom_failed(report))
    *error = report->error;
  return report->error.status;
}
