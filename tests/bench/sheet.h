/* sheet.h: seeded sprite sheets with boxes, as workloads. */
#pragma once

#include "doc/doc.h"

/* Each square cell of this side holds one round figure. */
#define SHEET_CELL 64

/* One frame, `side` px square, with `boxes` rectangles of 16 to 128 px strewn over it. */
Doc *sheet_new_whole(int side, int boxes);

/* Frames of one cell and four boxes each, in animations of ten. */
Doc *sheet_new_sliced(int frames);
