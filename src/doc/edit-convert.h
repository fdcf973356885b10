/* edit-convert.h: turning shapes into another type, and changing a polygon's count of corners. */
#pragma once

#include "doc/edit.h"

/* Makes each of `ids` the nearest shape of `type`, about the same middle. A rect is the old
 * shape's bounds, a capsule lies along their longer side, and a round shape's polygon has eight
 * corners. A point grows to 4 px across. */
gboolean edit_convert(Doc *draft, guint frame, const DocIds *ids, HitloomShapeType type,
                      GError **error);

/* The middle of the edge from the corner `edge` to the next. */
HitloomVec2 edit_edge_middle(const HitloomPolygon *polygon, guint edge);

/* Adds a corner to that edge, at `offset` from its middle. */
gboolean edit_add_corner(Doc *draft, guint frame, DocId id, guint edge, HitloomVec2 offset,
                         GError **error);

gboolean edit_remove_corner(Doc *draft, guint frame, DocId id, guint corner, GError **error);
