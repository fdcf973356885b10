#include "art/art-fingerprint.h"

enum {
  PATCHES = 6, /* along each axis */
  LEVELS = 8,  /* of coverage, and of brightness */
};

#define FNV_OFFSET_BASIS G_GUINT64_CONSTANT(0xcbf29ce484222325)
#define FNV_PRIME G_GUINT64_CONSTANT(0x100000001b3)

static const char base64url[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/* The tight box around the art; its width is not positive when there is none. */
static HitloomArea trim(const BasePicture *picture) {
  int left = picture->width, right = -1, top = picture->height, bottom = -1;

  for (int y = 0; y < picture->height; y++) {
    const guint8 *alpha = base_picture_at(picture, 0, y) + 3;
    int first = 0, last = picture->width - 1;

    while (first <= last && alpha[(gsize)4 * first] == 0)
      first++;
    if (first > last)
      continue;
    while (last > right && alpha[(gsize)4 * last] == 0)
      last--;
    left = MIN(left, first);
    right = MAX(right, last);
    top = MIN(top, y);
    bottom = y;
  }
  return (HitloomArea){left, top, right - left + 1, bottom - top + 1};
}

static guint64 hash_art(const BasePicture *picture, HitloomArea art) {
  guint64 hash = FNV_OFFSET_BASIS;

  for (int y = art.y; y < art.y + art.h; y++) {
    const guint8 *pixel = base_picture_at(picture, art.x, y);

    for (int x = 0; x < art.w; x++, pixel += 4)
      for (int channel = 0; channel < 4; channel++)
        hash = (hash ^ (pixel[3] != 0 ? pixel[channel] : 0)) * FNV_PRIME;
  }
  return hash;
}

/* Neighbours share the pixels that their border crosses, so that no patch is empty. */
static HitloomArea patch_of(HitloomArea art, int column, int row) {
  int left = column * art.w / PATCHES, right = ((column + 1) * art.w + PATCHES - 1) / PATCHES;
  int top = row * art.h / PATCHES, bottom = ((row + 1) * art.h + PATCHES - 1) / PATCHES;

  return (HitloomArea){art.x + left, art.y + top, right - left, bottom - top};
}

static char describe_patch(const BasePicture *picture, HitloomArea patch) {
  guint64 opaque = (guint64)255 * patch.w * patch.h;
  guint64 alpha = 0, light = 0;

  for (int y = patch.y; y < patch.y + patch.h; y++) {
    const guint8 *pixel = base_picture_at(picture, patch.x, y);

    for (int x = 0; x < patch.w; x++, pixel += 4) {
      alpha += pixel[3];
      light +=
          (guint64)pixel[3] * (77 * pixel[0] + 150 * pixel[1] + 29 * pixel[2]); /* BT.601 luma */
    }
  }

  guint64 coverage = alpha > 0 ? ((LEVELS - 1) * alpha + opaque - 1) / opaque : 0;
  guint64 brightness = alpha > 0 ? light / (65536 / LEVELS * alpha) : 0;

  return base64url[LEVELS * coverage + brightness];
}

char *art_fingerprint(const BasePicture *upright_frame) {
  HitloomArea art = trim(upright_frame);
  char look[PATCHES * PATCHES + 1] = "";

  if (art.w <= 0)
    return g_strdup("0x0");
  for (int i = 0; i < PATCHES * PATCHES; i++)
    look[i] = describe_patch(upright_frame, patch_of(art, i % PATCHES, i / PATCHES));
  return g_strdup_printf("%dx%d:%016" G_GINT64_MODIFIER "x:%s", art.w, art.h,
                         hash_art(upright_frame, art), look);
}
