#include "art/art-fingerprint.h"

#include <string.h>

#define FNV_OFFSET_BASIS G_GUINT64_CONSTANT(0xcbf29ce484222325)
#define FNV_PRIME G_GUINT64_CONSTANT(0x100000001b3)

static const char base64url[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/* The tight box around the art, from the corner of `area`; its width is not positive when there is
 * none. */
static HitloomArea trim(const BasePicture *picture, HitloomArea area) {
  int left = area.w, right = -1, top = area.h, bottom = -1;

  for (int y = 0; y < area.h; y++) {
    const guint8 *alpha = base_picture_at(picture, area.x, area.y + y) + 3;
    int first = 0, last = area.w - 1;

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
HitloomArea art_print_patch(HitloomArea box, int index) {
  int column = index % ART_PATCHES, row = index / ART_PATCHES;
  int left = column * box.w / ART_PATCHES, top = row * box.h / ART_PATCHES;
  int right = ((column + 1) * box.w + ART_PATCHES - 1) / ART_PATCHES;
  int bottom = ((row + 1) * box.h + ART_PATCHES - 1) / ART_PATCHES;

  return (HitloomArea){box.x + left, box.y + top, right - left, bottom - top};
}

guint8 art_print_digit(ArtInk ink, HitloomArea patch) {
  guint64 opaque = (guint64)255 * patch.w * patch.h;

  if (ink.alpha == 0)
    return 0;

  guint64 coverage = ((ART_LEVELS - 1) * ink.alpha + opaque - 1) / opaque;

  return ART_LEVELS * coverage + ink.light / (65536 / ART_LEVELS * ink.alpha);
}

static guint8 describe_patch(const BasePicture *picture, HitloomArea patch) {
  ArtInk sum = {0};

  for (int y = patch.y; y < patch.y + patch.h; y++)
    for (int x = patch.x; x < patch.x + patch.w; x++) {
      ArtInk ink = art_ink_of(base_picture_at(picture, x, y));

      sum.alpha += ink.alpha;
      sum.light += ink.light;
    }
  return art_print_digit(sum, patch);
}

ArtPrint art_print_measure(const BasePicture *picture, HitloomArea area) {
  ArtPrint print = {.box = trim(picture, area)};
  HitloomArea art = {area.x + print.box.x, area.y + print.box.y, print.box.w, print.box.h};

  if (art.w <= 0)
    return (ArtPrint){0};
  print.hash = hash_art(picture, art);
  for (int i = 0; i < ART_LOOK; i++)
    print.look[i] = describe_patch(picture, art_print_patch(art, i));
  return print;
}

char *art_print_text(const ArtPrint *print) {
  HitloomArea box = print->box;
  char look[ART_LOOK + 1] = "";

  if (box.w == 0)
    return g_strdup("0x0");
  for (int i = 0; i < ART_LOOK; i++)
    look[i] = base64url[print->look[i]];
  return g_strdup_printf("%dx%d+%d+%d:%016" G_GINT64_MODIFIER "x:%s", box.w, box.h, box.x, box.y,
                         print->hash, look);
}

char *art_fingerprint(const BasePicture *upright_frame) {
  HitloomArea all = {0, 0, upright_frame->width, upright_frame->height};
  ArtPrint print = art_print_measure(upright_frame, all);

  return art_print_text(&print);
}

ArtPrint art_print_parse(const char *text) {
  static const char ends[] = "x++::";
  guint64 numbers[sizeof ends - 1];

  if (text == NULL)
    return (ArtPrint){0};
  for (gsize i = 0; i < G_N_ELEMENTS(numbers); i++) {
    gboolean is_hash = i == G_N_ELEMENTS(numbers) - 1;
    char *end = NULL;

    numbers[i] = g_ascii_strtoull(text, &end, is_hash ? 16 : 10);
    if (end == text || *end != ends[i] || (!is_hash && numbers[i] > HITLOOM_MAX_SIDE))
      return (ArtPrint){0};
    text = end + 1;
  }

  ArtPrint print = {{(int)numbers[2], (int)numbers[3], (int)numbers[0], (int)numbers[1]},
                    numbers[4]};

  if (print.box.w == 0 || print.box.h == 0 || strspn(text, base64url) != ART_LOOK)
    return (ArtPrint){0};
  for (int i = 0; i < ART_LOOK; i++)
    print.look[i] = strchr(base64url, text[i]) - base64url;
  return print;
}
