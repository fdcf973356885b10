/* cli-document.h: opening and saving the files that commands name. Errors name the file. */
#pragma once

#include "doc/doc-query.h"

/* A hitbox file, a bare image or an importer's file. Prints the warnings, even after a failure. */
Doc *cli_document_open(const char *path, GError **error);

/* The same for a file that is to be rewritten, which only a hitbox file can be. */
Doc *cli_document_open_for_writing(const char *path, GError **error);

/* The same, but its images are not read. */
Doc *cli_document_open_without_art(const char *path, GError **error);

/* Leaves a file that already holds the same bytes untouched. `written` says which it was. */
gboolean cli_document_save(const Doc *doc, const char *path, gboolean *written, GError **error);

/* The index of the frame with this name or, failing that, this index; or -1. NULL `frame` is
 * the first. These errors do not name the file. */
int cli_document_find_frame(const Doc *doc, const char *frame, GError **error);

/* The same for what can only be an index. */
int cli_document_frame_at(const Doc *doc, double index, GError **error);

/* An animation that has frames, or NULL. */
const DocAnimation *cli_document_find_animation(const Doc *doc, const char *name, GError **error);
