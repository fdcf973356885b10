/* format-image-set.h: starting a document from several images, or from folders of them. */
#pragma once

#include "formats/images/format-image.h"

/* Start it as {0}, and clear it after a failure too. */
typedef struct {
  Doc *doc;
  GPtrArray *paths; /* of its images, in its order, spelled as they were given */
  int keyed;        /* the first image in which a colour key was detected, or -1 */
  guint32 color_key;
} FormatImageSet;

/* `paths` holds files and folders, and ends with NULL. Frames come in natural order, and those of
 * several images are grouped into animations by name. With FORMAT_CELLS_DETECT, images of one size
 * whose names differ by a number are one frame each.
 *
 * Unless `slicing` gives a colour key, each image's own is detected and reported; it is cleared
 * only if `slicing` takes detected keys. NULL `slicing` detects grids and takes keys. `warnings` is
 * as for formats_open(). It may run on any thread, and under base_work_run(). */
gboolean format_image_set_open(const char *const *paths, const FormatSlicing *slicing,
                               FormatImageSet *set, GPtrArray *warnings, GError **error);
void format_image_set_clear(FormatImageSet *set);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FormatImageSet, format_image_set_clear)
