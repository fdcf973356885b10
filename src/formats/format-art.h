/* format-art.h: giving a draft's frames their pixels, masks, bounds and fingerprints. */
#pragma once

#include "doc/doc.h"

/* Decodes one of the document's images, less its colour key, out of `budget` bytes. Packed art
 * that the document holds is not read again. */
BasePicture *format_art_load(const Doc *doc, guint index, gsize *budget, GError **error);

/* A frame's fingerprint, which is of its art before `art_flip`. NULL when `cut` does not fit. */
char *format_art_fingerprint(const BasePicture *picture, const HitloomCut *cut);

/* `pictures` has one for each of the draft's images, or NULL where that is missing. A frame that
 * gets no pixels keeps what its file stored, and one whose art has changed keeps its
 * fingerprint. Fails when the frames are over the limit. `name`
 * names the document in messages. */
gboolean format_art_attach(Doc *draft, BasePicture *const *pictures, const char *name,
                           GPtrArray *warnings, GError **error);
