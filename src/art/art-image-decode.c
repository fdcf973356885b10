#include "art/art-image-decode.h"

#include <errno.h>
#include <gdk-pixbuf/gdk-pixbuf.h>
#include <stb_image.h>
#include <string.h>
#include <webp/decode.h>

static BasePicture *decode_with_stb(GBytes *file, gboolean *no_memory) {
  int width, height;

  errno = 0; /* it gives no reason for some failed allocations, or an old one */

  guint8 *rgba = stbi_load_from_memory(g_bytes_get_data(file, NULL), (int)g_bytes_get_size(file),
                                       &width, &height, NULL, STBI_rgb_alpha);

  if (rgba != NULL)
    return base_picture_new_take(rgba, width, height);
  *no_memory = errno == ENOMEM || g_strcmp0(stbi_failure_reason(), "too large") == 0;
  return NULL;
}

static gboolean decode_webp(GBytes *file, BasePicture *picture) {
  return WebPDecodeRGBAInto(g_bytes_get_data(file, NULL), g_bytes_get_size(file), picture->rgba,
                            (gsize)4 * picture->width * picture->height,
                            4 * picture->width) != NULL;
}

static void copy_pixbuf(const GdkPixbuf *pixbuf, BasePicture *picture) {
  int channels = gdk_pixbuf_get_n_channels(pixbuf);

  for (int y = 0; y < picture->height; y++) {
    const guint8 *from =
        gdk_pixbuf_read_pixels(pixbuf) + (gsize)y * gdk_pixbuf_get_rowstride(pixbuf);

    for (int x = 0; x < picture->width; x++, from += channels) {
      guint8 *pixel = base_picture_at(picture, x, y);

      memcpy(pixel, from, 3);
      pixel[3] = channels == 4 ? from[3] : 255;
    }
  }
}

static gboolean decode_bmp_with_pixbuf(GBytes *file, BasePicture *picture) {
  g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type("bmp", NULL);

  if (loader == NULL)
    return FALSE;

  gboolean written = gdk_pixbuf_loader_write_bytes(loader, file, NULL);
  gboolean closed = gdk_pixbuf_loader_close(loader, NULL);
  const GdkPixbuf *pixbuf = written && closed ? gdk_pixbuf_loader_get_pixbuf(loader) : NULL;

  if (pixbuf == NULL || gdk_pixbuf_get_width(pixbuf) != picture->width ||
      gdk_pixbuf_get_height(pixbuf) != picture->height)
    return FALSE;
  copy_pixbuf(pixbuf, picture);
  return TRUE;
}

BasePicture *art_image_decode(GBytes *file, const ArtImageHeader *header, gboolean *no_memory) {
  if (header->decoder == ART_DECODER_STB)
    return decode_with_stb(file, no_memory);

  g_autoptr(BasePicture) picture = base_picture_new((int)header->width, (int)header->height);

  *no_memory = picture == NULL;
  if (picture == NULL ||
      !(header->decoder == ART_DECODER_WEBP ? decode_webp(file, picture)
                                            : decode_bmp_with_pixbuf(file, picture)))
    return NULL;
  return g_steal_pointer(&picture);
}
