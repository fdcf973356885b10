#include "cli/cli-values.h"

#include "cli/cli-message.h"

#include <math.h>
#include <string.h>

gboolean cli_read_number(const char *flag, const char *text, double *value, GError **error) {
  if (text == NULL || base_parse_number(text, value))
    return TRUE;
  return cli_fail_usage(error, _("%s takes a number, such as 1.5, not “%s”"), flag, text);
}

static gboolean parse_whole(const char *text, int least, int *value) {
  double number = 0;

  if (!base_parse_number(text, &number) || number != floor(number) || number < least ||
      number > HITLOOM_MAX_SIDE)
    return FALSE;
  *value = (int)number;
  return TRUE;
}

gboolean cli_read_whole(const char *flag, const char *text, int least, int *value, GError **error) {
  if (text == NULL || parse_whole(text, least, value))
    return TRUE;
  return cli_fail_usage(error, _("%s takes a whole number from %d to 16,384, not “%s”"), flag,
                        least, text);
}

gboolean cli_read_point(const char *flag, const char *text, HitloomVec2 *point, GError **error) {
  if (text == NULL)
    return TRUE;

  g_auto(GStrv) items = base_split_list(text);

  if (g_strv_length(items) == 2 && base_parse_number(items[0], &point->x) &&
      base_parse_number(items[1], &point->y))
    return TRUE;
  return cli_fail_usage(error, _("%s takes X,Y, such as 12,-4.5, not “%s”"), flag, text);
}

gboolean cli_read_size(const char *flag, const char *text, int *width, int *height,
                       GError **error) {
  if (text == NULL)
    return TRUE;

  g_auto(GStrv) sides = g_regex_split_simple("[xX×]", text, 0, 0);

  if (g_strv_length(sides) == 2 && parse_whole(sides[0], 1, width) &&
      parse_whole(sides[1], 1, height))
    return TRUE;
  return cli_fail_usage(error,
                        _("%s takes WxH, such as 32x48, with sides from 1 to 16,384 px, not “%s”"),
                        flag, text);
}

gboolean cli_read_length(const char *flag, const char *text, CliLength *length, GError **error) {
  if (text == NULL)
    return TRUE;

  const char *unit = g_str_has_suffix(text, "%") ? "%" : g_str_has_suffix(text, "px") ? "px" : "";
  g_autofree char *number = g_strndup(text, strlen(text) - strlen(unit));

  length->percent = *unit == '%';
  if (base_parse_number(number, &length->amount))
    return TRUE;
  return cli_fail_usage(error, _("%s takes pixels or a percentage, such as 2 or 12.5%%, not “%s”"),
                        flag, text);
}

gboolean cli_read_word(const char *flag, const char *text, const char *const *words, int *index,
                       GError **error) {
  if (text == NULL)
    return TRUE;
  for (int i = 0; words[i] != NULL; i++)
    if (g_ascii_strcasecmp(words[i], text) == 0) {
      *index = i;
      return TRUE;
    }

  g_autofree char *choices = g_strjoinv(", ", (GStrv)words);

  return cli_fail_usage(error, _("%s takes one of %s, not “%s”"), flag, choices, text);
}

gboolean cli_read_flip(const char *flag, const char *text, HitloomFlip *flip, GError **error) {
  static const char *const words[] = {"x", "y", "xy", NULL};
  static const HitloomFlip flips[] = {HITLOOM_FLIP_X, HITLOOM_FLIP_Y,
                                      HITLOOM_FLIP_X | HITLOOM_FLIP_Y};
  int index = 0;

  if (text == NULL || *text == '\0')
    return TRUE;
  if (!cli_read_word(flag, text, words, &index, error))
    return FALSE;
  *flip = flips[index];
  return TRUE;
}

gboolean cli_read_test(const char *flag, const char *text, HitloomTest *test, GError **error) {
  g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(1, NULL, TRUE);

  for (HitloomTest each = 0; hitloom_test_name(each) != NULL; each++)
    g_ptr_array_add(names, (gpointer)hitloom_test_name(each));
  return cli_read_word(flag, text, (const char *const *)names->pdata, test, error);
}
