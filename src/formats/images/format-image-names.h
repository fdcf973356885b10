/* format-image-names.h: ordering, naming and grouping frames by the names of their files. */
#pragma once

#include "doc/doc.h"

#define FORMAT_IMAGE_STEP_MS 100

/* Natural order: "walk2" comes before "Walk10". */
int format_names_compare(const char *a, const char *b);

/* The name without its last number and what sets that off: "walk" for "walk_02". NULL when it does
 * not end with a number. */
char *format_names_series(const char *name);

/* The name for the frame of the image at `path`. `folders` is the way to it from the folder that
 * was opened, or "". It goes before the stem, unless the stem repeats it: "hero/walk" makes
 * "hero_walk_1" of 1.png, and "hero_walk1" of walk1.png. */
char *format_names_frame(const char *path, const char *folders);

/* Makes a looping animation of each series of two frames or more, unless one has its name.
 * NULL `only_series` means all. */
void format_names_animate(Doc *draft, const char *only_series);
