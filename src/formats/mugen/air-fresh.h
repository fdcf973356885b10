/* air-fresh.h: a new AIR, for a document that came from none. */
#pragma once

#include "formats/mugen/air-sheet.h"

/* NULL when cancelled. */
GBytes *air_fresh(const AirSheet *sheet, GError **error);
