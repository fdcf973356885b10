/* art-grid.h: slicing a sheet into equal cells, and detecting how. */
#pragma once

#include "base/base-picture.h"

/* Pixels. The margin lies before the first cell, and the spacing between cells. */
typedef struct {
  int cell_width, cell_height;
  int margin, spacing;
} ArtGrid;

/* The grid that the pixels suggest. A single sprite gives one cell, the whole picture. */
ArtGrid art_grid_detect(const BasePicture *picture);

/* How many whole cells fit across and down. Zero for a grid that is not valid. */
void art_grid_count(const ArtGrid *grid, const BasePicture *picture, int *columns, int *rows);

/* The HitloomArea of each whole cell that holds art (any alpha above zero), row by row. It
 * stops after HITLOOM_MAX_FRAMES + 1, so that the caller can refuse too many. */
GArray *art_grid_slice(const ArtGrid *grid, const BasePicture *picture);
