/* test-locale.h: running under another locale. */
#pragma once

#include <glib.h>

/* Compiles a locale whose one peculiarity is a decimal comma, and sets LC_NUMERIC to it. FALSE
 * where that cannot be done. */
gboolean test_use_decimal_comma(void);
