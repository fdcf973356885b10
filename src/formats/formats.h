/* formats.h: opening whatever the user points at, recognised by its content.
 *
 * `warnings` is an array of owned strings to append to, and may be NULL. It can hold some after
 * a failure too, and those may explain it. */
#pragma once

#include "formats/format-hitloom.h"
#include "formats/images/format-image.h"

typedef enum {
  FORMATS_UNREADABLE, /* `error` is set */
  FORMATS_HITLOOM,    /* or at least text, so the hitbox reader can say what is wrong */
  FORMATS_IMAGE,      /* or at least binary, so the image loader can name the format */
  FORMATS_IMPORTED    /* another program's file, which an importer knows */
} FormatsKind;

FormatsKind formats_sniff(const char *path, GError **error);

/* A hitbox file with its art; an importer's file with the usual options; or a bare image as one
 * frame, origin top-left, with one rect `body` around its solid pixels. */
Doc *formats_open(const char *path, GPtrArray *warnings, GError **error);

/* The absolute paths of the files whose change calls for a sync: sources, what those refer to, and
 * plain images. */
GStrv formats_watched_files(const Doc *doc);
