#include "art/art-color-key.h"

#include "art/art-image.h"

#include <string.h>

enum {
  MAGENTA = 0xff00ff,
  GREEN = 0x00ff00,
  CYAN = 0x00ffff,
  MAX_DRAWN_COLORS = 4096 /* a picture with more is taken for a photo */
};

/* The least that a key covers: of the picture if it is magenta, and otherwise of the picture and
 * of its border. */
#define MAGENTA_SHARE 0.02
#define PICTURE_SHARE 0.25
#define BORDER_SHARE 0.7

static guint32 color_of(const guint8 *pixel) {
  return (guint32)(pixel[0] << 16 | pixel[1] << 8 | pixel[2]);
}

static gsize count_pixels(const BasePicture *picture) {
  return (gsize)picture->width * picture->height;
}

static gboolean is_opaque(const BasePicture *picture) {
  for (gsize i = 0; i < count_pixels(picture); i++)
    if (picture->rgba[4 * i + 3] != 255)
      return FALSE;
  return TRUE;
}

static double share_of(const BasePicture *picture, guint32 color) {
  gsize count = 0;

  for (gsize i = 0; i < count_pixels(picture); i++)
    count += color_of(picture->rgba + 4 * i) == color;
  return (double)count / (double)count_pixels(picture);
}

static double border_share_of(const BasePicture *picture, guint32 color) {
  int right = picture->width - 1, bottom = picture->height - 1, count = 0;

  for (int x = 0; x <= right; x++)
    count += (color_of(base_picture_at(picture, x, 0)) == color) +
             (color_of(base_picture_at(picture, x, bottom)) == color);
  for (int y = 0; y <= bottom; y++)
    count += (color_of(base_picture_at(picture, 0, y)) == color) +
             (color_of(base_picture_at(picture, right, y)) == color);
  return count / (2.0 * (picture->width + picture->height));
}

/* Fails for a picture with too many colours. */
static gboolean find_commonest(const BasePicture *picture, guint32 *commonest) {
  g_autoptr(GHashTable) counts = g_hash_table_new(NULL, NULL);
  gsize pixels = count_pixels(picture), most = 0;

  for (gsize start = 0, end = 0; start < pixels; start = end) {
    guint32 color = color_of(picture->rgba + 4 * start);

    while (end < pixels && color_of(picture->rgba + 4 * end) == color)
      end++;

    gsize count =
        GPOINTER_TO_SIZE(g_hash_table_lookup(counts, GUINT_TO_POINTER(color))) + end - start;

    g_hash_table_insert(counts, GUINT_TO_POINTER(color), GSIZE_TO_POINTER(count));
    if (g_hash_table_size(counts) > MAX_DRAWN_COLORS)
      return FALSE;
    if (count > most) {
      most = count;
      *commonest = color;
    }
  }
  return TRUE;
}

gboolean art_color_key_detect(const BasePicture *picture, guint32 *color_key) {
  guint32 color = MAGENTA;

  if (!is_opaque(picture))
    return FALSE;

  double share = share_of(picture, color);

  /* Artists keep pure magenta for this job, and seldom paint with pure green or cyan. */
  if (share < MAGENTA_SHARE) {
    if (!find_commonest(picture, &color))
      return FALSE;
    share = share_of(picture, color);
    if (share < PICTURE_SHARE ||
        (color != GREEN && color != CYAN && border_share_of(picture, color) < BORDER_SHARE))
      return FALSE;
  }
  if (share == 1)
    return FALSE;
  *color_key = color;
  return TRUE;
}

BasePicture *art_color_key_apply(const BasePicture *picture, guint32 color_key) {
  BasePicture *keyed = base_picture_new(picture->width, picture->height);

  if (keyed != NULL) {
    memcpy(keyed->rgba, picture->rgba, 4 * count_pixels(picture));
    art_image_clear_color(keyed, color_key);
  }
  return keyed;
}
