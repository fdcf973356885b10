/* atlas.h: what the three atlas formats share: pages, and the regions cut from them. */
#pragma once

#include "formats/import/import.h"

/* No atlas states a speed. */
#define ATLAS_STEP_MS 100

/* As the file gives them: they may be fractions, or out of range. */
typedef struct {
  const char *name;
  HitloomRect area; /* on the page, as stored; with no width or height, a clear frame */
  HitloomRotation rotated;
  HitloomVec2 size;   /* untrimmed; zero when it is not trimmed */
  HitloomVec2 offset; /* of the upright area, from the untrimmed top-left */
  HitloomFlip flip;
  gboolean has_pivot;
  HitloomVec2 pivot;  /* pixels from the untrimmed top-left */
  const GArray *mesh; /* HitloomVec2 on the page, three a triangle; NULL for the whole area */
} AtlasRegion;

typedef struct {
  Import *import;
  GHashTable *frames; /* a region's name → its frame's index + 1 */
  gsize mesh_pixels;  /* visited so far */
} Atlas;

Atlas atlas_start(Import *import);
void atlas_clear(Atlas *atlas);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Atlas, atlas_clear)

gboolean atlas_add(Atlas *atlas, const ImportImage *page, const AtlasRegion *region,
                   GError **error);

/* The index of the first frame added under this name, or -1. */
int atlas_find(const Atlas *atlas, const char *name);

/* Sorts the frames into sprites, and into animations unless there are some already. */
void atlas_finish(Atlas *atlas);

/* A name without its extension and its last number: what an animation's frames share. */
char *atlas_stem(const char *name);

typedef struct {
  const char *from;  /* the path of the file that lists the page */
  const char *image; /* as that file spells it, or NULL */
  HitloomVec2 size;  /* as stated, or zero */
  gboolean is_only;  /* that file has no other page, so an image named after it can stand in */
} AtlasPage;

gboolean atlas_open_page(Import *import, const AtlasPage *page, ImportImage *image, GError **error);

/* The rectangles of sprites packed as polygons can overlap. When the cut's region has pixels
 * outside `mesh`, sets `*own` to the upright region without them; otherwise to NULL. */
gboolean atlas_mesh_isolate(Atlas *atlas, const BasePicture *page, const HitloomCut *cut,
                            const GArray *mesh, BasePicture **own, GError **error);
