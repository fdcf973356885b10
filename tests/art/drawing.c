#include "drawing.h"

#include <string.h>

static void put(BasePicture *picture, int x, int y, guint32 color) {
  guint32 bytes = GUINT32_TO_BE(color);

  g_assert_true(x >= 0 && y >= 0 && x < picture->width && y < picture->height);
  memcpy(base_picture_at(picture, x, y), &bytes, 4);
}

void draw_rect(BasePicture *picture, HitloomArea area, guint32 color) {
  for (int y = 0; y < area.h; y++)
    for (int x = 0; x < area.w; x++)
      put(picture, area.x + x, area.y + y, color);
}

void draw_ellipse(BasePicture *picture, HitloomArea area, guint32 color) {
  for (int y = 0; y < area.h; y++) {
    for (int x = 0; x < area.w; x++) {
      double u = (2.0 * x + 1) / area.w - 1, v = (2.0 * y + 1) / area.h - 1;

      if (u * u + v * v <= 1)
        put(picture, area.x + x, area.y + y, color);
    }
  }
}

void draw_noise(BasePicture *picture, HitloomArea area, GRand *random) {
  for (int y = 0; y < area.h; y++)
    for (int x = 0; x < area.w; x++)
      put(picture, area.x + x, area.y + y, g_rand_int(random) | 0xff);
}

BasePicture *draw_text(const char *rows) {
  int width = (int)strcspn(rows, "\n"), height = (int)strlen(rows) / (width + 1);
  BasePicture *picture = base_picture_new(width, height);

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      put(picture, x, y, rows[y * (width + 1) + x] == '.' ? 0 : 0x3060c0ff);
  return picture;
}

char *describe_areas(const GArray *areas) {
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < areas->len; i++) {
    HitloomArea area = g_array_index(areas, HitloomArea, i);

    g_string_append_printf(text, "%s%d,%d,%d,%d", i > 0 ? " " : "", area.x, area.y, area.w, area.h);
  }
  return g_string_free(text, FALSE);
}
