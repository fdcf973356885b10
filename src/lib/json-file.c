#include "json-file.h"

#include <string.h>

JsonScanner hitloom_json_begin_file(const char *text, size_t length, Report *report,
                                    Arena *scratch) {
  size_t mark = length >= 3 && memcmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
  JsonScanner scanner = {
      .text = text + mark, .length = length - mark, .report = report, .scratch = scratch};

  if (scanner.length == 0)
    hitloom_fail_as(report, HITLOOM_ERROR_SYNTAX, "the file is empty");
  else if (json_looking_at(&scanner, "\xFF\xFE") || json_looking_at(&scanner, "\xFE\xFF") ||
           (length >= 2 && (memcmp(text, "{\0", 2) == 0 || memcmp(text, "\0{", 2) == 0)))
    hitloom_fail_as(report, HITLOOM_ERROR_SYNTAX, "the file is UTF-16; save it as UTF-8");
  else if (json_looking_at(&scanner, "version https://git-lfs"))
    hitloom_fail_as(report, HITLOOM_ERROR_SYNTAX,
                    "it is a Git LFS pointer, not the file itself; run “git lfs pull”");
  report->text = scanner.text;
  return scanner;
}

/* The other markers never come without these, and ======= may be a rule in a comment. */
static bool is_at_conflict(const JsonScanner *scanner) {
  return json_looking_at(scanner, "<<<<<<< ") || json_looking_at(scanner, ">>>>>>> ");
}

void hitloom_json_blame_conflict(JsonScanner *scanner) {
  Report *report = scanner->report;
  HitloomStatus status = report->error.status;

  if (status == HITLOOM_OK ? !scanner->has_comments : status == HITLOOM_ERROR_MEMORY)
    return;
  for (scanner->at = 0; scanner->at < scanner->length; scanner->at++) {
    bool starts_line = scanner->at == 0 || scanner->text[scanner->at - 1] == '\n';

    if (starts_line && is_at_conflict(scanner)) {
      report->error = (HitloomError){0};
      report->at = scanner->at;
      hitloom_json_fail_conflict(report);
      return;
    }
  }
}
