#include "formats/aseprite/aseprite-draw.h"

#define MAX_PIXELS ((gint64)BASE_MAX_PICTURE_BYTES / 4)
/* Layers and links draw a frame's pixels several times over. */
#define MAX_DRAWN_PIXELS (4 * MAX_PIXELS)
/* The most bytes that one byte of a deflate stream can stand for. */
#define MAX_INFLATION 1032

/* ---- Pixels ---- */

/* a * b / 255, rounded. */
static int scale(int a, int b) {
  int product = a * b + 128;
  return (product + (product >> 8)) >> 8;
}

static void blend(guint8 *under, const guint8 *over, int opacity) {
  int alpha = scale(over[3], opacity);
  if (!alpha)
    return;
  int total = alpha + under[3] - scale(alpha, under[3]);
  for (int i = 0; i < 3; i++)
    under[i] = (guint8)(alpha == total ? over[i] : under[i] + (over[i] - under[i]) * alpha / total);
  under[3] = (guint8)total;
}

static gint64 image_area(const AseImage *image) {
  return (gint64)image->width * image->height;
}

static guint8 *decode(const AseImage *image, GError **error) {
  gsize size = (gsize)image_area(image) * image->pixel_size;
  if (size / (image->deflated ? MAX_INFLATION : 1) > image->data.left) {
    base_fail(error, _("there is too little data for %d×%d pixels"), image->width, image->height);
    return NULL;
  }
  g_autofree guint8 *pixels = g_try_malloc(MAX(size, 1));
  if (!pixels) {
    base_fail(error, _("there is not enough memory"));
    return NULL;
  }
  if (!image->deflated)
    memcpy(pixels, image->data.at, size);
  else if (size && !import_inflate(image->data.at, image->data.left, pixels, size, error))
    return NULL;
  return g_steal_pointer(&pixels);
}

/* ---- Cels ---- */

/* The stored pixel at x, y of a tilemap cel, or NULL where it has no tile. */
static const guint8 *tile_pixel(const AseCel *cel, const guint8 *cells, int x, int y) {
  const AseTileset *tileset = cel->tileset;
  int width = tileset->width, height = tileset->height;
  AseCursor at = {cells + 4 * ((gsize)(y / height) * cel->image.width + x / width), 4};
  guint32 cell = ase_u32(&at), id = cell & cel->id_mask;
  int across = cell & cel->x_flip ? width - 1 - x % width : x % width;
  int down = cell & cel->y_flip ? height - 1 - y % height : y % height;
  int u = cell & cel->diagonal ? down : across, v = cell & cel->diagonal ? across : down;
  if (id >= tileset->count || (!id && tileset->zero_is_empty) || u >= width || v >= height)
    return NULL;
  return tileset->pixels + (((gsize)id * height + v) * width + u) * tileset->image.pixel_size;
}

/* The part of the sprite that the cel covers. */
static HitloomArea cel_area(const AseFile *file, const AseCel *cel) {
  gint64 width = (gint64)cel->image.width * (cel->tileset ? cel->tileset->width : 1);
  gint64 height = (gint64)cel->image.height * (cel->tileset ? cel->tileset->height : 1);
  int left = MAX(cel->x, 0), top = MAX(cel->y, 0);
  int right = (int)MIN(cel->x + width, file->width);
  int bottom = (int)MIN(cel->y + height, file->height);
  return (HitloomArea){left, top, MAX(right - left, 0), MAX(bottom - top, 0)};
}

static void blend_stored(const AseFile *file, const AsePalette *palette, const AseLayer *layer,
                         guint8 *under, const guint8 *stored, int opacity) {
  if (file->pixel_size == 4)
    blend(under, stored, opacity);
  else if (file->pixel_size == 2)
    blend(under, (guint8[]){stored[0], stored[0], stored[0], stored[1]}, opacity);
  else if (*stored != file->transparent_index || layer->background)
    blend(under, palette->colors[*stored], opacity);
}

static gboolean decode_tileset(AseTileset *tileset, GError **error) {
  if (!tileset->image.data.at)
    return base_fail(error, _("its tiles are kept in another file"));
  if (!tileset->pixels)
    tileset->pixels = decode(&tileset->image, error);
  return tileset->pixels != NULL;
}

