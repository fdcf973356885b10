/* format-art.h: giving a draft's frames their pixels, masks, bounds and fingerprints. */
#pragma once

#include "doc/doc.h"

/* `pictures` has one for each of the draft's images, or NULL where that is missing. A frame that
 * gets no pixels keeps what its file stored. Fails when the frames are over the limit. `name`
 * names the document in messages. */
gboolean format_art_attach(Doc *draft, BasePicture *const *pictures, const char *name,
                           GPtrArray *warnings, GError **error);
