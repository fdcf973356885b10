/* json-file.h: the faults of a whole text, which say more than the place where scanning stops. */
#ifndef HITLOOM_JSON_FILE_H
#define HITLOOM_JSON_FILE_H

#include "json-scan.h"

/* A scanner that starts past any byte-order mark. It has failed already if the text is empty, is
 * UTF-16, or stands in for a file that Git LFS has not fetched. */
JsonScanner hitloom_json_begin_file(const char *text, size_t length, Report *report,
                                    Arena *scratch);

/* Call it last. A merge conflict replaces any other failure, and counts inside a comment too. */
void hitloom_json_blame_conflict(JsonScanner *scanner);

#endif
