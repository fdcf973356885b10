/* export-flat.h: what the `json` and `c` exports share: plain art, and data in typed lists. */
#pragma once

#include "formats/export/export.h"

/* Both list upright, untrimmed regions of PNGs, so that drawing a frame is one copy. */
#define FLAT_ART (EXPORT_ART_SEVERAL | EXPORT_ART_ELSEWHERE)

typedef struct {
  char *name;
  HitloomValueType type;
  json_t *value; /* for HITLOOM_VALUE_JSON, a string of its JSON */
} FlatProperty;

/* The FlatProperty of each member of a description's `properties`, which may be NULL. */
GArray *flat_properties(const char *properties);

/* Those of one of the art's images; NULL for a sheet made by the export. */
const char *flat_image_properties(const Export *export, const ExportArt *art, guint index);

/* Reports the user's data that has no place in these lists. */
void flat_report_losses(Export *export, const ExportArt *art);

/* -1 for a step that holds for ever. */
double flat_step_ms(const Doc *doc, const HitloomStepDesc *step);
