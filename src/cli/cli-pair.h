/* cli-pair.h: the flags that choose two sprites' frames, poses and rules. */
#pragma once

#include "cli/cli-query.h"

extern const GOptionEntry cli_pair_options[];

/* Opens both files into a zeroed query, as the flags say, at position 0, 0. It borrows the paths.
 */
gboolean cli_pair_open(CliQuery *query, const char *a, const char *b, GError **error);

/* Whether a flag names that side's frame; `letter` is 'a' or 'b'. */
gboolean cli_pair_names_frame(char letter);
