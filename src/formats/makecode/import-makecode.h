/* import-makecode.h: telling MakeCode Arcade's art from other text. */
#pragma once

#include <glib.h>

/* Whether an img literal begins anywhere in `text`, in JavaScript's spelling or Python's. */
gboolean import_makecode_has_literal(const char *text);
