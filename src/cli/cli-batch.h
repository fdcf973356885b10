/* cli-batch.h: `hitloom collide --batch`. */
#pragma once

#include <glib.h>

/* Answers each line of standard input. A bad line gets an answer too, and is no failure. */
gboolean cli_batch_run(GError **error);
