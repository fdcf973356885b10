#include "base/base-picture.h"

BasePicture *base_picture_new(int width, int height) {
  guint8 *rgba = g_try_malloc0_n((gsize)width * height, 4);

  return rgba != NULL ? base_picture_new_take(rgba, width, height) : NULL;
}

BasePicture *base_picture_new_take(guint8 *rgba, int width, int height) {
  BasePicture *picture = g_atomic_rc_box_new(BasePicture);

  picture->width = width;
  picture->height = height;
  picture->rgba = rgba;
  return picture;
}

BasePicture *base_picture_ref(BasePicture *picture) {
  return g_atomic_rc_box_acquire(picture);
}

static void clear_picture(gpointer picture) {
  g_free(((BasePicture *)picture)->rgba);
}

void base_picture_unref(BasePicture *picture) {
  g_atomic_rc_box_release_full(picture, clear_picture);
}

BasePicture *base_picture_cut(const BasePicture *picture, const HitloomCut *cut) {
  HitloomPixels pixels = base_picture_pixels(picture);
  HitloomCut resolved;

  if (hitloom_cut_resolve(cut, picture->width, picture->height, &resolved) != HITLOOM_OK)
    return NULL;

  BasePicture *upright = base_picture_new(resolved.width, resolved.height);

  if (upright != NULL)
    hitloom_cut_pixels(&resolved, &pixels, upright->rgba);
  return upright;
}

HitloomPixels base_picture_pixels(const BasePicture *picture) {
  return (HitloomPixels){picture->rgba, picture->width, picture->height, 0};
}
