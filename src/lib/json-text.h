/* json-text.h: writing JSON strings and numbers, and carrying values that are not ours. */
#ifndef HITLOOM_JSON_TEXT_H
#define HITLOOM_JSON_TEXT_H

#include "json-scan.h"
#include "names.h"

void hitloom_json_write_string(Buffer *out, const char *text);
void hitloom_json_write_number(Buffer *out, double value);

/* Copies the next value onto one line, with canonical spacing. Numbers keep their digits, so
 * that none is rounded. With a NULL `out` it only checks the value and skips it. */
bool hitloom_json_copy_value(JsonScanner *scanner, Buffer *out);

/* Copies the member whose `key` was just read, after a comma unless it is the first in `seen`.
 * Fails when its key is there already. */
bool hitloom_json_copy_member(JsonScanner *scanner, const char *key, NameTable *seen, Buffer *out);

bool hitloom_json_fail_duplicate(Report *report, const char *key);

#endif
