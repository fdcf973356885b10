/* art-grid-detect.c: telling a sheet's grid from its pixels. */
#include "art/art-grid.h"

/* The smallest divisor of `length` whose cuts sever almost nothing and whose strips mostly
 * hold art. */
static int detect_cell(const int *art, const int *joined, int length) {
  for (int cell = 8; cell <= length / 2; cell++) {
    gint64 severed = 0, total = 0;
    int filled = 0;

    if (length % cell != 0)
      continue;
    for (int start = 0; start < length; start += cell) {
      gint64 before = total;

      for (int i = start; i < start + cell; i++)
        total += art[i];
      filled += total > before;
      severed += joined[start];
    }
    if (filled > 1 && 2 * filled > length / cell && 20 * severed * cell < total)
      return cell;
  }
  return length;
}

ArtGrid art_grid_detect(const BasePicture *picture) {
  int width = picture->width, height = picture->height;
  g_autofree int *art = g_new0(int, width + height);
  g_autofree int *joined = g_new0(int, width + height);

  for (int y = 0; y < height; y++) {
    for (int x = 0; x < width; x++) {
      if (base_picture_at(picture, x, y)[3] == 0)
        continue;
      art[x]++;
      art[width + y]++;
      joined[x] += x > 0 && base_picture_at(picture, x - 1, y)[3] != 0;
      joined[width + y] += y > 0 && base_picture_at(picture, x, y - 1)[3] != 0;
    }
  }
  return (ArtGrid){detect_cell(art, joined, width),
                   detect_cell(art + width, joined + width, height)};
}
