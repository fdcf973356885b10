/* doc-art.h: one frame's pixels and mask. Immutable and reference-counted. */
#pragma once

#include "base/base-picture.h"

typedef struct DocArt DocArt;

/* `cut` is resolved against `image`. */
DocArt *doc_art_new(BasePicture *image, const HitloomCut *cut, int alpha);

/* For a frame whose image is missing: a copy of its stored mask, and no pixels. */
DocArt *doc_art_new_from_mask(const HitloomMask *mask);

DocArt *doc_art_ref(DocArt *art);
void doc_art_unref(DocArt *art);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(DocArt, doc_art_unref)

const HitloomMask *doc_art_mask(const DocArt *art);

/* The upright, untrimmed frame, cut on first use. NULL for NULL `art`, and without pixels. */
const BasePicture *doc_art_picture(DocArt *art);

#define DOC_ART_MAX_HALVINGS 6

/* The picture halved from 1 to DOC_ART_MAX_HALVINGS times, made on first use. Each pixel is the one
 * just right of and below the middle of its square. NULL when that leaves none, or memory is short.
 */
const BasePicture *doc_art_reduced(DocArt *art, int halvings);
