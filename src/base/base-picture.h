/* base-picture.h: reference-counted RGBA pixels. Not changed once shared. */
#pragma once

#include <glib.h>
#include <hitloom.h>

/* The most decoded pixels that one document may hold, in bytes. */
#define BASE_MAX_PICTURE_BYTES ((gsize)1 << 30)

typedef struct {
  int width, height;
  guint8 *rgba; /* straight alpha, top row first, 4 * width bytes a row */
} BasePicture;

/* A clear picture, or NULL when memory is short. */
BasePicture *base_picture_new(int width, int height);

/* Takes over `rgba`, which came from malloc() or g_malloc(). */
BasePicture *base_picture_new_take(guint8 *rgba, int width, int height);

BasePicture *base_picture_ref(BasePicture *picture);
void base_picture_unref(BasePicture *picture);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BasePicture, base_picture_unref)

/* The upright, untrimmed frame, or NULL when `cut` does not fit or memory is short. */
BasePicture *base_picture_cut(const BasePicture *picture, const HitloomCut *cut);

/* The library's view of the same bytes. */
HitloomPixels base_picture_pixels(const BasePicture *picture);

static inline guint8 *base_picture_at(const BasePicture *picture, int x, int y) {
  return picture->rgba + 4 * ((gsize)y * picture->width + x);
}
