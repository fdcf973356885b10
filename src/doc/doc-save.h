/* doc-save.h: writing a document as a hitbox file. */
#pragma once

#include "doc/doc.h"

/* The canonical text, with paths relative to the folder of `path`, where it is to be saved. */
GBytes *doc_serialize(const Doc *doc, const char *path, GError **error);

/* The draft that a file at `path` holds. */
Doc *doc_placed_at(const Doc *doc, const char *path);

/* Writes the text atomically, and any packed art beside it; a failure leaves both as they were. It
 * refuses to write over one of the document's own images or sources; and, for a document with a
 * `stamp`, over its own file if that has changed since (BASE_ERROR_CHANGED). */
gboolean doc_save(const Doc *doc, const char *path, GError **error);

/* Where one of the document's relative paths leads. */
char *doc_resolve_path(const Doc *doc, const char *file);

/* Whether `path` is one of the document's images, under any name. */
gboolean doc_uses_image_file(const Doc *doc, const char *path);

/* The `file` of the first plain image that is not on disk, or NULL. */
const char *doc_missing_image(const Doc *doc);

/* A draft that looks for the image `file` at `path`. It has no pixels from there yet. */
Doc *doc_with_image_at(const Doc *doc, const char *file, const char *path);

/* A draft whose paths lead to the same files from another absolute folder. */
Doc *doc_in_folder(const Doc *doc, const char *folder);
