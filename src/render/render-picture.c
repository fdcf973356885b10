#include "render/render-picture.h"

#include "base/base-text.h"

/* Cairo has painted into `picture` as premultiplied ARGB words. */
static void straighten_alpha(BasePicture *picture) {
  for (gsize i = 0; i < (gsize)picture->width * picture->height; i++) {
    guint8 *pixel = picture->rgba + 4 * i;
    guint32 argb = *(guint32 *)(void *)pixel;
    guint32 alpha = argb >> 24;

    for (int channel = 0; channel < 3 && alpha > 0; channel++)
      pixel[channel] = ((argb >> (16 - 8 * channel) & 255) * 255 + alpha / 2) / alpha;
    pixel[3] = alpha;
  }
}

BasePicture *render_to_picture(double width, double height, RenderPaintFunc paint,
                               gconstpointer data, GError **error) {
  BasePicture *picture =
      MAX(width, height) <= HITLOOM_MAX_SIDE ? base_picture_new((int)width, (int)height) : NULL;

  if (picture == NULL && MAX(width, height) <= HITLOOM_MAX_SIDE) {
    base_fail(error, _("There is not enough memory for a picture of %d×%d px"), (int)width,
              (int)height);
    return NULL;
  }
  if (picture == NULL) {
    base_fail(error, _("The picture would be %.0f×%.0f px, over the limit of 16,384 px a side"),
              width, height);
    return NULL;
  }

  g_autoptr(cairo_surface_t) surface = cairo_image_surface_create_for_data(
      picture->rgba, CAIRO_FORMAT_ARGB32, picture->width, picture->height, 4 * picture->width);
  g_autoptr(cairo_t) cr = cairo_create(surface);

  paint(cr, data);
  cairo_surface_finish(surface);
  straighten_alpha(picture);
  return picture;
}
