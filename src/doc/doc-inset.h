/* doc-inset.h: moving all of a polygon's edges in or out by one distance. */
#pragma once

#include "doc/doc-shape.h"

/* A negative `distance` grows it. Edges that shrink to nothing are dropped. It stops short
 * where going on would break the polygon, or leave it thinner than 1 px anywhere. */
void doc_inset_polygon(DocShape *polygon, double distance);
