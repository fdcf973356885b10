/* doc-packed.h: art that is no plain image, which a document holds as one picture and saves beside
 * its hitbox file as NAME.hitloom.png. */
#pragma once

#include "doc/doc.h"

/* Lists `picture` as the packed image, under the name that saving beside `path` would give it.
 * Returns its `file`. */
const char *doc_add_packed_image(Doc *draft, BasePicture *picture, const char *path);

/* The index of the image that is marked as packed, or -1. */
int doc_find_packed_image(const Doc *doc);

/* Holds that image's pixels, which were read from its file. */
void doc_keep_packed(Doc *draft, BasePicture *picture);

/* Holds the picture that `other` does, or none. */
void doc_share_packed(Doc *draft, const Doc *other);

gboolean doc_frame_is_packed(const Doc *doc, const DocFrame *frame);

/* Where the picture goes for a hitbox file at `path`; absolute. */
char *doc_packed_path(const char *path);

/* Whether the file there holds the document's picture already, or it has none. */
gboolean doc_packed_is_saved(const Doc *doc, const char *path);

/* Whether the picture may be written there: the name is free, or that of an earlier one. */
gboolean doc_packed_check_target(const char *path, GError **error);

/* The same picture gives the same PNG, marked as packed art. */
GBytes *doc_packed_encode(const BasePicture *picture);
