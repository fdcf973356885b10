#include "art/art-image.h"

#include "art/art-image-decode.h"
#include "art/art-png-check.h"
#include "base/base-file.h"
#include "base/base-text.h"

#include <stb_image_write.h>

/* stb_image counts bytes in an int. */
#define MAX_FILE_BYTES ((gsize)G_MAXINT)

gboolean art_image_sniff(GBytes *start) {
  return art_image_header_read(start).decodable;
}

/* Takes over `cause`, and returns NULL. */
static BasePicture *refuse(GError **error, const char *path, char *cause) {
  g_autofree char *name = g_filename_display_name(path);

  base_fail(error, _("Cannot read “%s”: %s"), name, cause);
  g_free(cause);
  return NULL;
}

static char *describe_damage(const ArtImageHeader *header) {
  /* Translators: %s is a format, such as PNG. */
  return g_strdup_printf(_("the %s data is damaged"), header->format);
}

/* Why the image is too large, or NULL. */
static char *object_to_size(const ArtImageHeader *header, gsize max_bytes) {
  guint width = header->width, height = header->height;

  if (width > HITLOOM_MAX_SIDE || height > HITLOOM_MAX_SIDE)
    return g_strdup_printf(_("it is %u×%u px, over the limit of 16,384 px a side"), width, height);
  if ((guint64)4 * width * height <= max_bytes)
    return NULL;

  g_autofree char *needed =
      g_format_size_full((guint64)4 * width * height, G_FORMAT_SIZE_IEC_UNITS);
  g_autofree char *limit = g_format_size_full(max_bytes, G_FORMAT_SIZE_IEC_UNITS);

  return g_strdup_printf(_("its %u×%u px need %s once decoded, over the limit of %s"), width,
                         height, needed, limit);
}

G_STATIC_ASSERT(HITLOOM_MAX_SIDE == 16384); /* as the message above says */

/* Why the file should not be decoded, or NULL. */
static char *object_to_header(const ArtImageHeader *header, gsize max_bytes) {
  char *too_large = object_to_size(header, max_bytes);

  if (too_large != NULL)
    return too_large;
  switch (header->state) {
  case ART_IMAGE_UNKNOWN:
    return g_strdup(_("it is not a PNG, JPEG, GIF, BMP, TGA, WebP or PSD image"));
  case ART_IMAGE_UNSUPPORTED:
    /* Translators: %s is a format, such as WebP. */
    return g_strdup_printf(_("its format, %s, is not supported; export it as PNG"), header->format);
  case ART_IMAGE_TRUNCATED:
    /* Translators: %s is a format, such as PNG. */
    return g_strdup_printf(_("the %s data is truncated (the file ends too soon)"), header->format);
  case ART_IMAGE_DAMAGED:
    return describe_damage(header);
  case ART_IMAGE_SOUND:
    break;
  }
  return NULL;
}

static BasePicture *decode(GBytes *file, const ArtImageHeader *header, const char *path,
                           GError **error) {
  if (g_str_equal(header->format, "PNG") && art_png_swells(file, header))
    return refuse(error, path,
                  g_strdup(_("the PNG data is damaged, or holds more than its stated size")));

  gboolean no_memory = FALSE;
  BasePicture *picture = art_image_decode(file, header, &no_memory);

  if (picture != NULL)
    return picture;
  if (no_memory)
    return refuse(error, path, g_strdup(_("there is not enough memory to decode it")));
  return refuse(error, path, describe_damage(header));
}

BasePicture *art_image_load(const char *path, gsize max_bytes, GError **error) {
  g_autoptr(GBytes) file = base_file_read_start(path, ART_IMAGE_START_BYTES, error);

  if (file == NULL)
    return NULL;
  if (g_bytes_get_size(file) == 0)
    return refuse(error, path, g_strdup(_("the file is empty")));

  /* The start is enough to refuse a video or a huge picture, without reading it all. */
  ArtImageHeader header = art_image_header_read(file);
  char *objection =
      header.decodable ? object_to_size(&header, max_bytes) : object_to_header(&header, max_bytes);

  if (objection != NULL)
    return refuse(error, path, objection);

  g_bytes_unref(file);
  file = base_file_read(path, MAX_FILE_BYTES, error);
  if (file == NULL)
    return NULL;
  header = art_image_header_read(file);
  objection = object_to_header(&header, max_bytes);
  return objection != NULL ? refuse(error, path, objection) : decode(file, &header, path, error);
}

gboolean art_image_measure(const char *path, int *width, int *height, gboolean *is_png) {
  g_autoptr(GBytes) file = base_file_read(path, MAX_FILE_BYTES, NULL);

  if (file == NULL || g_bytes_get_size(file) == 0)
    return FALSE;

  ArtImageHeader header = art_image_header_read(file);

  if (header.state != ART_IMAGE_SOUND || MAX(header.width, header.height) > HITLOOM_MAX_SIDE)
    return FALSE;
  *width = (int)header.width;
  *height = (int)header.height;
  *is_png = g_str_equal(header.format, "PNG");
  return TRUE;
}

void art_image_clear_color(BasePicture *picture, guint32 color_key) {
  guint8 *end = base_picture_at(picture, 0, picture->height);

  for (guint8 *pixel = picture->rgba; pixel < end; pixel += 4)
    if ((guint32)(pixel[0] << 16 | pixel[1] << 8 | pixel[2]) == color_key)
      pixel[3] = 0;
}

static void append_bytes(void *array, void *data, int size) {
  g_byte_array_append(array, data, size);
}

GBytes *art_image_encode_png(const BasePicture *picture, GError **error) {
  g_autoptr(GByteArray) png = g_byte_array_new();

  if (!stbi_write_png_to_func(append_bytes, png, picture->width, picture->height, 4, picture->rgba,
                              0)) {
    base_fail(error, _("There is not enough memory to make a PNG of %d×%d px"), picture->width,
              picture->height);
    return NULL;
  }
  return g_byte_array_free_to_bytes(g_steal_pointer(&png));
}
