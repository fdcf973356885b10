/* import-damaged.c: overwrites FILE with seeded damage and imports it, many times over.
 * Prints how many times it opened and how many it was refused. */
#include "formats/import/formats-import.h"

#include <glib/gstdio.h>
#include <string.h>

enum {
  ROUNDS = 400
};

static void damage(GString *text, GRand *random) {
  static const char *const pieces[] = {"-1",   "0",  "99",   ".5",  "1e99", "4294967297",
                                       "null", "[",  "]",    "(",   "\n\n", "`",
                                       "\"",   "/*", "////", "ZmZm"};
  const char *piece = pieces[g_rand_int_range(random, 0, G_N_ELEMENTS(pieces))];
  gsize at = g_rand_int_range(random, 0, (gint32)text->len);

  switch (g_rand_int_range(random, 0, 5)) {
  case 0:
    g_string_truncate(text, at + 1);
    break;
  case 1:
    text->str[at] = (char)g_rand_int_range(random, 0, 256);
    break;
  case 2:
    g_string_overwrite(text, at, piece);
    break;
  default:
    at += strcspn(text->str + at, "0123456789");
    g_string_erase(text, (gssize)at, (gssize)strspn(text->str + at, "0123456789"));
    g_string_insert(text, (gssize)at, piece);
  }
}

int main(int argc, char **argv) {
  g_autofree char *whole = NULL;
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  int opened = 0;

  if (argc != 2 || !g_file_get_contents(argv[1], &whole, NULL, NULL))
    return 2;
  for (int i = 0; i < ROUNDS; i++) {
    g_autoptr(GString) text = g_string_new(whole);
    g_auto(FormatsImported) imported = {0};
    g_autoptr(GError) error = NULL;

    for (int times = 1 + i % 2; times > 0; times--)
      damage(text, random);
    /* Some versions of GLib do not truncate a file that they write in place. */
    if (g_remove(argv[1]) != 0 || !g_file_set_contents_full(argv[1], text->str, (gssize)text->len,
                                                            G_FILE_SET_CONTENTS_NONE, 0600, NULL))
      return 2;
    if (formats_import(argv[1], NULL, NULL, &imported, NULL, &error))
      opened++;
    else if (error == NULL || !g_utf8_validate(error->message, -1, NULL))
      g_error("round %d failed with no readable message", i);
  }
  g_print("%d %d\n", opened, ROUNDS - opened);
  return 0;
}
