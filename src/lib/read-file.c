/* read-file.c: the library's only use of the file system. */
#include "read.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

enum {
  CHUNK_BYTES = 16384
};

static bool fail_with_errno(Report *report) {
  return hitloom_fail_as(report, HITLOOM_ERROR_IO, "cannot read the file: %s", strerror(errno));
}

/* Reads to the end, so a pipe will do. A known size saves copies, and refuses a huge file at
 * once. The first chunk comes before that, since a folder reports a size but cannot be read. */
static bool read_all(FILE *file, Buffer *text, Report *report) {
  long size = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : 0;

  rewind(file);
  for (size_t wanted = CHUNK_BYTES; !feof(file);) {
    if (!hitloom_buffer_reserve(text, wanted))
      return hitloom_fail_memory(report);
    text->length += fread(text->bytes + text->length, 1, wanted, file);
    if (ferror(file))
      return fail_with_errno(report);

    size_t total = size > 0 && (size_t)size > text->length ? (size_t)size : text->length;

    if (!hitloom_check_file_size(report, total))
      return false;
    wanted = total > text->length ? total - text->length + 1 : CHUNK_BYTES;
  }
  return true;
}

HitloomStatus hitloom_sheet_load_file(const char *path, const HitloomOptions *options,
                                      HitloomSheet **sheet, HitloomError *error) {
  HitloomOptions ours;
  Report report = {.options = &ours};
  Buffer text = {.options = &ours};

  if (sheet != NULL)
    *sheet = NULL;
  if (!hitloom_adopt_options(&ours, options) || path == NULL) {
    hitloom_fail_argument(&report);
    return hitloom_report_finish(&report, error);
  }
  if (ours.name == NULL)
    ours.name = path;

  FILE *file = fopen(path, "rb");
  bool was_read = file != NULL ? read_all(file, &text, &report) : fail_with_errno(&report);

  if (file != NULL)
    fclose(file);

  HitloomStatus status = was_read ? hitloom_sheet_load(text.bytes, text.length, &ours, sheet, error)
                                  : hitloom_report_finish(&report, error);

  hitloom_buffer_clear(&text);
  return status;
}
