/* air-merge.h: an imported character's AIR, with the document's edits in it. */
#pragma once

#include "formats/mugen/air-sheet.h"

/* `path` is from air_source_path(). */
GBytes *air_merge(const AirSheet *sheet, const char *path, GError **error);
