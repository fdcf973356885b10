/* tiled-changes.h: what was changed in a source since the last sync, as a sync would find it. */
#pragma once

#include "formats/tiled/tiled-target.h"

/* Reports what was changed on both sides. Returns a draft of the document with the kinds and
 * settings that were changed in the tileset alone, so that exporting it leaves those as they are.
 */
Doc *tiled_heed_changes(TiledTarget *target);
