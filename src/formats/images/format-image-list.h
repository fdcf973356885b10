/* format-image-list.h: the images that some files and folders stand for. */
#pragma once

#include <glib.h>

typedef struct {
  char *path;
  char *name; /* for its frame */
  int depth;  /* how many folders up the opened one is; 0 for a file given by itself */
} FormatListedImage;

/* FormatListedImage, in natural order. `paths` ends with NULL. A file among them is listed whatever
 * it is. A folder gives the still images in it and in its subfolders, with a note of what else was
 * there; hidden files and Hitloom's own need none. Fails for a folder with no images. */
GArray *format_image_list(const char *const *paths, GPtrArray *warnings, GError **error);

/* Whether a file of this name is hidden or Hitloom's own. */
gboolean format_image_list_skips(const char *name);