static gboolean draw_cel(const AseFile *file, int frame, const AseCel *cel, int opacity,
                         BasePicture *picture, GError **error) {
  g_autofree guint8 *data = decode(&cel->image, error);
  if (!data || (cel->tileset && !decode_tileset(cel->tileset, error))) {
    g_prefix_error(error, _("frame %d, layer “%s”: "), frame, cel->layer->name);
    return FALSE;
  }
  const AsePalette *palette = ase_frame(file, frame)->palette;
  HitloomArea area = cel_area(file, cel);
  for (int y = area.y; y < area.y + area.h; y++) {
    for (int x = area.x; x < area.x + area.w; x++) {
      int u = x - cel->x, v = y - cel->y;
      const guint8 *stored = cel->tileset
                                 ? tile_pixel(cel, data, u, v)
                                 : data + ((gsize)v * cel->image.width + u) * file->pixel_size;
      if (stored)
        blend_stored(file, palette, cel->layer, base_picture_at(picture, x, y), stored, opacity);
    }
  }
  return TRUE;
}

gboolean ase_draw_cel(const AseFile *file, int frame, const AseCel *cel, BasePicture *picture,
                      GError **error) {
  return draw_cel(file, frame, cel, 255, picture, error);
}

/* ---- Frames ---- */

/* The outermost translucent group that holds `layer` and lies within `outer`, which may be NULL.
 * Such a group is drawn apart, and then faded as a whole. */
static const AseLayer *faded_group(const AseLayer *layer, const AseLayer *outer) {
  const AseLayer *found = NULL;
  for (const AseLayer *group = layer->parent; group != outer; group = group->parent)
    if (group->opacity < 255)
      found = group;
  return found;
}

static gboolean draw_cels(const AseFile *file, int frame, AseCel *const *cels, guint count,
                          const AseLayer *outer, BasePicture *picture, GError **error) {
  for (guint i = 0, end; i < count; i = end) {
    const AseLayer *layer = cels[i]->layer, *group = faded_group(layer, outer);
    end = i + 1;
    if (!layer->shown)
      continue;
    if (!group) {
      if (!draw_cel(file, frame, cels[i], scale(cels[i]->opacity, layer->opacity), picture, error))
        return FALSE;
      continue;
    }
    while (end < count && faded_group(cels[end]->layer, outer) == group)
      end++;
    g_autoptr(BasePicture) apart = base_picture_new(file->width, file->height);
    if (!apart)
      return base_fail(error, _("there is not enough memory"));
    if (!draw_cels(file, frame, cels + i, end - i, group, apart, error))
      return FALSE;
    for (gsize at = 0; at < (gsize)4 * file->width * file->height; at += 4)
      blend(picture->rgba + at, apart->rgba + at, group->opacity);
  }
  return TRUE;
}

gboolean ase_draw_frame(const AseFile *file, int frame, BasePicture *picture, GError **error) {
  const GPtrArray *cels = ase_frame(file, frame)->cels;
  return draw_cels(file, frame, (AseCel *const *)cels->pdata, cels->len, NULL, picture, error);
}

/* ---- Limits ---- */

static int count_faded_groups(const AseLayer *layer) {
  int count = 0;
  for (const AseLayer *group = layer->parent; group; group = group->parent)
    count += group->opacity < 255;
  return count;
}

gboolean ase_check_limits(const AseFile *file, GError **error) {
  if (MAX(file->width, file->height) > HITLOOM_MAX_SIDE)
    return base_fail(error, _("%d×%d pixels is over the limit of %d a side"), file->width,
                     file->height, HITLOOM_MAX_SIDE);
  gint64 canvas = (gint64)file->width * file->height;
  gint64 kept = canvas * file->frames->len, passing = 0, drawn = 0;
  GHashTableIter tilesets;
  g_hash_table_iter_init(&tilesets, file->tilesets);
  for (gpointer tileset; g_hash_table_iter_next(&tilesets, NULL, &tileset);)
    kept += image_area(&((AseTileset *)tileset)->image);

  for (int frame = 0; frame < (int)file->frames->len; frame++) {
    const GPtrArray *cels = ase_frame(file, frame)->cels;
    for (guint i = 0; i < cels->len; i++) {
      const AseCel *cel = cels->pdata[i];
      HitloomArea area = cel_area(file, cel);
      gint64 needed = image_area(&cel->image) + canvas * count_faded_groups(cel->layer);
      passing = MAX(passing, needed);
      drawn += MAX(needed, cel->layer->as_shapes ? canvas : (gint64)area.w * area.h);
    }
  }
  if (kept > MAX_PIXELS || passing > MAX_PIXELS)
    return base_fail(error, _("it is over the limit of 1 GiB of decoded pixels"));
  if (drawn > MAX_DRAWN_PIXELS)
    return base_fail(error, _("its cels are over the limit of 4 GiB of pixels to draw"));
  return TRUE;
}
