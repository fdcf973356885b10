/* analysis-match.h: proposing which of the art's cells each old picture has become. */
#pragma once

#include "analysis/analysis-likeness.h"

#define ANALYSIS_NO_CELL (-1)

typedef struct {
  ArtPrint print;      /* of the old picture */
  gboolean equal_only; /* it is still there, so no cell is a retouch of it */
  int cell;            /* given when the source's name settles it; otherwise ANALYSIS_NO_CELL */
  int x, y;            /* the result: where the old picture's box lies in that cell */
} AnalysisMatch;

/* Fills in `matches` (AnalysisMatch) from `cells` (AnalysisCell), one to one: by name, then by
 * equal pixels, then by likeness. The order of both only breaks ties. Returns how many pairs it
 * compared for likeness, which grows in step with the counts. */
gsize analysis_match(GArray *matches, const GArray *cells);
