/* format-reslice.h: slicing an image again, after it may have changed. */
#pragma once

#include "analysis/analysis-match.h"

#include <jansson.h>

/* A new JSON string that changes when any of the picture's art does. */
json_t *format_reslice_digest(const BasePicture *picture);

/* What is known of the frames that were cut from an image: one entry for each old picture. */
typedef struct {
  GArray *regions; /* HitloomArea; of those that had one */
  GArray *matches; /* AnalysisMatch, with no cells */
  guint intact;    /* how many still show what they did */
} FormatFormerCells;

/* Whether `source`, an image's entry, says that it is one frame. */
gboolean format_reslice_is_whole(const json_t *source);

/* The picture's cells (AnalysisCell), by its entry in `source`. A grid gives way to one that finds
 * more of the old pictures, which is then recorded. An entry that is not `stated` says nothing
 * yet, and is filled in; or emptied, if no entry could describe the cells. */
GArray *format_reslice(const BasePicture *picture, json_t *source, gboolean stated,
                       const FormatFormerCells *former);
