/* format-image.h: starting a document from plain images, or from nothing. */
#pragma once

#include "art/art-grid.h"
#include "doc/doc.h"

typedef enum {
  FORMAT_CELLS_DETECT, /* the grid that each image suggests */
  FORMAT_CELLS_GRID,
  FORMAT_CELLS_SINGLE,
  FORMAT_CELLS_ISLANDS
} FormatCells;

typedef enum {
  FORMAT_ORIGIN_FEET, /* half the width, rounded down, on the commonest ground line */
  FORMAT_ORIGIN_TOP_LEFT,
  FORMAT_ORIGIN_CENTER,
  FORMAT_ORIGIN_BOTTOM,
  FORMAT_ORIGIN_POINT
} FormatOrigin;

typedef struct {
  FormatCells cells;
  ArtGrid grid; /* for FORMAT_CELLS_GRID */
  FormatOrigin origin;
  HitloomVec2 origin_point; /* for FORMAT_ORIGIN_POINT */
  gboolean has_color_key;   /* recorded only: clear it from the pictures first */
  guint32 color_key;
  gboolean takes_detected_keys; /* for format_image_set_open() */
} FormatSlicing;

typedef struct {
  const char *path;
  BasePicture *picture;
  const char *name;       /* for its frames; NULL for its stem */
  int folder_depth;       /* how many folders up the opened one is; 0 for a file given by itself */
  gboolean is_frame;      /* so no grid is detected in it */
  gboolean has_color_key; /* its own, when the slicing has none */
  guint32 color_key;
} FormatImage;

/* The HitloomArea of each frame that importing would make; one too many at the most. */
GArray *format_image_cells(const BasePicture *picture, const FormatSlicing *slicing);

/* A draft with a frame for each cell that holds art, and no shapes. Frames are named after
 * their image: "hero" when it is one frame, else "hero_0", "hero_1" and so on. */
Doc *format_image_import(const FormatImage *images, guint count, const FormatSlicing *slicing,
                         GError **error);

/* A draft with one frame of this size and no art. Of `slicing`, only the origin counts. */
Doc *format_image_blank(int width, int height, const FormatSlicing *slicing, GError **error);

/* Sets every frame's origin as `slicing` says. The frames have their art. */
gboolean format_image_place_origins(Doc *doc, const FormatSlicing *slicing, GError **error);
