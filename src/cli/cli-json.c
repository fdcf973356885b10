#include "cli/cli-json.h"

#include <math.h>
#include <stdio.h>

#define LARGEST_EXACT_INTEGER 9007199254740992.0 /* 2^53 */

json_t *cli_json_number(double value) {
  return value == floor(value) && fabs(value) <= LARGEST_EXACT_INTEGER
             ? json_integer((json_int_t)value)
             : json_real(value);
}

json_t *cli_json_numbers(const double *values, guint count) {
  json_t *array = json_array();

  for (guint i = 0; i < count; i++)
    json_array_append_new(array, cli_json_number(values[i]));
  return array;
}

json_t *cli_json_pair(double first, double second) {
  return cli_json_numbers((double[]){first, second}, 2);
}

json_t *cli_json_text(const char *text) {
  g_autofree char *valid = g_utf8_make_valid(text, -1);

  return json_string(valid);
}

void cli_json_print(json_t *value) {
  json_dumpf(value, stdout, JSON_REAL_PRECISION(15));
  putchar('\n');
  json_decref(value);
}
