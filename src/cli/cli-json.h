/* cli-json.h: the JSON that commands print. Each json_t returned is a new reference. */
#pragma once

#include "base/base-json.h"

/* A whole number has no point. */
json_t *cli_json_number(double value);
json_t *cli_json_numbers(const double *values, guint count);
json_t *cli_json_pair(double first, double second);

/* Bytes that are not UTF-8, as a path may hold, become U+FFFD. */
json_t *cli_json_text(const char *text);

/* Prints `value` on one line, and releases it. */
void cli_json_print(json_t *value);
