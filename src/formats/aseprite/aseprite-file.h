/* aseprite-file.h: a native file, checked and indexed. Its pixels stay in the file's bytes, which
 * must outlive it, until they are drawn. */
#pragma once

#include "formats/aseprite/aseprite-cursor.h"
#include "formats/aseprite/aseprite-timeline.h"

typedef struct {
  int width, height;
  int pixel_size; /* bytes */
  gboolean deflated;
  AseCursor data;
} AseImage;

typedef struct {
  AseImage image; /* the tiles, stacked; it has no data when they are in another file */
  int width, height;
  guint32 count;
  gboolean zero_is_empty;
  guint8 *pixels; /* decoded when first drawn */
} AseTileset;

typedef struct AseLayer AseLayer;
struct AseLayer {
  char *name;
  int index, level;
  const AseLayer *parent;
  gboolean group, tilemap, background;
  gboolean shown;     /* visible in the art, as are its groups */
  gboolean blended;   /* by any mode but normal */
  gboolean as_shapes; /* chosen by the user, or within a group that was */
  int opacity;
  guint32 tileset;
  json_t *properties;
};

typedef struct {
  const AseLayer *layer;
  int x, y, opacity, z_index;
  AseImage image;      /* of tile numbers, with a tileset */
  AseTileset *tileset; /* or NULL */
  guint32 id_mask, x_flip, y_flip, diagonal;
  json_t *properties;
} AseCel;

typedef struct {
  guint8 colors[256][4];
} AsePalette;

typedef struct {
  GPtrArray *cels;     /* AseCel, in the order of drawing */
  AsePalette *palette; /* a GRcBox, shared with the frame before unless this one changes it */
} AseFrame;

typedef struct {
  int width, height;
  int pixel_size; /* 4 for RGBA, 2 for grey and alpha, 1 for an index */
  int transparent_index;
  gboolean layers_have_opacity, groups_have_opacity;
  GPtrArray *layers; /* AseLayer, bottom first */
  GHashTable *tilesets;
  GArray *frames; /* AseFrame */
  AseTimeline *timeline;
  json_t *properties;
  GPtrArray *warnings;
} AseFile;

gboolean ase_file_sniff(const char *start, gsize length);

/* `name` is the sprite's. */
AseFile *ase_file_read(GBytes *bytes, const char *name, GError **error);
void ase_file_free(AseFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AseFile, ase_file_free)

static inline AseFrame *ase_frame(const AseFile *file, int index) {
  return &g_array_index(file->frames, AseFrame, index);
}
