/* flat-shapes.h: shapes in the coordinates of a `json` export, and back. */
#pragma once

#include "doc/doc-exports.h"
#include "doc/doc-shape.h"
#include "formats/json/flat-fields.h"

typedef struct {
  HitloomVec2 origin;
  DocExportOptions options;
} FlatSpace;

/* Appends the shape's members from `type` on, with no comma before or after. */
void flat_append_shape(GString *out, const FlatSpace *space, const HitloomShape *shape);

/* Gives the pixels with the fewest digits that would be exported as these members. */
void flat_read_shape(FlatReader *reader, const FlatSpace *space, const json_t *object,
                     DocShape *shape);
