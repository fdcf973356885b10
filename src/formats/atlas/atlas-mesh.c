/* atlas-mesh.c: a sprite packed as a polygon, without its neighbours' pixels. */
#include "formats/atlas/atlas.h"

#include <math.h>
#include <string.h>

/* The most pixels visited for all of an atlas's triangles. */
#define MAX_MESH_PIXELS ((gsize)1 << 30)

static gboolean spend(Atlas *atlas, HitloomArea area, GError **error) {
  atlas->mesh_pixels += (gsize)area.w * area.h;
  return atlas->mesh_pixels <= MAX_MESH_PIXELS ||
         base_fail(error, _("the triangles span more than the limit of 1,073,741,824 pixels"));
}

/* The pixels of `region` that the triangle's outer box covers. */
static HitloomArea reach_of(const HitloomVec2 *t, HitloomArea region) {
  double right = region.x + region.w, bottom = region.y + region.h;
  int x0 = (int)fmin(right, fmax(region.x, fmin(t[0].x, fmin(t[1].x, t[2].x))));
  int y0 = (int)fmin(bottom, fmax(region.y, fmin(t[0].y, fmin(t[1].y, t[2].y))));
  int x1 = (int)ceil(fmin(right, fmax(x0, fmax(t[0].x, fmax(t[1].x, t[2].x)))));
  int y1 = (int)ceil(fmin(bottom, fmax(y0, fmax(t[0].y, fmax(t[1].y, t[2].y)))));

  return (HitloomArea){x0, y0, x1 - x0, y1 - y0};
}

/* Edges count, and either winding. */
static gboolean holds(const HitloomVec2 *triangle, double x, double y) {
  gboolean left = FALSE, right = FALSE;

  for (int i = 0; i < 3; i++) {
    HitloomVec2 a = triangle[i], b = triangle[(i + 1) % 3];
    double side = (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);

    left |= side < 0;
    right |= side > 0;
  }
  return left != right;
}

static gboolean copy_mesh(Atlas *atlas, const BasePicture *page, HitloomArea region,
                          const GArray *mesh, BasePicture *kept, GError **error) {
  for (guint i = 0; i + 2 < mesh->len; i += 3) {
    const HitloomVec2 *triangle = &g_array_index(mesh, HitloomVec2, i);
    HitloomArea reach = reach_of(triangle, region);

    if (!spend(atlas, reach, error))
      return FALSE;
    for (int y = reach.y; y < reach.y + reach.h; y++)
      for (int x = reach.x; x < reach.x + reach.w; x++)
        if (holds(triangle, x + 0.5, y + 0.5))
          memcpy(base_picture_at(kept, x - region.x, y - region.y), base_picture_at(page, x, y), 4);
  }
  return TRUE;
}

static gboolean keeps_all(const BasePicture *page, HitloomArea region, const BasePicture *kept) {
  for (int y = 0; y < region.h; y++)
    for (int x = 0; x < region.w; x++)
      if (base_picture_at(kept, x, y)[3] != base_picture_at(page, region.x + x, region.y + y)[3])
        return FALSE;
  return TRUE;
}

gboolean atlas_mesh_isolate(Atlas *atlas, const BasePicture *page, const HitloomCut *cut,
                            const GArray *mesh, BasePicture **own, GError **error) {
  *own = NULL;
  if (!spend(atlas, cut->region, error))
    return FALSE;

  g_autoptr(BasePicture) kept = base_picture_new(cut->region.w, cut->region.h);

  if (kept == NULL)
    return base_fail(error, _("there is not enough memory for the art"));
  if (!copy_mesh(atlas, page, cut->region, mesh, kept, error))
    return FALSE;
  if (keeps_all(page, cut->region, kept))
    return TRUE;
  *own = base_picture_cut(
      kept, &(HitloomCut){.region = {0, 0, kept->width, kept->height}, .rotated = cut->rotated});
  return *own != NULL || base_fail(error, _("there is not enough memory for the art"));
}
