/* makecode-art.c: the palette, and the packed pixels of images and animations. */
#include "formats/makecode/makecode.h"

#include <string.h>

static gboolean read_palette(const json_t *colors, guint32 *palette) {
  if (json_array_size(colors) != MAKECODE_COLORS)
    return FALSE;
  for (gsize i = 0; i < MAKECODE_COLORS; i++) {
    const char *text = json_string_value(json_array_get(colors, i));
    guint64 color = 0;

    if (text == NULL || strlen(text) != strlen("#RRGGBB") || *text != '#' ||
        !g_ascii_string_to_unsigned(text + 1, 16, 0, 0xFFFFFF, &color, NULL))
      return FALSE;
    palette[i] = (guint32)color;
  }
  return TRUE;
}

Makecode makecode_start(Import *import) {
  const Makecode usual = {import,
                          {0x000000, 0xFFFFFF, 0xFF2121, 0xFF93C4, 0xFF8135, 0xFFF609, 0x249CA3,
                           0x78DC52, 0x003FAD, 0x87F2FF, 0x8E2EC4, 0xA4839F, 0x5C406C, 0xE5CDC4,
                           0x91463D, 0x000000}};
  Makecode own = {import};
  g_autofree char *folder = g_path_get_dirname(import->path);
  g_autofree char *path = g_build_filename(folder, "pxt.json", NULL);

  if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
    return usual;

  g_autoptr(GBytes) bytes = import_read(import, path, NULL);
  g_autoptr(json_t) project = bytes != NULL ? import_json(bytes, NULL) : NULL;
  const json_t *colors = json_object_get(project, "palette");

  if (read_palette(colors, own.palette))
    return own;
  if (project == NULL || colors != NULL)
    import_warn(import, _("the palette in “pxt.json” cannot be read, so the usual one is used"));
  return usual;
}

void makecode_paint(const Makecode *makecode, BasePicture *picture, int x, int y, guint color) {
  guint32 rgba = GUINT32_TO_BE(makecode->palette[color] << 8 | 0xFFU);

  if (color != 0)
    memcpy(base_picture_at(picture, x, y), &rgba, sizeof rgba);
}

/* Pixels run down each column in turn. */
typedef struct {
  int bits, width, height;
  gsize start, stride; /* bytes before the pixels, and in a column */
} Layout;

static gboolean read_layout(const GByteArray *data, Layout *layout, GError **error) {
  enum {
    MARK = 0x87,
    OLD_MARK = 0xE0 /* plus the bits of a pixel */
  };
  const guint8 *bytes = data->data;

  if (data->len < 4 || (bytes[0] == MARK && data->len < 8))
    return base_fail(error, _("its data is cut short"));
  if (bytes[0] == MARK)
    *layout = (Layout){bytes[1], makecode_u16(bytes + 2), makecode_u16(bytes + 4), 8};
  else
    *layout = (Layout){bytes[0] - OLD_MARK, bytes[1], bytes[2], 4};
  if (layout->bits != 1 && layout->bits != 4)
    return base_fail(error, _("its data is not an image of 2 or 16 colours"));
  layout->stride = (gsize)(layout->height + 7) / 8 * layout->bits;
  return data->len >= layout->start + layout->stride * layout->width ||
         base_fail(error, _("its data is too short for %d×%d px"), layout->width, layout->height);
}

BasePicture *makecode_read_image(const Makecode *makecode, const GByteArray *data, GError **error) {
  Layout layout = {0};

  if (!read_layout(data, &layout, error))
    return NULL;

  BasePicture *picture = import_picture(makecode->import, layout.width, layout.height, error);

  for (int x = 0; picture != NULL && x < layout.width; x++) {
    const guint8 *column = data->data + layout.start + layout.stride * x;

    for (int y = 0; y < layout.height; y++)
      makecode_paint(makecode, picture, x, y,
                     layout.bits == 4 ? makecode_nibble(column, y) : column[y / 8] >> (y % 8) & 1U);
  }
  return picture;
}

/* Unlike an image's, these pixels run along each row. */
static int add_step_frame(const Makecode *makecode, const HitloomFrameDesc *desc,
                          const guint8 *pixels, int width, int height, GError **error) {
  g_autoptr(BasePicture) picture = import_picture(makecode->import, width, height, error);

  if (picture == NULL)
    return -1;
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      makecode_paint(makecode, picture, x, y, makecode_nibble(pixels, (gsize)y * width + x));
  return import_packed_frame(makecode->import, desc, picture, 0, error);
}

gboolean makecode_add_animation(const Makecode *makecode, const char *name, const GByteArray *data,
                                GError **error) {
  enum {
    HEADER = 8
  };

  if (data->len < HEADER)
    return base_fail(error, _("its data is cut short"));

  int ms = makecode_u16(data->data), count = makecode_u16(data->data + 6);
  int width = makecode_u16(data->data + 2), height = makecode_u16(data->data + 4);
  gsize frame_bytes = ((gsize)width * height + 1) / 2;

  if (data->len < HEADER + (guint64)frame_bytes * count)
    return base_fail(error,
                     ngettext("its data is too short for %d frame of %d×%d px",
                              "its data is too short for %d frames of %d×%d px", count),
                     count, width, height);
  if (ms == 0)
    import_warn(makecode->import, _("animation “%s” has steps of 0 ms, which are made 1 ms"), name);
  import_animation(makecode->import, &(HitloomAnimationDesc){.name = name, .loop = true});
  for (int i = 0; i < count; i++) {
    g_autofree char *numbered = g_strdup_printf("%s_%d", name, i);
    int frame = add_step_frame(makecode, &(HitloomFrameDesc){.name = numbered, .sprite = name},
                               data->data + HEADER + frame_bytes * i, width, height, error);

    if (frame < 0)
      return FALSE;
    import_step(makecode->import, frame, &(HitloomStepDesc){.duration = MAX(1, ms)});
  }
  return TRUE;
}
