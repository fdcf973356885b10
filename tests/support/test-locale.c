#include "support/test-locale.h"

#include "support/test-paths.h"

#include <locale.h>

gboolean test_use_decimal_comma(void) {
  g_autofree char *program = g_find_program_in_path("localedef");
  g_autofree char *locale = test_scratch_path("locales/comma");
  g_autofree char *folder = g_path_get_dirname(locale);
  g_autofree char *source = test_scratch_file(
      "comma", "LC_NUMERIC\ndecimal_point \",\"\nthousands_sep \".\"\ngrouping 3\nEND LC_NUMERIC\n",
      -1);
  char *command[] = {program, "--force", "--quiet", "-i", source, locale, NULL};

  if (program == NULL || !g_spawn_sync(NULL, command, NULL, G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL,
                                       NULL, NULL, NULL, NULL))
    return FALSE;
  g_setenv("LOCPATH", folder, TRUE);
  return setlocale(LC_NUMERIC, "comma") != NULL;
}
