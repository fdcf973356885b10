/* cli-values.h: reading the values of flags. `flag` names the flag in errors. NULL `text`, from
 * a flag that was not given, succeeds and leaves the result alone. */
#pragma once

#include <glib.h>
#include <hitloom.h>

typedef struct {
  double amount;
  gboolean percent; /* else pixels */
} CliLength;

gboolean cli_read_number(const char *flag, const char *text, double *value, GError **error);

/* A whole number from `least` to HITLOOM_MAX_SIDE. */
gboolean cli_read_whole(const char *flag, const char *text, int least, int *value, GError **error);

/* "X,Y" */
gboolean cli_read_point(const char *flag, const char *text, HitloomVec2 *point, GError **error);

/* "WxH", each from 1 to HITLOOM_MAX_SIDE. */
gboolean cli_read_size(const char *flag, const char *text, int *width, int *height, GError **error);

/* "2", "2px" or "10%" */
gboolean cli_read_length(const char *flag, const char *text, CliLength *length, GError **error);

/* One of `words`, which ends with NULL, in any letter case. Gives its index. */
gboolean cli_read_word(const char *flag, const char *text, const char *const *words, int *index,
                       GError **error);

/* "x", "y", "xy" or "" */
gboolean cli_read_flip(const char *flag, const char *text, HitloomFlip *flip, GError **error);

gboolean cli_read_test(const char *flag, const char *text, HitloomTest *test, GError **error);
